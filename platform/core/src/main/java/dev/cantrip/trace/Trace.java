package dev.cantrip.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Records the last outermost application or tick, and all that it caused. Callers test {@link #isOn()} or
 * {@link #isRecording()} before wording a step, so a trace that is off costs a branch.
 */
public final class Trace {
    /** Steps beyond this many, in one explanation, are counted and not kept. */
    public static final int MOST_STEPS = 2000;

    private static final String ELLIPSIS = "…";

    private final ArrayList<Step> open = new ArrayList<>();
    private boolean on;
    private boolean recording;
    private boolean worthKeeping;
    private int steps;
    private int unrecorded;
    private @Nullable Step last;

    public void enable(boolean enabled) {
        on = enabled;
        abandon();
    }

    public boolean isOn() {
        return on;
    }

    /** Is a step open, for {@link #add} to go under? */
    public boolean isRecording() {
        return recording;
    }

    public Optional<Step> last() {
        return Optional.ofNullable(last);
    }

    /** Starts a step that has steps under it. Pair it with {@link #close}. */
    public void open(Step.Kind kind, String label, String detail) {
        if (!recording) {
            recording = true;
            worthKeeping = false;
            steps = 0;
        }
        worthKeeping |= kind == Step.Kind.INPUT || kind == Step.Kind.APPLICATION || kind == Step.Kind.TICK;
        if (++steps > MOST_STEPS) {
            unrecorded++;
        } else {
            open.add(new Step(kind, label, "", detail, new ArrayList<>()));
        }
    }

    /** Opens a finished explanation again, for more steps to go under it. */
    public void reopen(Step earlier) {
        open(earlier.kind(), earlier.label(), earlier.detail());
        List<Step> kept = earlier.children().stream()
                .filter(child -> !child.label().equals(ELLIPSIS))
                .toList();
        open.get(open.size() - 1).children().addAll(kept);
        steps += kept.stream().mapToInt(Trace::size).sum();
    }

    private static int size(Step step) {
        return 1 + step.children().stream().mapToInt(Trace::size).sum();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing whole trees would be slow, and an equal one is another event.
    public boolean isLast(Step step) {
        return last == step;
    }

    public void close() {
        close("");
    }

    /** Ends the open step with its result. A step in which nothing happened leaves the last trace be. */
    public void close(String value) {
        if (unrecorded > 0) {
            unrecorded--;
        } else if (recording) {
            Step step = open.remove(open.size() - 1);
            if (open.isEmpty() && steps > MOST_STEPS) {
                step.children().add(Step.of(Step.Kind.OUTCOME, ELLIPSIS, "", (steps - MOST_STEPS) + " more steps"));
            }
            Step done = new Step(step.kind(), step.label(), value, step.detail(), List.copyOf(step.children()));
            if (open.isEmpty()) {
                recording = false;
                last = worthKeeping ? done : last;
            } else {
                open.get(open.size() - 1).children().add(done);
            }
        }
    }

    public void add(Step.Kind kind, String label, String value, String detail) {
        worthKeeping |= kind == Step.Kind.CHANGE || kind == Step.Kind.OUTCOME;
        if (recording && ++steps <= MOST_STEPS) {
            open.get(open.size() - 1).children().add(Step.of(kind, label, value, detail));
        }
    }

    /** Forgets the last explanation. */
    public void clear() {
        last = null;
        abandon();
    }

    private void abandon() {
        open.clear();
        recording = false;
        unrecorded = 0;
    }
}
