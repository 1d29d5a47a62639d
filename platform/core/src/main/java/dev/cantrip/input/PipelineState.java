package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.input.pipeline.BuiltInTrigger;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One player's use of a pipeline: what its modifiers and triggers remember from frame to frame. */
final class PipelineState {
    private static final double ACTUATED = 0.5;

    private final Pipeline pipeline;
    private final Definition owner;
    private final World world;
    /** For each modifier, then each trigger. */
    private final List<double[]> memories;

    private long held;

    PipelineState(Pipeline pipeline, Definition owner, World world) {
        this.pipeline = pipeline;
        this.owner = owner;
        this.world = world;
        this.memories = IntStream.concat(
                        pipeline.modifiers().stream().mapToInt(InputModifier::memory),
                        pipeline.triggers().stream().mapToInt(InputTrigger::memory))
                .mapToObj(double[]::new)
                .toList();
    }

    /** A modifier that fails gives zero. */
    Vec3 modify(Vec3 raw, InputAction.Type type, double delta) {
        Vec3 value = raw;
        for (int i = 0; i < pipeline.modifiers().size(); i++) {
            InputModifier modifier = pipeline.modifiers().get(i);
            Vec3 given = value;
            value = type.narrow(
                    guarded(i, "modifier", memory -> Pipeline.finite(modifier.apply(given, delta, memory)), Vec3.ZERO));
        }
        return type.narrow(value);
    }

    /** Updates every trigger, and combines them. One that fails counts as none. */
    TriggerState trigger(Vec3 value, Evaluation frame) {
        long before = held;
        held = value.length() >= ACTUATED ? before + frame.delta : 0;
        pipeline.actions().forEach(frame::stateOf);
        Seen in = new Seen(value, frame.delta, held, before, frame);
        TriggerState lowestChord = TriggerState.TRIGGERED;
        TriggerState highest = TriggerState.NONE;
        int chords = 0;
        for (int i = 0; i < pipeline.triggers().size(); i++) {
            InputTrigger trigger = pipeline.triggers().get(i);
            TriggerState state = guarded(
                    pipeline.modifiers().size() + i,
                    "trigger",
                    memory -> trigger.update(in, memory),
                    TriggerState.NONE);
            if (Pipeline.isChord(trigger)) {
                chords++;
                lowestChord = Collections.min(List.of(lowestChord, state));
            } else {
                highest = Collections.max(List.of(highest, state));
            }
        }
        boolean others = chords < pipeline.triggers().size();
        boolean triggered =
                lowestChord == TriggerState.TRIGGERED && (others ? highest == TriggerState.TRIGGERED : !value.isZero());
        return BuiltInTrigger.state(
                triggered,
                lowestChord != TriggerState.NONE && (highest != TriggerState.NONE || (chords > 0 && !value.isZero())));
    }

    private <T> T guarded(int stage, String what, Function<double[], T> code, T failed) {
        double[] memory = memories.get(stage);
        world.calls().beginReading();
        world.game().profiler().enter(owner, what);
        try {
            T result = Objects.requireNonNull(code.apply(memory), "it gave null");
            Arrays.stream(memory).forEach(number -> Numbers.finite("What it remembers", number));
            return result;
        } catch (RuntimeException | Error e) {
            Arrays.fill(memory, 0);
            world.fail(CantripException.failure(owner + ": a " + what, owner.origin(), e));
            return failed;
        } finally {
            world.game().profiler().leave();
            world.calls().endReading();
        }
    }

    /** As if it had never been actuated, so that no release trigger fires. */
    void restartTriggers() {
        held = 0;
        memories.stream().skip(pipeline.modifiers().size()).forEach(memory -> Arrays.fill(memory, 0));
    }

    void restart() {
        held = 0;
        memories.forEach(memory -> Arrays.fill(memory, 0));
    }

    boolean isAtRest() {
        return held == 0 && isBlank() && !pipeline.hasOwnCode();
    }

    private boolean isBlank() {
        return memories.stream().flatMapToDouble(Arrays::stream).allMatch(number -> number == 0);
    }

    /** The flicks for which it has been actuated. */
    long held() {
        return held;
    }

    /** What all its modifiers and triggers remember, or nothing if that is all zeros. */
    List<Double> memory() {
        return isBlank()
                ? List.of()
                : memories.stream().flatMapToDouble(Arrays::stream).boxed().toList();
    }

    /** Memory that no longer fits the pipeline starts afresh. */
    void load(long heldFor, List<Double> stored) {
        held = heldFor;
        if (stored.size() == memories.stream().mapToInt(memory -> memory.length).sum()) {
            Iterator<Double> numbers = stored.iterator();
            memories.forEach(memory -> Arrays.setAll(memory, i -> numbers.next()));
        }
    }

    private record Seen(Vec3 value, long delta, long held, long heldBefore, Evaluation frame) implements TriggerInputs {
        @Override
        public TriggerState stateOf(String action) {
            return frame.stateOf(action);
        }

        @Override
        public boolean justTriggered(String action) {
            return frame.justTriggered(action);
        }
    }
}
