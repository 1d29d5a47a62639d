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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A world's seeded streams. Each name is its own generator, so a new roll on one leaves the others as they were. The
 * unnamed stream's name is empty.
 */
public final class Random {
    private static final int MOST_FACES_SHOWN = 20;

    @Internal
    public final Streams streams = new Streams();

    private final CallStack calls;
    private final Trace trace;
    private boolean asking;
    private @Nullable Decider decider;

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
        begin(stream);
        Object forced = streams.forced(stream, 0);
        boolean result;
        if (forced != null) {
            result = asChance(forced, stream);
            streams.useForced(stream, 1);
        } else if (decider != null) {
            result = decideChance(decider, probability, stream);
        } else {
            result = streams.next(stream) < probability;
            DrawWatcher watcher = watcherOfLuck();
            if (watcher != null) {
                watcher.rolled(stream, probability, result);
            }
        }
        if (trace.isRecording()) {
            record(stream, result ? "yes" : "no", Numbers.format(probability * 100) + "%", forced != null);
        }
        return result;
    }

    /** As {@link #chance}, for a script's own call. */
    @Internal
    public boolean chanceInScript(double probability, String stream) {
        return calls.profiler.drew(stream, chance(probability, stream));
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

    /** The total of a sum such as {@code 2d6+3} or {@code 4d6kh3}. See {@link Dice}. */
    public long roll(String dice, String stream) {
        return roll(Dice.of(dice), stream);
    }

    /** Each die is {@code integer(1, sides)}, from left to right. */
    public long roll(Dice dice, String stream) {
        begin(stream);
        int[] faces = new int[dice.count()];
        int forced = 0;
        for (; forced < faces.length; forced++) {
            Object face = streams.forced(stream, forced);
            if (face == null) {
                break;
            }
            faces[forced] = (int) asNumber(face, Draw.WHOLE, 1, dice.sides(forced), stream);
        }
        streams.useForced(stream, forced);
        if (decider != null && forced < faces.length) {
            return decideTotal(
                    decider, dice, Arrays.stream(faces, 0, forced).boxed().toList(), stream);
        }
        for (int die = forced; die < faces.length; die++) {
            faces[die] = (int) free(Draw.WHOLE, 1, dice.sides(die), stream);
        }
        long total = dice.total(faces);
        if (trace.isRecording()) {
            record(stream, Long.toString(total), dice + shown(faces), forced > 0);
        }
        return total;
    }

    private static String shown(int[] faces) {
        return faces.length == 0
                ? ""
                : Arrays.stream(faces)
                        .limit(MOST_FACES_SHOWN)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", ", rolled ", faces.length > MOST_FACES_SHOWN ? " …" : ""));
    }

    /** The item at {@code integer(0, size - 1)}. */
    public <T> T pick(List<T> items, String stream) {
        if (items.isEmpty()) {
            throw new CantripException("There is nothing to pick from an empty list.");
        }
        begin(stream);
        Object forced = streams.forced(stream, 0);
        int index = (int) draw(forced, Draw.WHOLE, 0, items.size() - 1, stream);
        if (trace.isRecording()) {
            record(stream, Integer.toString(index), "pick, 0 to " + (items.size() - 1), forced != null);
        }
        return items.get(index);
    }

    /**
     * The first item whose running total of weights passes {@code next} times the total. It takes a list because the
     * order matters, and that of {@code Map.of} changes from one process to the next.
     */
    public <T> T weighted(List<T> items, ToDoubleFunction<? super T> weight, String stream) {
        var weights = new Weights(items, weight);
        begin(stream);
        Object forced = streams.forced(stream, 0);
        int index;
        if (forced != null) {
            index = weights.indexAt(draw(forced, Draw.FRACTION, 0, 1, stream));
        } else if (decider != null) {
            index = decideWeighted(decider, weights.shares(), stream);
        } else {
            index = weights.indexAt(streams.next(stream));
            DrawWatcher watcher = watcherOfLuck();
            if (watcher != null) {
                watcher.chose(stream, weights.shares(), index);
            }
        }
        if (trace.isRecording()) {
            record(stream, String.valueOf(items.get(index)), weights.describe(index), forced != null);
        }
        return items.get(index);
    }

    /** A copy in which, for i from the last index down to 1, item i is swapped with item {@code integer(0, i)}. */
    public <T> List<T> shuffle(List<T> items, String stream) {
        begin(stream);
        List<T> copy = new ArrayList<>(items);
        int last = copy.size() - 1;
        int forced = 0;
        for (; forced < last; forced++) {
            Object other = streams.forced(stream, forced);
            if (other == null) {
                break;
            }
            Collections.swap(copy, last - forced, (int) asNumber(other, Draw.WHOLE, 0, last - forced, stream));
        }
        streams.useForced(stream, forced);
        for (int i = last - forced; i > 0; i--) {
            Collections.swap(copy, i, (int) free(Draw.WHOLE, 0, i, stream));
        }
        if (trace.isRecording()) {
            record(stream, "shuffled", copy.size() + (last == 0 ? " item" : " items"), forced > 0);
        }
        return copy;
    }

    /** The forced streams, by name. Each has a {@code Double} or a {@code Boolean}, or a list of those that are left. */
    public Map<String, Object> forced() {
        return streams.forced();
    }

    private double number(Draw draw, double min, double max, String stream) {
        begin(stream);
        Object forced = streams.forced(stream, 0);
        double result = draw(forced, draw, min, max, stream);
        if (trace.isRecording()) {
            record(stream, Numbers.format(result), Numbers.format(min) + " to " + Numbers.format(max), forced != null);
        }
        return result;
    }

    private double draw(@Nullable Object forced, Draw draw, double min, double max, String stream) {
        if (forced == null) {
            return free(draw, min, max, stream);
        }
        double result = asNumber(forced, draw, min, max, stream);
        streams.useForced(stream, 1);
        return result;
    }

    /** A number that is not forced. */
    private double free(Draw draw, double min, double max, String stream) {
        if (decider != null) {
            return min + decideOffset(decider, draw, max - min, stream);
        }
        double fraction = streams.next(stream);
        DrawWatcher watcher = watcherOfLuck();
        if (watcher != null) {
            watcher.drew(stream, draw == Draw.WHOLE ? max - min + 1 : Double.POSITIVE_INFINITY);
        }
        return min + (draw == Draw.WHOLE ? Math.floor(fraction * (max - min + 1)) : fraction * (max - min));
    }

    /** Null if the draw will be taken back. */
    private @Nullable DrawWatcher watcherOfLuck() {
        return asking ? null : streams.watcher();
    }

    <T> T decidedBy(Decider next, Supplier<T> code) {
        Decider outer = decider;
        decider = next;
        try {
            return code.get();
        } finally {
            decider = outer;
        }
    }

    private boolean decideChance(Decider by, double probability, String stream) {
        return decide(stream, 1, place -> by.chance(place, probability));
    }

    private double decideOffset(Decider by, Draw draw, double width, String stream) {
        return decide(stream, 1, place -> draw == Draw.WHOLE ? by.index(place, width + 1) : by.fraction(place) * width);
    }

    private int decideWeighted(Decider by, List<Double> shares, String stream) {
        return decide(stream, 1, place -> by.weighted(place, shares));
    }

    private long decideTotal(Decider by, Dice dice, List<Integer> forced, String stream) {
        return decide(stream, dice.count() - forced.size(), place -> by.total(place, dice, forced));
    }

    /** The stream moves on as it would have. */
    private <T> T decide(String stream, int draws, Function<Decider.Place, T> decision) {
        try {
            return decision.apply(new Decider.Place(streams.seed(), stream, streams.skip(stream, draws)));
        } catch (CantripException refusal) {
            calls.stopWith(refusal);
            throw refusal;
        }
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

    private void begin(String stream) {
        calls.checkMayDraw();
        if (asking && beforeDraws == null) {
            beforeDraws = streams.write();
        }
        DrawWatcher watcher = streams.watcher();
        if (watcher != null) {
            watcher.asked(stream);
        }
    }

    private void record(String stream, String result, String odds, boolean forced) {
        trace.add(Step.Kind.ROLL, stream.isEmpty() ? "random" : stream, result, forced ? odds + ", forced" : odds);
    }
}
