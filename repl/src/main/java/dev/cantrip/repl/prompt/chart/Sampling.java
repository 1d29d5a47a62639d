package dev.cantrip.repl.prompt.chart;

import dev.cantrip.chance.Odds;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.repl.prompt.chart.Samples.Sample;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.view.OddsChart;
import dev.cantrip.world.Rehearsal;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    private final Results results;
    /** The points that failed, under each sentence. */
    private final Map<String, List<List<Double>>> failures = new LinkedHashMap<>();

    private @Nullable CantripException firstFailure;
    private boolean exact = true;

    private Sampling(World world, ScriptFunction function, Results results, List<Variable> variables) {
        this.world = world;
        this.function = function;
        this.variables = variables;
        this.results = results;
    }

    /**
     * The function takes the variables in order. The world is left as it was.
     *
     * @throws CantripException if it fails at every point
     */
    public static Samples of(World world, ScriptFunction function, Results results, List<Variable> variables) {
        return new Sampling(world, function, results, variables).run();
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
        return new Samples(variables, samples, results.notes(), warnings());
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
            Odds odds = Odds.ofScript(rehearsal, function, arguments -> at.forEach(arguments::number), results::read);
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
        results.checkOneAttribute();
        return sample;
    }

    /** With its place, if that is in a file. */
    private static String sentence(CantripException failure) {
        boolean inFile = failure.origin().isKnown() && !Reports.isTyped(failure.origin());
        return failure.sentence() + (inFile ? " (" + failure.origin().brief() + ")" : "");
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
