package dev.cantrip.state;

import dev.cantrip.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The machines of one world that have an active {@code update} or {@code always}. The others cost a frame nothing. */
final class MachineFrames {
    private final World world;
    private final Map<Long, RunningMachine> byAge = new TreeMap<>();

    MachineFrames(World world) {
        this.world = world;
    }

    /** The machine has started, stopped or changed state. */
    static void update(RunningMachine machine) {
        World world = machine.owner.entity.world();
        MachineFrames frames = MachinesFeature.FRAMES.of(world);
        if (!machine.removed && machine.path.stream().anyMatch(active -> active.state.needsFrames())) {
            frames.byAge.put(machine.age, machine);
            world.frames().wake();
        } else {
            frames.byAge.remove(machine.age);
        }
    }

    boolean isNeeded() {
        return !byAge.isEmpty();
    }

    void run(double delta) {
        for (RunningMachine machine : List.copyOf(byAge.values())) {
            // Each machine has the whole allowance of nested calls, or a crowd would use it up between them.
            world.calls().nextCause();
            if (!machine.removed) {
                machine.frame(delta);
            }
        }
    }

    void clear() {
        byAge.clear();
    }
}
