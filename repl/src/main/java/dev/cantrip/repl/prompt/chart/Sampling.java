package dev.cantrip.repl.prompt.chart;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.chance.Odds;
import dev.cantrip.effect.Applied;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.repl.prompt.chart.Samples.Sample;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.view.OddsChart;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Rehearsal;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a function's odds at each point, in a rehearsal. A point where it fails is left without a value. */
public final class Sampling {
    private static final int MOST_WARNINGS = 3;
    /** A failure that takes this long, as an endless loop does, is not waited for again at every other point. */
    private static final Duration SLOW_FAILURE = Duration.ofSeconds(10);

    private final World world;
    private final ScriptFunction function;
    private final List<Variable> variables;
    private final List<Attribute> declared;
    /** The points that failed, under each sentence. */
    private final Map<String, List<List<Double>>> failures = new LinkedHashMap<>();
    /** The attributes that hits have moved, where the function gives a hit's outcome. */
    private final Set<Attribute> moved = new LinkedHashSet<>();

    private @Nullable CantripException firstFailure;
    private boolean gaveHit;
    private boolean gaveOutcome;
    private boolean exact = true;

    private Sampling(World world, ScriptFunction function, List<Variable> variables) {
        this.world = world;
        this.function = function;
        this.variables = variables;
        declared = world.registry().all(AttributeSet.KIND).stream()
                .flatMap(set -> set.attributes().keySet().stream().map(set::attribute))
                .toList();
    }

    /**
     * The function takes the variables in order. The world is left as it was.
     *
     * @throws CantripException if it fails at every point
     */
    public static Samples of(World world, ScriptFunction function, List<Variable> variables) {
        return new Sampling(world, function, variables).run();
    }

    private Samples run() {
        var samples = new ArrayList<Sample>();
        try (Rehearsal rehearsal = Rehearsal.of(world, "Working out a chart")) {
            points().forEach(at -> samples.add(sample(rehearsal, at)));
        }
        if (firstFailure != null
                && failures.values().stream().mapToInt(List::size).sum() == samples.size()) {
            throw firstFailure;
        }
        return new Samples(variables, samples, notes(), warnings());
    }

    private List<List<Double>> points() {
        return variables.get(0).values().stream()
                .flatMap(x -> variables.size() == 1
                        ? Stream.of(List.of(x))
                        : variables.get(1).values().stream().map(y -> List.of(x, y)))
                .toList();
    }

    private Sample sample(Rehearsal rehearsal, List<Double> at) {
        long start = System.nanoTime();
        Sample sample;
        try {
            Odds odds = Odds.ofScript(rehearsal, function, arguments -> at.forEach(arguments::number), this::read);
            exact &= odds.isExact();
            sample = Sample.of(at, odds);
        } catch (CantripException failure) {
            if (System.nanoTime() - start > SLOW_FAILURE.toNanos()) {
                throw failure.within("At " + place(at));
            }
            firstFailure = firstFailure == null ? failure : firstFailure;
            failures.computeIfAbsent(sentence(failure), unused -> new ArrayList<>())
                    .add(at);
            sample = Sample.missing(at);
        }
        if (moved.size() > 1) {
            throw new CantripException("The hit moves more than one attribute. Choose one, by adding "
                    + moved.stream().map(Sampling::change).collect(Collectors.joining(" or ")) + ".");
        }
        return sample;
    }

    /** With its place, if that is in a file. */
    private static String sentence(CantripException failure) {
        boolean inFile = failure.origin().isKnown() && !failure.origin().file().equals(Reports.TYPED);
        return failure.sentence() + (inFile ? " (" + failure.origin().brief() + ")" : "");
    }

    private Object read(Argument result) {
        if (result.isBoolean()) {
            return result.bool();
        }
        if (result.isString()) {
            return result.string();
        }
        if (result.isNumber() && !Double.isNaN(result.number())) {
            return result.number();
        }
        Outcome outcome = result.as(Outcome.class)
                .orElseThrow(() -> new CantripException("The expression gives " + result.shown() + ", not a number."));
        if (outcome instanceof Applied hit) {
            gaveHit = true;
            return changeBy(hit);
        }
        gaveOutcome = true;
        return outcome.ok();
    }

    /** How far it moved the one attribute that it moves. */
    private double changeBy(Applied hit) {
        double change = 0;
        for (Attribute attribute : declared) {
            if (hit.change(attribute) != 0) {
                moved.add(attribute);
                change = hit.change(attribute);
            }
        }
        return change;
    }

    private static String change(Attribute attribute) {
        return ".change(" + Names.quote(attribute.shortName()) + ")";
    }

    private List<String> notes() {
        var notes = new ArrayList<String>();
        moved.forEach(attribute -> notes.add("The value is how far the hit moved " + attribute.shortName() + ", as "
                + change(attribute) + " gives it."));
        if (gaveHit && moved.isEmpty()) {
            notes.add("No hit moved an attribute of its target, so the value is 0.");
        }
        if (gaveOutcome) {
            notes.add("The value is whether the outcome was ok.");
        }
        return notes;
    }

    private List<String> warnings() {
        var warnings = new ArrayList<String>();
        failures.entrySet().stream().limit(MOST_WARNINGS).forEach(failure -> {
            int others = failure.getValue().size() - 1;
            warnings.add("No value at " + place(failure.getValue().get(0))
                    + (others == 0 ? "" : " and " + Figures.count(others, "other point")) + ": " + failure.getKey());
        });
        long more = failures.values().stream()
                .skip(MOST_WARNINGS)
                .mapToLong(List::size)
                .sum();
        if (more > 0) {
            warnings.add("No value at " + Figures.count(more, "more point") + ", for other reasons.");
        }
        if (!exact) {
            warnings.add(OddsChart.NOT_EXACT);
        }
        return warnings;
    }

    private String place(List<Double> at) {
        return IntStream.range(0, at.size())
                .mapToObj(i -> variables.get(i).at(at.get(i)))
                .collect(Collectors.joining(", "));
    }
}
