package dev.cantrip.world.calls;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Moment;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.World;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Moves a world's clock forward, and runs what falls due on the way. */
public final class Stepping {
    public static final BooleanSupplier NEVER = () -> false;
    private static final String WHAT = "Advancing time";

    private final World world;
    private final CallStack calls;
    private final Scheduler scheduler;

    /** The part of a flick by which the steps so far have passed the clock. */
    public double carry;

    private @Nullable FrameClock frameClock;

    public Stepping(World world) {
        this.world = world;
        this.calls = world.callStack();
        this.scheduler = world.scheduler();
    }

    /** From now on, each step that moves the clock is timed as a frame. */
    public void timeWith(FrameClock clock) {
        frameClock = clock;
    }

    /** Returns whether it stopped because {@code done} held. */
    public boolean advance(double seconds, BooleanSupplier done) {
        calls.checkNotLive(WHAT);
        calls.enterIdle(WHAT);
        try {
            Moment end = now().after("A step", seconds);
            return runTo(end.flicks(), end.carry(), done);
        } finally {
            calls.leave();
        }
    }

    public void advanceFrames(int count) {
        calls.checkNotLive(WHAT);
        calls.enterIdle(WHAT);
        try {
            Moment end = count == 0 ? now() : world.frames().endOfNext(count);
            runTo(end.flicks(), end.carry(), NEVER);
        } finally {
            calls.leave();
        }
    }

    private Moment now() {
        return new Moment(scheduler.now(), carry);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean runTo(long last, double carryThen, BooleanSupplier done) {
        if (last == Flicks.NEVER) {
            throw new CantripException(
                    "That step would take the clock past its limit of " + Flicks.format(Flicks.LONGEST) + ".");
        }
        boolean asks = done != NEVER;
        if (asks && holds(done)) {
            return true;
        }
        long testedAt = scheduler.now();
        FrameClock timed = last > testedAt ? frameClock : null;
        if (timed != null) {
            timed.begin();
        }
        try {
            for (Timer timer = scheduler.poll(last); timer != null; timer = scheduler.poll(last)) {
                world.frames().midInstant = true;
                timer.run();
                calls.nextCause();
                calls.checkNotStopped();
                if (asks && !scheduler.hasMoreNow()) {
                    testedAt = scheduler.now();
                    if (holds(done)) {
                        return true;
                    }
                }
            }
            return asks && testedAt < last && holds(done);
        } finally {
            world.frames().midInstant = false;
            carry = scheduler.now() == last ? carryThen : 0;
            if (timed != null) {
                timed.end();
            }
        }
    }

    private boolean holds(BooleanSupplier done) {
        calls.beginReading();
        try {
            return done.getAsBoolean();
        } finally {
            calls.endReading();
        }
    }
}
