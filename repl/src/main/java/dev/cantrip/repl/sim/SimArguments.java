package dev.cantrip.repl.sim;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.report.ReportFiles;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a simulation, as typed. Numbers arrive as text, so that a wrong one is refused in Cantrip's words. */
public final class SimArguments {
    private static final String STANDARD_OUTPUT = "-";

    @Option(
            names = {"--runs", "--max-runs"},
            paramLabel = "N",
            description = "How many runs. Default: 1000. With --precision it is the cap, by default 100000.")
    @Nullable
    String runs;

    @Option(
            names = "--precision",
            paramLabel = "SHARE",
            description = "Runs until every interval is within this of its mean, such as 0.5%%.")
    @Nullable
    String precision;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Changes a parameter. Repeat it for others.")
    List<String> set = new ArrayList<>();

    @Option(
            names = "--compare",
            paramLabel = "NAME=VALUE",
            description = "Pairs each run with one that has this change. Repeat it for other parameters.")
    List<String> compare = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "PROJECT",
            description = "Pairs each run with one under that project's rules.")
    @Nullable
    Path against;

    @Option(
            names = "--sweep",
            paramLabel = "NAME=FROM..TO:STEP",
            description = "Varies one parameter, as in armor=0..100:10.")
    @Nullable
    String sweep;

    @Option(
            names = "--vary",
            paramLabel = "NAME=VALUES",
            description = "Runs each value, as in weapon=axe,bow or armor=0..100:10. Repeat it for every combination.")
    List<String> vary = new ArrayList<>();

    @Option(names = "--best", paramLabel = "METRIC", description = "Ranks the variants by the most of this result.")
    @Nullable
    String best;

    @Option(names = "--least", paramLabel = "METRIC", description = "Ranks them by the least of it.")
    @Nullable
    String least;

    @Option(
            names = "--weights",
            paramLabel = "METRIC:NAMES",
            description = "What one point of each parameter is worth, as in damage:attack,haste.")
    @Nullable
    String weights;

    @Option(names = "--solve", paramLabel = "NAME=FROM..TO", description = "Finds the value that reaches --for.")
    @Nullable
    String solve;

    @Option(names = "--for", paramLabel = "METRIC=VALUE", description = "The target of --solve, such as wins=50%%.")
    @Nullable
    String target;

    @Option(
            names = "--group",
            paramLabel = "TAG",
            description = "Counts the entities with this tag as one in the meter. Repeat it for others.")
    List<String> group = new ArrayList<>();

    @Option(names = "--replay", paramLabel = "RUN", description = "Repeats one run, and prints its log.")
    @Nullable
    String replay;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core. It changes no result.")
    @Nullable
    String threads;

    @Option(
            names = "--json",
            arity = "0..1",
            fallbackValue = STANDARD_OUTPUT,
            paramLabel = "FILE",
            description = "Writes JSON to the file, or in place of the table.")
    @Nullable
    Path json;

    @Option(
            names = "--csv",
            arity = "0..1",
            fallbackValue = STANDARD_OUTPUT,
            paramLabel = "FILE",
            description = "Likewise, CSV.")
    @Nullable
    Path csv;

    @Option(
            names = "--html",
            arity = "0..1",
            fallbackValue = STANDARD_OUTPUT,
            paramLabel = "FILE",
            description = "Likewise, one page with charts.")
    @Nullable
    Path html;

    @Option(names = "--force", description = "Replaces a file even if it is not a report of that kind.")
    boolean force;

    /** What to say of a word that is no option, and follows none. */
    public static String aboutStray(String word) {
        return Names.quote(word) + " belongs to no option. "
                + (word.contains("=")
                        ? "To change a parameter, write --set " + word + "."
                        : "Put quotes around a value that has a space.");
    }

    /** @throws CantripException for a wrong value, or options that do not go together */
    SimOptions options(long seed) {
        checkTogether();
        SimOptions options = SimOptions.defaults().withSeed(seed);
        options = runs == null ? options : options.withRuns(whole("--runs", runs));
        options = threads == null ? options : options.withThreads(whole("--threads", threads));
        options = precision == null ? options : options.withPrecision(precision);
        options = sweep == null ? options : options.withSweep(sweep);
        Set<String> named = new HashSet<>();
        for (String each : set) {
            String name = name("--set", each);
            if (!named.add(name)) {
                throw new CantripException("The parameter " + Names.quote(name)
                        + " is set twice: use --compare or --vary to try several values.");
            }
            options = options.withSet(name, value(each));
        }
        for (String each : compare) {
            options = options.withCompare(name("--compare", each), value(each));
        }
        for (String each : vary) {
            options = options.withVary(each);
        }
        for (String tag : group) {
            options = options.withGroup(tag);
        }
        options = best == null ? options : options.withBest(best);
        options = least == null ? options : options.withLeast(least);
        options = weights == null ? options : options.withWeights(weights);
        return solve == null || target == null ? options : options.withSolve(solve, target);
    }

    private void checkTogether() {
        if ((solve == null) != (target == null)) {
            throw new CantripException("--solve and --for go together, as in --solve armor=0..100 --for wins=50%.");
        }
        if (sweep != null && sweep.contains(",") && !sweep.contains("..")) {
            throw new CantripException(
                    "--sweep takes a range of numbers. For a list of values, use --vary " + Names.quote(sweep) + ".");
        }
        boolean hasVariants =
                Stream.of(against, sweep, best, least, weights, solve).anyMatch(Objects::nonNull)
                        || !compare.isEmpty()
                        || !vary.isEmpty();
        if (replay != null && hasVariants) {
            throw new CantripException(
                    "--replay repeats one run of one variant: name its project, and --set its parameters.");
        }
        if (replay != null && html != null) {
            throw new CantripException("--replay has no page. It prints a table, --json or --csv.");
        }
        if (replay != null && (replayed() < 1 || replayed() > SimOptions.MOST_RUNS)) {
            throw new CantripException(
                    "Runs are numbered from 1 to " + Figures.count(SimOptions.MOST_RUNS) + ", not " + replay + ".");
        }
        if (against != null && !Files.exists(against)) {
            throw new CantripException("There is no file or folder " + Names.quote(against.toString()) + ".");
        }
        if (targets().map(file -> file.toAbsolutePath().normalize()).distinct().count()
                < targets().count()) {
            throw new CantripException(
                    "--json, --csv and --html each need a file of their own, though one may go without.");
        }
        checkWritable(json, ReportFiles.JSON);
        checkWritable(csv, ReportFiles.CSV);
        checkWritable(html, ReportFiles.HTML);
    }

    /** A long simulation must not be lost to a slip in a file's name, or in the order of words. */
    private void checkWritable(@Nullable Path target, FileKind kind) {
        if (target == null || isStandardOutput(target)) {
            return;
        }
        file(target, kind).check();
        if (!force && target.toString().toLowerCase(Locale.ROOT).matches(".*\\.[jt]s")) {
            throw new CantripException(
                    "Cannot write a report to " + Names.quote(target.toString()) + ": that is the name of a script.");
        }
    }

    OutputFile file(Path target, FileKind kind) {
        return OutputFile.of(target, kind).forced(force).makingFolders();
    }

    Stream<Path> targets() {
        return Stream.of(json, csv, html).filter(Objects::nonNull);
    }

    static boolean isStandardOutput(Path target) {
        return target.toString().equals(STANDARD_OUTPUT);
    }

    int replayed() {
        return whole("--replay", String.valueOf(replay));
    }

    /** {@code 10000}, {@code 10,000}, {@code 10_000} or {@code 1e4}. */
    private static int whole(String option, String text) {
        try {
            return new BigDecimal(text.replaceAll("(?<=\\d)[,_](?=\\d{3})", "")).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new CantripException(
                    option + " takes a whole number of up to 9 digits, not " + Names.quote(text) + ".");
        }
    }

    private static String name(String option, String assignment) {
        if (assignment.indexOf('=') < 1) {
            throw new CantripException(option + " takes NAME=VALUE, not " + Names.quote(assignment) + ".");
        }
        return assignment.substring(0, assignment.indexOf('='));
    }

    private static String value(String assignment) {
        return assignment.substring(assignment.indexOf('=') + 1);
    }
}
