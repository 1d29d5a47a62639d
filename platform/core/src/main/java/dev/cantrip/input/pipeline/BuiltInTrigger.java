package dev.cantrip.input.pipeline;

import dev.cantrip.clock.Flicks;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.TriggerInputs;
import dev.cantrip.input.TriggerState;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A trigger that depends on its inputs and its memory alone, so frames in which both are at rest can be skipped. */
public record BuiltInTrigger(String description, int memory, List<String> actions, boolean isChord, InputTrigger code)
        implements InputTrigger {
    private static final long LONGEST_TAP = Flicks.PER_SECOND / 5;
    private static final int COUNT = 0;
    private static final int SINCE = 1;

    public static BuiltInTrigger of(String description, Function<TriggerInputs, TriggerState> code) {
        return new BuiltInTrigger(description, 0, List.of(), false, (in, memory) -> code.apply(in));
    }

    public static TriggerState state(boolean triggered, boolean ongoing) {
        return triggered ? TriggerState.TRIGGERED : ongoing ? TriggerState.ONGOING : TriggerState.NONE;
    }

    public static BuiltInTrigger repeatedTap(int taps, long gap) {
        return new BuiltInTrigger("repeatedTap " + taps, 2, List.of(), false, (in, memory) -> {
            if (in.isActuated()) {
                return in.held() < LONGEST_TAP ? TriggerState.ONGOING : restart(memory, TriggerState.NONE);
            }
            if (in.justReleased() && in.heldBefore() < LONGEST_TAP) {
                return step(memory, taps);
            }
            memory[SINCE] += (double) in.delta();
            // Frames that add up to the gap can come to a flick more than the gap rounded down.
            return memory[COUNT] > 0 && memory[SINCE] <= (double) (gap + 1)
                    ? TriggerState.ONGOING
                    : restart(memory, TriggerState.NONE);
        });
    }

    public static BuiltInTrigger pulse(long interval, boolean onStart, int limit) {
        return new BuiltInTrigger("pulse " + Flicks.format(interval), 1, List.of(), false, (in, memory) -> {
            if (!in.isActuated()) {
                return restart(memory, TriggerState.NONE);
            }
            if (memory[COUNT] >= limit) {
                return TriggerState.NONE;
            }
            boolean pulses = (onStart && in.heldBefore() == 0) || in.held() / interval > in.heldBefore() / interval;
            memory[COUNT] += pulses ? 1 : 0;
            return state(pulses, true);
        });
    }

    public static BuiltInTrigger combo(List<String> actions, long window) {
        return new BuiltInTrigger("combo " + String.join(", ", actions), 2, actions, false, (in, memory) -> {
            memory[SINCE] += (double) in.delta();
            if (memory[COUNT] < 1 || memory[COUNT] >= actions.size() || memory[SINCE] >= (double) window) {
                restart(memory, TriggerState.NONE);
            }
            if (in.justTriggered(actions.get((int) memory[COUNT]))) {
                return step(memory, actions.size());
            }
            if (actions.stream().anyMatch(in::justTriggered)) {
                restart(memory, TriggerState.NONE);
                return in.justTriggered(actions.get(0)) ? step(memory, actions.size()) : TriggerState.NONE;
            }
            return state(false, memory[COUNT] > 0);
        });
    }

    /** Does it trigger in the first frame of every press? */
    public boolean firesOnPress() {
        return description.equals("down") || description.equals("pressed");
    }

    private static TriggerState step(double[] memory, int steps) {
        memory[SINCE] = 0;
        return ++memory[COUNT] >= steps ? restart(memory, TriggerState.TRIGGERED) : TriggerState.ONGOING;
    }

    private static TriggerState restart(double[] memory, TriggerState result) {
        Arrays.fill(memory, 0);
        return result;
    }

    @Override
    public TriggerState update(TriggerInputs in, double[] remembered) {
        return code.update(in, remembered);
    }

    @Override
    public String toString() {
        return description;
    }
}
