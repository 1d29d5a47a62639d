package dev.cantrip.state;

import dev.cantrip.effect.EffectSystem;
import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Channel;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.Subsystem;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The subsystem behind {@link Machines}. Games have no need of it. */
@Internal
public final class MachineSystem extends Subsystem<Machines> {
    /** Makes one for each world. */
    public static final class Provider implements Subsystem.Provider {
        @Override
        public Subsystem<?> create(World world) {
            return new MachineSystem(world);
        }
    }

    final Channel<StateEvent> events;
    final EffectSystem effects;
    private final World world;
    /** Those with an active {@code update} or {@code always}, by age. The others cost a frame nothing. */
    private final Map<Long, RunningMachine> framed = new TreeMap<>();

    private MachineSystem(World world) {
        super(world, "machines");
        this.world = world;
        events = world.channel(StateEvent.class);
        effects = EffectSystem.of(world);
    }

    void updateFrames(RunningMachine machine) {
        if (!machine.removed && machine.path.stream().anyMatch(active -> active.state.needsFrames())) {
            framed.put(machine.age, machine);
            world.frames().wake();
        } else {
            framed.remove(machine.age);
        }
    }

    @Override
    protected Machines create(Entity entity) {
        return new Machines(entity, this);
    }

    @Override
    protected boolean needsFrames() {
        return !framed.isEmpty();
    }

    @Override
    protected void frame(Frames.Stage stage, double delta) {
        if (stage == Frames.Stage.STATES) {
            for (RunningMachine machine : List.copyOf(framed.values())) {
                // Each machine has the whole allowance of nested calls, or a crowd would use it up between them.
                world.calls().nextCause();
                if (!machine.removed) {
                    machine.frame(delta);
                }
            }
        }
    }

    @Override
    protected boolean receivesFirst() {
        return true;
    }

    @Override
    protected Outcome deliver(SentEvent event, Supplier<Outcome> delivery) {
        Machines machines = ifAny(event.entity());
        return machines == null ? delivery.get() : machines.deliver(event, delivery);
    }

    @Override
    protected boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
        Machines machines = ifAny(event.entity());
        return machines != null && machines.receive(event, reasons, true);
    }

    @Override
    protected void destroying(Machines machines) {
        List<RunningMachine> all = List.copyOf(machines.running);
        all.stream()
                .filter(machine -> !machine.removed)
                .forEach(machine -> machines.remains.put(machine.machine.name(), machine.innermost));
        all.forEach(machine -> machines.stop(machine, false));
    }

    @Override
    protected List<Tag> cues(Machines machines) {
        return machines.running.stream()
                .flatMap(machine -> machine.path.stream())
                .flatMap(active -> active.state.cues.stream())
                .toList();
    }

    @Override
    protected boolean outlivesEntity() {
        return true;
    }

    @Override
    protected Data write(Machines machines, StateWriter writer) {
        return MachineState.write(machines, writer);
    }

    @Override
    protected void clear(Machines machines) {
        machines.running.forEach(machine -> machine.removed = true);
        machines.running.clear();
        machines.remains.clear();
    }

    @Override
    protected void read(Entity entity, Data data, StateReader reader) {
        MachineState.read(of(entity), data, reader);
    }

    @Override
    protected void forgetRules() {
        framed.clear();
    }
}
