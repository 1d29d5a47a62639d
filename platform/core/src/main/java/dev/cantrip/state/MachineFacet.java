package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Internal;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.List;
import java.util.stream.IntStream;

/** The state that each of an entity's machines is in, and since when. Timeouts and history stay on the server. */
@Internal
public final class MachineFacet implements Facet<List<MachineFacet.Shown>> {
    /** A machine, with the time at which each active state was entered, outermost first. */
    public record Shown(Machine machine, State innermost, List<Long> enteredAt) {}

    private final World world;

    public MachineFacet(World world) {
        this.world = world;
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        Machines machines = MachinesFeature.MACHINES.find(entity).orElse(null);
        for (RunningMachine running : machines == null ? List.<RunningMachine>of() : machines.running) {
            List<ActiveState> path = running.path;
            if (path.size() > 1) {
                out.text(running.machine.name())
                        .text(path.get(path.size() - 1).state.name());
                path.subList(1, path.size()).forEach(active -> out.whole(active.enteredAt));
            }
        }
    }

    @Override
    public List<Shown> read(Decoder in) {
        return in.rest(() -> {
            Machine machine = world.registry().get(Machine.KIND, in.text());
            State innermost = machine.state(in.text());
            return new Shown(
                    machine,
                    innermost,
                    IntStream.range(0, innermost.depth)
                            .mapToObj(depth -> in.whole(Flicks.LONGEST))
                            .toList());
        });
    }

    @Override
    public void show(Entity entity, List<Shown> all, Mirror mirror) {
        Machines machines = Machines.of(entity);
        List<RunningMachine> before = List.copyOf(machines.running);
        machines.running.clear();
        for (Shown shown : all) {
            RunningMachine running = new RunningMachine(machines, shown.machine, 0);
            for (int depth = 1; depth <= shown.innermost.depth; depth++) {
                running.path.add(new ActiveState(
                        running, shown.innermost.ancestor(depth), shown.enteredAt.get(depth - 1), Cause.NONE));
            }
            running.innermost = shown.innermost.name();
            machines.running.add(running);
            before.stream()
                    .filter(was -> was.machine.equals(shown.machine))
                    .filter(was -> !was.innermost.equals(running.innermost) || enteredAt(was) != enteredAt(running))
                    .forEach(was -> mirror.tellChange(
                            entity, new StateEvent(entity, shown.machine.name(), was.innermost, running.innermost)));
        }
    }

    private static long enteredAt(RunningMachine running) {
        return running.path.get(running.path.size() - 1).enteredAt;
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        Machines machines = Machines.of(entity);
        machines.running.forEach(running -> machines.remains.put(running.machine.name(), running.innermost));
        machines.running.clear();
    }
}
