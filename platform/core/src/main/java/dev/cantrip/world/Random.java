package dev.cantrip.world;

import dev.cantrip.clock.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import dev.cantrip.store.Data;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's seeded streams. Each name is its own generator, so a new roll on one leaves the others as they were. The
 * unnamed stream's name is empty.
 */
public final class Random {
    final Streams streams = new Streams();
    private final Calls calls;
    private final Trace trace;
    private boolean asking;

    /** The streams as they stood at the first draw of a query. Most queries make none. */
    private @Nullable Data beforeDraws;

    Random(Calls calls, Trace trace) {
        this.calls = calls;
        this.trace = trace;
    }

    /** In [0, 1). */
    public double next(String stream) {
        return range(0, 1, stream);
    }

    public boolean chance(double probability, String stream) {
        Numbers.finite("A probability", probability);
        Double forced = forced(stream);
        boolean result = forced != null ? forced != 0 : streams.next(stream) < probability;
        if (trace.isRecording()) {
            record(stream, result ? "yes" : "no", Numbers.format(probability * 100) + "%", forced);
        }
        return result;
    }

    public double range(double min, double max, String stream) {
        checkRange(min, max);
        Double forced = forced(stream);
        double result = forced != null ? forced : min + streams.next(stream) * (max - min);
        return trace.isRecording() ? recorded(stream, result, min, max, forced) : result;
    }

    /** A whole number, with both ends included. Scripts call it {@code int}. */
    public double integer(double min, double max, String stream) {
        checkRange(min, max);
        if (min != Math.rint(min) || max != Math.rint(max)) {
            throw new CantripException("The ends of a whole roll must be whole numbers, not " + Numbers.format(min)
                    + " and " + Numbers.format(max) + ".");
        }
        Double forced = forced(stream);
        double result = forced != null ? forced : min + Math.floor(streams.next(stream) * (max - min + 1));
        return trace.isRecording() ? recorded(stream, result, min, max, forced) : result;
    }

    /** Runs something that only asks, and takes back the draws that it made. */
    @Internal
    public <T> T withoutDrawing(Supplier<T> query) {
        boolean wasAsking = asking;
        Data outer = beforeDraws;
        asking = true;
        beforeDraws = null;
        try {
            return query.get();
        } finally {
            if (beforeDraws != null) {
                streams.read(beforeDraws);
            }
            asking = wasAsking;
            beforeDraws = outer;
        }
    }

    private static void checkRange(double min, double max) {
        if (Numbers.finite("A roll's min", min) > Numbers.finite("A roll's max", max) || Double.isInfinite(max - min)) {
            throw new CantripException(
                    "A roll cannot range from " + Numbers.format(min) + " to " + Numbers.format(max) + ".");
        }
    }

    private @Nullable Double forced(String stream) {
        calls.checkMayDraw();
        if (asking && beforeDraws == null) {
            beforeDraws = streams.write();
        }
        return streams.forced(stream);
    }

    private double recorded(String stream, double result, double min, double max, @Nullable Double forced) {
        record(stream, Numbers.format(result), Numbers.format(min) + " to " + Numbers.format(max), forced);
        return result;
    }

    private void record(String stream, String result, String odds, @Nullable Double forced) {
        trace.add(
                Step.Kind.ROLL,
                stream.isEmpty() ? "random" : stream,
                result,
                forced == null ? odds : odds + ", forced");
    }
}
