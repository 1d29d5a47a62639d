package dev.cantrip.world;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.clock.streams.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.store.Data;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.calls.CallStack;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's seeded streams. Each name is its own generator, so a new roll on one leaves the others as they were. The
 * unnamed stream's name is empty.
 */
public final class Random {
    @Internal
    public final Streams streams = new Streams();

    private final CallStack calls;
    private final Trace trace;
    private boolean asking;

    /** The streams as they stood at the first draw of a query. Most queries make none. */
    private @Nullable Data beforeDraws;

    private enum Draw {
        FRACTION,
        RANGE,
        WHOLE
    }

    Random(CallStack calls, Trace trace) {
        this.calls = calls;
        this.trace = trace;
    }

    /** In [0, 1). */
    public double next(String stream) {
        return number(Draw.FRACTION, 0, 1, stream);
    }

    public boolean chance(double probability, String stream) {
        Numbers.finite("A probability", probability);
        Object forced = forced(stream);
        boolean result = forced != null ? asChance(forced, stream) : streams.next(stream) < probability;
        DrawWatcher watcher = streams.watcher();
        if (watcher != null && forced == null && !asking) {
            watcher.rolled(stream, probability, result);
        }
        if (trace.isRecording()) {
            record(stream, result ? "yes" : "no", Numbers.format(probability * 100) + "%", forced);
        }
        return result;
    }

    public double range(double min, double max, String stream) {
        checkRange(min, max);
        return number(Draw.RANGE, min, max, stream);
    }

    /** A whole number, with both ends included. Scripts call it {@code int}. */
    public double integer(double min, double max, String stream) {
        checkRange(min, max);
        if (min != Math.rint(min) || max != Math.rint(max)) {
            throw new CantripException("The ends of a whole roll must be whole numbers, not " + Numbers.format(min)
                    + " and " + Numbers.format(max) + ".");
        }
        return number(Draw.WHOLE, min, max, stream);
    }

    private double number(Draw draw, double min, double max, String stream) {
        Object forced = forced(stream);
        double result;
        if (forced != null) {
            result = asNumber(forced, draw, min, max, stream);
        } else {
            double fraction = streams.next(stream);
            result = min + (draw == Draw.WHOLE ? Math.floor(fraction * (max - min + 1)) : fraction * (max - min));
            DrawWatcher watcher = streams.watcher();
            if (watcher != null && !asking) {
                watcher.drew(stream, draw == Draw.WHOLE ? max - min + 1 : Double.POSITIVE_INFINITY);
            }
        }
        if (trace.isRecording()) {
            record(stream, Numbers.format(result), Numbers.format(min) + " to " + Numbers.format(max), forced);
        }
        return result;
    }

    /** A save may hold true and false as 1 and 0. */
    private static boolean asChance(Object forced, String stream) {
        if (forced instanceof Double number) {
            if (number != 0 && number != 1) {
                throw cannotGive(forced, stream, "a chance, which gives true or false");
            }
            return number == 1;
        }
        return (Boolean) forced;
    }

    private static double asNumber(Object forced, Draw draw, double min, double max, String stream) {
        if (forced instanceof Double number
                && number >= min
                && (draw == Draw.FRACTION ? number < max : number <= max)
                && (draw != Draw.WHOLE || number == Math.rint(number))) {
            return number;
        }
        String ends = " from " + Numbers.format(min) + " to " + Numbers.format(max);
        throw cannotGive(
                forced,
                stream,
                switch (draw) {
                    case FRACTION -> "a fraction from 0 to just under 1";
                    case RANGE -> "a number" + ends;
                    case WHOLE -> "a whole number" + ends;
                });
    }

    private static CantripException cannotGive(Object forced, String stream, String drawn) {
        return new CantripException((stream.isEmpty() ? "The unnamed stream" : "The stream " + Names.quote(stream))
                        + " is forced to " + (forced instanceof Double number ? Numbers.format(number) : forced)
                        + ", but is drawn as " + drawn + ".")
                .about(stream);
    }

    /** For the lab and the test runner, which watch the draws. */
    @Internal
    public Streams streams() {
        return streams;
    }

    /** Runs something that only asks, and takes back the draws that it made. */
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

    private @Nullable Object forced(String stream) {
        calls.checkMayDraw();
        if (asking && beforeDraws == null) {
            beforeDraws = streams.write();
        }
        DrawWatcher watcher = streams.watcher();
        if (watcher != null) {
            watcher.asked(stream);
        }
        return streams.forced(stream);
    }

    private void record(String stream, String result, String odds, @Nullable Object forced) {
        trace.add(
                Step.Kind.ROLL,
                stream.isEmpty() ? "random" : stream,
                result,
                forced == null ? odds : odds + ", forced");
    }
}
