package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One {@linkplain Patch#around wrapper} in its place around a rule. It shows the wrapper's part in explanations and failures. */
public final class Wrapper {
    private final String author;
    final String source;
    final Origin origin;

    /** Null unless this wrapper is the innermost. */
    private final @Nullable Definition wrapped;

    @Internal
    public Wrapper(String source, Origin origin, @Nullable Definition wrapped) {
        this.author = Source.authorOf(source);
        this.source = source;
        this.origin = origin;
        this.wrapped = wrapped;
    }

    /**
     * Runs the wrapper once.
     *
     * @param inner runs what it wraps
     * @param code the wrapper's own, which is given a way to run that
     * @param words says a result, for an explanation
     */
    public <R> R run(World world, Supplier<R> inner, Function<Supplier<R>, R> code, Function<R, String> words) {
        Trace trace = world.trace();
        Profiler profiler = world.game().profiler();
        boolean traced = trace.isRecording();
        var next = new Next<>(
                wrapped == null ? inner : () -> timed(profiler, wrapped, inner), traced ? trace : null, words);
        String outcome = "";
        if (traced) {
            trace.open(Step.Kind.WRAPPER, author, origin.brief());
        }
        profiler.enter(this);
        try {
            R result = code.apply(next);
            outcome = traced ? next.comparedWith(words.apply(result)) : "";
            return result;
        } catch (RuntimeException e) {
            throw next.causeOf(e);
        } finally {
            profiler.leave();
            next.isOver = true;
            if (traced) {
                trace.close(outcome);
            }
        }
    }

    private static <R> R timed(Profiler profiler, Definition rule, Supplier<R> code) {
        profiler.enter(rule, "itself");
        try {
            return code.get();
        } finally {
            profiler.leave();
        }
    }

    private final class Next<R> implements Supplier<R> {
        private final Supplier<R> inner;
        private final @Nullable Trace trace;
        private final Function<R, String> words;
        private @Nullable String lastResult;
        private @Nullable RuntimeException failure;
        boolean isOver;

        Next(Supplier<R> inner, @Nullable Trace trace, Function<R, String> words) {
            this.inner = inner;
            this.trace = trace;
            this.words = words;
        }

        @Override
        public R get() {
            if (isOver) {
                throw new CantripException("next() can be called only while its wrapper runs.");
            }
            try {
                return trace == null ? inner.get() : traced(trace);
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
        }

        private R traced(Trace steps) {
            lastResult = "";
            if (wrapped != null) {
                steps.open(
                        Step.Kind.WRAPPER,
                        wrapped.name() + " itself",
                        wrapped.origin().brief());
            }
            try {
                R result = inner.get();
                lastResult = words.apply(result);
                return result;
            } finally {
                if (wrapped != null) {
                    steps.close(lastResult);
                }
            }
        }

        String comparedWith(String result) {
            if (lastResult == null) {
                return result + ", without calling next()";
            }
            return lastResult.equals(result) ? result + ", unchanged" : lastResult + " → " + result;
        }

        /** A failure that only passed through the wrapper is not blamed on it. */
        RuntimeException causeOf(RuntimeException thrown) {
            boolean passedThrough = failure instanceof CantripException known
                    ? thrown instanceof CantripException seen && seen.isSameAs(known)
                    : failure != null && (thrown.equals(failure) || failure.equals(thrown.getCause()));
            return passedThrough && failure != null
                    ? failure
                    : CantripException.failure("the wrapper of " + author, origin, thrown);
        }
    }
}
