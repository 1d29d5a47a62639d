package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.input.pipeline.BuiltInTrigger;
import java.util.List;

/**
 * Decides, each frame, whether a value counts. Your own may only read the world, and keep any state in the memory that
 * they are handed, which is saved with the world.
 */
@FunctionalInterface
public interface InputTrigger {
    /**
     * Its state in this frame.
     *
     * @param memory {@link #memory} numbers, zero at first, of this use of the trigger for this player
     */
    TriggerState update(TriggerInputs in, double[] memory);

    /** How many numbers it remembers between frames. */
    default int memory() {
        return 0;
    }

    /** The actions whose state it reads, which are then computed before it. */
    default List<String> actions() {
        return List.of();
    }

    /** Triggered while actuated. */
    static InputTrigger down() {
        return BuiltInTrigger.of("down", in -> BuiltInTrigger.state(in.isActuated(), false));
    }

    /** Triggered while the value's length is at least that. */
    static InputTrigger down(double threshold) {
        if (Numbers.finite("'down'", threshold) <= 0) {
            throw Numbers.mistake("'down'", "must be above 0, not " + Numbers.format(threshold) + ".");
        }
        return BuiltInTrigger.of(
                "down " + Numbers.format(threshold),
                in -> BuiltInTrigger.state(in.value().length() >= threshold, false));
    }

    /** Triggered on the first actuated frame. */
    static InputTrigger pressed() {
        return BuiltInTrigger.of("pressed", in -> BuiltInTrigger.state(in.isActuated() && in.heldBefore() == 0, false));
    }

    /** Ongoing while actuated, and triggered on the first frame that is not. */
    static InputTrigger released() {
        return BuiltInTrigger.of("released", in -> BuiltInTrigger.state(in.justReleased(), in.isActuated()));
    }

    /** Ongoing until it has been held that long, then triggered: with {@code once}, for one frame. */
    static InputTrigger hold(double seconds, boolean once) {
        long time = Flicks.span("'hold'", seconds);
        return BuiltInTrigger.of(
                "hold " + Flicks.format(time),
                in -> BuiltInTrigger.state(
                        in.held() >= time && (!once || in.heldBefore() < time), in.isActuated() && in.held() < time));
    }

    static InputTrigger hold(double seconds) {
        return hold(seconds, false);
    }

    /** Triggered on release, if it had been held that long. */
    static InputTrigger holdAndRelease(double seconds) {
        long time = Flicks.span("'holdAndRelease'", seconds);
        return BuiltInTrigger.of(
                "holdAndRelease " + Flicks.format(time),
                in -> BuiltInTrigger.state(in.justReleased() && in.heldBefore() >= time, in.isActuated()));
    }

    /** Triggered on release, if it had been held for less than that. */
    static InputTrigger tap(double seconds) {
        long time = Flicks.span("'tap'", seconds);
        return BuiltInTrigger.of(
                "tap " + Flicks.format(time),
                in -> BuiltInTrigger.state(
                        in.justReleased() && in.heldBefore() < time, in.isActuated() && in.held() < time));
    }

    /** With a gap of 0.5 s. */
    static InputTrigger repeatedTap(int taps) {
        return repeatedTap(taps, 0.5);
    }

    /** Triggered on the last release. A press of 0.2 s or more, or a longer gap after a release, starts it again. */
    static InputTrigger repeatedTap(int taps, double gap) {
        return BuiltInTrigger.repeatedTap(Numbers.atLeastOne("'repeatedTap'", taps), Flicks.span("'gap'", gap));
    }

    /** On the first frame too, and with no limit. */
    static InputTrigger pulse(double seconds) {
        return pulse(seconds, true, Integer.MAX_VALUE);
    }

    /** Triggered each time that another interval has been held, up to the limit. */
    static InputTrigger pulse(double seconds, boolean onStart, int limit) {
        return BuiltInTrigger.pulse(
                Flicks.span("'pulse'", seconds), onStart, Numbers.atLeastOne("A pulse's 'limit'", limit));
    }

    /** That action's state. In a list of triggers, every chord must be triggered. */
    static InputTrigger chord(String action) {
        return new BuiltInTrigger("chord " + action, 0, List.of(action), true, (in, memory) -> in.stateOf(action));
    }

    /** With a window of 0.5 s. */
    static InputTrigger combo(String... actions) {
        return combo(List.of(actions), 0.5);
    }

    /** Triggered when those actions have triggered in that order, each less than the window after the one before. */
    static InputTrigger combo(List<String> actions, double window) {
        if (actions.isEmpty()) {
            throw new CantripException("A combo needs at least one action.");
        }
        return BuiltInTrigger.combo(List.copyOf(actions), Flicks.span("'window'", window));
    }
}
