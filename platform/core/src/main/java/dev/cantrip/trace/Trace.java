package dev.cantrip.trace;

import dev.cantrip.error.Internal;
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

    /** Hears of each step that stands alone, for a log. It must not change the world. */
    public interface Listener {
        /** The step has neither its value nor its children yet. A name is empty if it was not given. */
        void opened(Step step, String source, String target);

        /** Ends the latest that was opened. The size counts it and the steps under it. */
        void closed(Step step, int size);

        /**
         * An attribute's base has moved, inside a step or not.
         *
         * @param attribute its full name
         * @param how empty, unless the base only followed another attribute
         */
        void baseChanged(String entity, String attribute, double from, double to, String how);
    }

    /** A step that is not finished. One that stands alone counts afresh, and keeps the counts of those around it. */
    private record Open(Step step, boolean standsAlone, int outerSteps, int outerUnrecorded) {}

    private final ArrayList<Open> open = new ArrayList<>();
    private boolean on;
    private boolean recording;
    private boolean worthKeeping;
    private int steps;
    private int unrecorded;
    private @Nullable Step last;
    private @Nullable Listener listener;

    /** There is one listener at most, and null removes it. Steps that are open are given up. */
    public void listen(@Nullable Listener next) {
        abandon();
        listener = next;
    }

    @Internal
    public @Nullable Listener listener() {
        return listener;
    }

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

    /** Starts a step that has steps under it. Pair it with {@link #close}. An outermost one stands alone. */
    public void open(Step.Kind kind, String label, String detail) {
        if (!recording) {
            open(kind, label, detail, "", "");
            return;
        }
        worthKeeping |= isWorthKeeping(kind);
        if (++steps > MOST_STEPS) {
            unrecorded++;
        } else {
            open.add(new Open(new Step(kind, label, "", detail, new ArrayList<>()), false, 0, 0));
        }
    }

    /**
     * Starts a step that stands alone, even inside another: something that one entity does to another, which a log gives an
     * entry and an explanation of its own.
     *
     * @param source an entity's name, or empty; as is the target
     */
    public void open(Step.Kind kind, String label, String detail, String source, String target) {
        worthKeeping = (recording && worthKeeping) || isWorthKeeping(kind);
        recording = true;
        var step = new Step(kind, label, "", detail, new ArrayList<>());
        open.add(new Open(step, true, steps, unrecorded));
        steps = 1;
        unrecorded = 0;
        if (listener != null) {
            listener.opened(step, source, target);
        }
    }

    private static boolean isWorthKeeping(Step.Kind kind) {
        return kind == Step.Kind.INPUT || kind == Step.Kind.APPLICATION || kind == Step.Kind.TICK;
    }

    private List<Step> innermostChildren() {
        return open.get(open.size() - 1).step.children();
    }

    /** Opens a finished explanation again, for more steps to go under it. */
    public void reopen(Step earlier) {
        open(earlier.kind(), earlier.label(), earlier.detail());
        List<Step> kept = earlier.children().stream()
                .filter(child -> !child.label().equals(ELLIPSIS))
                .toList();
        innermostChildren().addAll(kept);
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
            Open closing = open.remove(open.size() - 1);
            Step step = closing.step;
            if (closing.standsAlone && steps > MOST_STEPS) {
                step.children().add(Step.of(Step.Kind.OUTCOME, ELLIPSIS, "", (steps - MOST_STEPS) + " more steps"));
            }
            Step done = new Step(step.kind(), step.label(), value, step.detail(), List.copyOf(step.children()));
            if (closing.standsAlone) {
                finish(done, closing);
            } else {
                innermostChildren().add(done);
            }
        }
    }

    /** The step around it, if there is one, takes as much of it as it has room for. */
    private void finish(Step done, Open closing) {
        int size = steps;
        int room = MOST_STEPS - closing.outerSteps;
        recording = !open.isEmpty();
        steps = recording ? closing.outerSteps + size : 0;
        unrecorded = closing.outerUnrecorded;
        if (!recording) {
            last = worthKeeping ? done : last;
        } else if (room > 0) {
            innermostChildren().add(size <= room ? done : firstSteps(done, room));
        }
        if (listener != null) {
            listener.closed(done, Math.min(size, MOST_STEPS));
        }
    }

    private static Step firstSteps(Step step, int count) {
        var children = new ArrayList<Step>();
        for (int i = 0, room = count - 1; room > 0 && i < step.children().size(); i++) {
            children.add(firstSteps(step.children().get(i), room));
            room -= size(children.get(i));
        }
        return new Step(step.kind(), step.label(), step.value(), step.detail(), List.copyOf(children));
    }

    public void add(Step.Kind kind, String label, String value, String detail) {
        worthKeeping |= kind == Step.Kind.CHANGE || kind == Step.Kind.OUTCOME;
        if (recording && ++steps <= MOST_STEPS) {
            innermostChildren().add(Step.of(kind, label, value, detail));
        }
    }

    /** Tells the listener. See {@link Listener#baseChanged}. */
    @Internal
    public void baseChanged(String entity, String attribute, double from, double to, String how) {
        if (listener != null) {
            listener.baseChanged(entity, attribute, from, to, how);
        }
    }

    /** Forgets the last explanation. */
    public void clear() {
        last = null;
        abandon();
    }

    private void abandon() {
        worthKeeping = false;
        while (recording) {
            close();
        }
    }
}
