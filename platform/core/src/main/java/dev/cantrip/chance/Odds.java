package dev.cantrip.chance;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Rehearsal;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Every result that some code can have, with its probability.
 *
 * <pre>{@code
 * double mean = Odds.of(world, () -> world.random().roll("4d6kh3", "stats")).mean();
 * }</pre>
 */
public final class Odds {
    private static final Duration LONGEST_RUN = Duration.ofSeconds(60);

    /** Booleans stand among the numbers as 0 and 1, and strings come after both. */
    private static final Comparator<Object> ASCENDING = (one, other) -> {
        if (one instanceof String first) {
            return other instanceof String second ? first.compareTo(second) : 1;
        }
        if (other instanceof String) {
            return -1;
        }
        int order = Double.compare(number(one), number(other));
        return order != 0 ? order : Boolean.compare(one instanceof Double, other instanceof Double);
    };

    /**
     * One result, and how likely it is.
     *
     * @param value a {@code Double}, a {@code Boolean} or a {@code String}
     */
    public record Outcome(Object value, double probability) {}

    private final List<Outcome> outcomes;
    private final boolean exact;

    private Odds(List<Outcome> outcomes, boolean exact) {
        this.outcomes = outcomes;
        this.exact = exact;
    }

    /**
     * Runs the code once for every way that its draws can fall, and puts the world back each time, even if it throws. It
     * can be called wherever a snapshot can be taken, and {@link World#interrupt} stops it.
     *
     * @param code returns a number, a boolean or a string. It may advance time, and must depend only on the world
     * @throws CantripException if there are more than 1,000,000 ways
     */
    public static Odds of(World world, Supplier<?> code) {
        Callbacks.given("The code", code);
        return world.calls().alone(() -> {
            try (Rehearsal rehearsal = Rehearsal.of(world, "Working out odds")) {
                return of(rehearsal, code);
            }
        });
    }

    private static Odds of(Rehearsal rehearsal, Supplier<?> code) {
        Map<Object, DoubleSummaryStatistics> found = new TreeMap<>(ASCENDING);
        var branches = new Branches(rehearsal);
        branches.runEach(
                () -> plain(code.get()),
                (value, probability) -> found.computeIfAbsent(value, key -> new DoubleSummaryStatistics())
                        .accept(probability));
        return new Odds(outcomes(found), branches.isExact());
    }

    /** As {@link #of}, for a script's function. Each run of it may take a minute. */
    public static Odds ofScript(World world, ScriptFunction function) {
        ScriptFunction limited = function.limitedTo("one run of odds()", LONGEST_RUN);
        return of(world, () -> limited.call(none -> {}, Odds::read));
    }

    /** For a caller that asks many times in one rehearsal, with arguments, and reads each result in its own way. */
    @Internal
    public static Odds ofScript(
            Rehearsal rehearsal,
            ScriptFunction function,
            Consumer<ValueWriter> arguments,
            Function<Argument, Object> reader) {
        ScriptFunction limited = function.limitedTo("one run of the expression", LONGEST_RUN);
        return of(rehearsal, () -> limited.call(arguments, reader));
    }

    private static Object read(Argument result) {
        if (result.isBoolean()) {
            return result.bool();
        }
        if (result.isString()) {
            return result.string();
        }
        if (!result.isNumber() || Double.isNaN(result.number())) {
            throw unfit(result.shown());
        }
        return result.number();
    }

    private static Object plain(@Nullable Object value) {
        if (value instanceof Boolean || value instanceof String) {
            return value;
        }
        if (value instanceof Number number && !Double.isNaN(number.doubleValue())) {
            // Adding 0 makes one outcome of -0 and 0.
            return number.doubleValue() + 0.0;
        }
        throw unfit(String.valueOf(value));
    }

    private static CantripException unfit(String shown) {
        return new CantripException("Odds need a result that is a number, a string, true or false, not " + shown + ".");
    }

    /** Each can happen, so one that is too unlikely for a double gets the least probability that there is. */
    private static List<Outcome> outcomes(Map<Object, DoubleSummaryStatistics> found) {
        return found.entrySet().stream()
                .map(each -> new Outcome(
                        each.getKey(),
                        found.size() == 1
                                ? 1
                                : Math.min(
                                        1,
                                        Math.max(
                                                Double.MIN_VALUE,
                                                each.getValue().getSum()))))
                .toList();
    }

    private static double number(Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : (Double) value;
    }

    /** In ascending order. There is at least one, and none that cannot happen. */
    public List<Outcome> outcomes() {
        return outcomes;
    }

    /** Of a number, a boolean or a string: 0 if the code never returns it. */
    public double probability(Object value) {
        Object wanted = plain(value);
        return outcomes.stream()
                .filter(each -> each.value.equals(wanted))
                .mapToDouble(Outcome::probability)
                .sum();
    }

    /**
     * False if a {@code next} or a {@code range} was cut into 100 slices. It is false too if a draw was taken back, as by a
     * restore, and a different one made in its place: the two are then counted as independent.
     */
    public boolean isExact() {
        return exact;
    }

    /** Is every outcome a number or a boolean? Only then has it a mean, a min and a max. */
    public boolean isNumeric() {
        return !(outcomes.get(outcomes.size() - 1).value instanceof String);
    }

    /** True counts as 1, and false as 0. */
    public double mean() {
        double min = min();
        double sum = outcomes.stream()
                .mapToDouble(each -> number(each.value) * each.probability)
                .sum();
        return Math.min(max(), Math.max(min, sum));
    }

    public double min() {
        return numberAt(0);
    }

    public double max() {
        return numberAt(outcomes.size() - 1);
    }

    private double numberAt(int index) {
        if (!isNumeric()) {
            throw new CantripException("Odds that have a string among their outcomes have no mean, min or max.");
        }
        return number(outcomes.get(index).value);
    }
}
