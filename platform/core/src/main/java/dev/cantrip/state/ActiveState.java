package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.effect.Holding;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;

/** A state that a running machine is in, with what it holds and its timeouts. */
final class ActiveState {
    /** One of its state's {@code after} transitions, waiting. */
    final class Timeout extends EntityTimer {
        final int position;
        final long age;

        Timeout(int position, long age) {
            super(Phase.TIMEOUT, age);
            this.position = position;
            this.age = age;
        }

        @Override
        public Entity owner() {
            return entity();
        }

        @Override
        protected void fire() {
            timeouts.remove(this);
            machine.timeOut(ActiveState.this, state.after().get(position));
        }
    }

    final State state;
    final long enteredAt;
    /** The entering event's source and params, which its timeouts get. */
    final Cause cause;

    final Holding holding;
    final List<Timeout> timeouts = new ArrayList<>();

    /** Its {@code enter} has run, so it is owed an {@code exit}. */
    boolean entered;

    boolean leaving;
    private final RunningMachine machine;

    ActiveState(RunningMachine machine, State state, long enteredAt, Cause entering) {
        this.machine = machine;
        this.state = state;
        this.enteredAt = enteredAt;
        this.holding = new Holding(machine.owner.entity, state.grants, state.cues);
        this.cause = state.after().isEmpty() ? Cause.NONE : new Cause(entering.source(), null, entering.params());
    }

    /** In seconds; 0 for the machine's own state. */
    double elapsed() {
        return state.depth == 0 ? 0 : Flicks.seconds(Math.max(0, entity().now() - enteredAt));
    }

    /** Starts all but those named. One whose delay fails does not start. */
    void startTimeouts(List<String> started) {
        List<String> names = state.timeoutNames();
        for (int i = 0; i < names.size() && !leaving; i++) {
            try {
                if (!started.contains(names.get(i))) {
                    wait(
                            i,
                            world().nextAge(),
                            Flicks.after(
                                    entity().now(), delay(state.after().get(i).delay())));
                }
            } catch (CantripException e) {
                world().fail(e);
            }
        }
    }

    private long delay(Magnitude magnitude) {
        String role = "the 'delay' in " + Names.quote(state.name());
        double seconds = new Magnitudes(
                        machine.machine,
                        world().registry().tags().setOf(List.of()),
                        entity(),
                        entity(),
                        1,
                        cause.params())
                .value(magnitude, role);
        try {
            return Flicks.span(role, seconds);
        } catch (CantripException e) {
            throw e.within(machine.machine.toString()).at(machine.machine.origin());
        }
    }

    void wait(int position, long age, long due) {
        if (due != Flicks.NEVER) {
            Timeout timeout = new Timeout(position, age);
            timeouts.add(timeout);
            timeout.start(due);
        }
    }

    void stopTimeouts() {
        timeouts.forEach(timeout -> timeout.start(Flicks.NEVER));
        timeouts.clear();
    }

    private Entity entity() {
        return machine.owner.entity;
    }

    private World world() {
        return entity().world();
    }
}
