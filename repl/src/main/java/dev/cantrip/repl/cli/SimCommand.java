package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Lab;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.Simulation;
import dev.cantrip.lab.spark.Master;
import dev.cantrip.lab.spark.Spark;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.process.Handover;
import dev.cantrip.repl.cli.process.Jvm;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.sim.Sim;
import dev.cantrip.repl.sim.SimArguments;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.script.Jit;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "sim",
        customSynopsis = "cantrip sim [PROJECT] SCENARIO [OPTIONS]",
        description = "Repeats a scenario, and reports each result's mean with its 95%% interval.")
final class SimCommand implements Callable<Integer>, Sim.Outlet {
    private final Cli cli;
    private final Handover handover = new Handover();
    private boolean decided;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A folder with a main.js or main.ts, or one script. Default: the current folder.")
    @Nullable
    String first;

    @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "The name given to scenario().")
    @Nullable
    String second;

    @Mixin
    SimArguments arguments = new SimArguments();

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description =
                    "Runs on Spark, such as 'local[*]' or spark://HOST:7077. It needs SPARK_HOME, and changes no result.")
    @Nullable
    String master;

    @Mixin
    final ToolOptions tools = new ToolOptions();

    SimCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        checkForStrayWord();
        // A lone word is a scenario where there is a project to look for it in.
        boolean namesProject =
                second != null || (first != null && (first.equals(".") || !ProjectFiles.isProject(Cli.HERE)));
        Path project = namesProject ? checked(() -> new ExistingPath().convert(String.valueOf(first))) : Cli.HERE;
        String scenario = namesProject ? second : first;
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        if (tools.inspects() && !command.getParseResult().hasMatchedOption("--replay")) {
            throw new ParameterException(
                    command, "--inspect follows one run: name it with --replay, as in --replay 1.");
        }
        if (master != null && tools.profile) {
            throw new ParameterException(command, "--profile times this machine's threads: leave out --spark.");
        }
        try (tools) {
            return simulate(project, scenario);
        } catch (Handover.Wanted wanted) {
            return Handover.run(
                    wanted,
                    Main.class,
                    Objects.requireNonNull(spec)
                            .root()
                            .commandLine()
                            .getParseResult()
                            .originalArgs(),
                    cli.installation(),
                    cli.ctrlC());
        }
    }

    private int simulate(Path project, @Nullable String scenario) {
        try (var sim = new Sim(arguments, this)) {
            SimOptions options = checked(() -> sim.options(cli.seed));
            Optional<Spark> spark =
                    Optional.ofNullable(master).map(url -> new Spark(checked(() -> new Master(url)), System.getenv()));
            ProjectOptions watched = tools.projectOptions(cli);
            try (Lab lab = Lab.open(project, watched)) {
                List<String> warnings = new ArrayList<>(lab.warnings());
                warnings.addAll(sim.openOther(watched));
                cli.output().warn(Handover.IS_LATER_JVM ? List.of() : warnings);
                Simulation simulation = checked(() -> sim.prepare(lab, required(scenario, lab), options));
                cli.ctrlC().stops(simulation::stop);
                spark.ifPresent(found -> sim.moveTo(found, project, required(scenario, lab), watched));
                return sim.run(simulation) ? Cli.OK : Cli.FAILED;
            }
        }
    }

    /** In {@code sim duel armor=5}, the extra word would be taken for the scenario, and the scenario for a missing project. */
    private void checkForStrayWord() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        if (first == null || second == null || new File(first).exists()) {
            return;
        }
        List<String> words = command.getParseResult().originalArgs();
        if (second.contains("=") || words.lastIndexOf(second) > words.indexOf(first) + 1) {
            throw new ParameterException(
                    command,
                    "There is no project " + Names.quote(first) + ". If that is the scenario, then "
                            + SimArguments.aboutStray(second));
        }
    }

    private static String required(@Nullable String scenario, Lab lab) {
        if (scenario == null) {
            throw new CantripException("cantrip sim needs a scenario"
                    + (lab.scenarios().isEmpty()
                            ? ", and the project has none. Define one with scenario(name, run)."
                            : ": " + String.join(", ", lab.scenarios()) + "."));
        }
        return scenario;
    }

    /** Runs a step whose failure means a wrong call, with exit status 2, and not a mistake in the rules. */
    private <T> T checked(Supplier<T> step) {
        try {
            return step.get();
        } catch (CantripException | TypeConversionException e) {
            throw new ParameterException(Objects.requireNonNull(spec).commandLine(), e.getMessage(), e);
        }
    }

    @Override
    public Optional<String> paced(double seconds, double left) {
        if (decided || master != null || cli.noJit || tools.profile || Jit.isOn()) {
            return Optional.empty();
        }
        Handover.Compiler better = handover.better(seconds, left).orElse(null);
        if (better == null || cli.ctrlC().wasPressed()) {
            return Optional.empty();
        }
        Optional<String> obstacle = Jvm.obstacle(cli.installation());
        if (obstacle.isEmpty() || handover.isQuick()) {
            throw new Handover.Wanted(obstacle.isEmpty() ? better : Handover.Compiler.OPTIMISER);
        }
        decided = true;
        return obstacle.map(why -> "This will take a while. It would end sooner with the JIT, but " + why + ".");
    }

    @Override
    public void result(List<Text> lines) {
        Output output = cli.output();
        lines.forEach(line -> output.out().print(output.outPalette().paint(line) + System.lineSeparator()));
        if (output.out().checkError()) {
            throw new CantripException("The report could not be written to standard output.");
        }
    }

    @Override
    public void remark(Style style, String text) {
        cli.output().remark(style, text);
    }
}
