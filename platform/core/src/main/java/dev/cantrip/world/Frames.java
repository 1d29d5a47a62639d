package dev.cantrip.world;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Moment;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import java.util.List;

/**
 * A world's frames. Frame n falls at n / rate, rounded down to a flick, after all else that is due then. They run only while a
 * subsystem needs them, and one that is skipped would have done nothing, so skipping never shows in the state.
 */
public final class Frames {
    /** What a frame runs, in order. */
    public enum Stage {
        INPUT,
        STATES,
        PHYSICS,
        CONTAINERS,
        LAST
    }

    @Internal
    public static final double DEFAULT_RATE = 60;

    private static final double HIGHEST_RATE = 1000;
    private static final double LOWEST_RATE = 0.001;
    private static final List<Stage> STAGES = List.of(Stage.values());

    private final World world;
    private final Timer timer = new Timer(Phase.FRAME, 0) {
        @Override
        public void run() {
            frame();
        }
    };
    private double rate = DEFAULT_RATE;
    private long length;
    private boolean inFrame;
    /** Set while another timer runs, when this instant's frame is still to come. */
    @Internal
    public boolean midInstant;

    Frames(World world) {
        this.world = world;
    }

    /** Frames a second. */
    public double rate() {
        return rate;
    }

    public void setRate(double perSecond) {
        check(perSecond);
        world.callStack().runAlone(() -> {
            world.callStack().checkWritable();
            restore(perSecond);
            wakeIfNeeded();
        });
    }

    /** Advances through the next frames, whether or not anything needs them. */
    public void run(int count) {
        if (count < 0) {
            throw new CantripException("The number of frames cannot be negative, but is " + count + ".");
        }
        world.stepping().advanceFrames(count);
    }

    /** When the last of that many more frames falls. */
    @Internal
    public Moment endOfNext(int count) {
        long frame = numberAfter(world.scheduler().now()) + count - 1;
        long time = timeOf(frame);
        return new Moment(time, Math.max(0, unrounded(frame) - (double) time));
    }

    /** Frames are needed from now on. They stop once no subsystem needs them. */
    public void wake() {
        if (timer.due() == Flicks.NEVER && !inFrame) {
            schedule(world.scheduler().now() - (midInstant ? 1 : 0));
        }
    }

    /** The length of the frame under way, in flicks. */
    public long length() {
        return length;
    }

    @Internal
    public static double check(double perSecond) {
        if (!(perSecond >= LOWEST_RATE && perSecond <= HIGHEST_RATE)) {
            throw new CantripException("The frame rate must be from " + Numbers.format(LOWEST_RATE) + " to "
                    + Numbers.format(HIGHEST_RATE) + ", not " + Numbers.format(perSecond) + ".");
        }
        return perSecond;
    }

    @Internal
    public void restore(double perSecond) {
        rate = perSecond;
        world.scheduler().cancel(timer);
    }

    @Internal
    public void wakeIfNeeded() {
        if (isNeeded()) {
            wake();
        }
    }

    private boolean isNeeded() {
        return world.parts().needsFrames();
    }

    private void frame() {
        long now = world.scheduler().now();
        length = now - timeOf(numberAfter(now - 1) - 1);
        double delta = Flicks.seconds(length);
        inFrame = true;
        try {
            for (Stage stage : STAGES) {
                world.parts().frame(stage, delta);
            }
        } finally {
            inFrame = false;
        }
        if (isNeeded()) {
            schedule(now);
        }
    }

    private void schedule(long after) {
        world.scheduler().schedule(timer, timeOf(numberAfter(after)));
    }

    private long timeOf(long frame) {
        long time = Flicks.down(unrounded(frame));
        return time > Flicks.LONGEST ? Flicks.NEVER : time;
    }

    private double unrounded(long frame) {
        return frame * (Flicks.PER_SECOND / rate);
    }

    /** The first frame that falls later than that. */
    private long numberAfter(long time) {
        long frame = Math.max(1, (long) (time / (Flicks.PER_SECOND / rate)) - 1);
        while (timeOf(frame) <= time) {
            frame++;
        }
        return frame;
    }
}
