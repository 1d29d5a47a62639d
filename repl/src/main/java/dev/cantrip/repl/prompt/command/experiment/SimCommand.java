package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Lab;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.Simulation;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.sim.Sim;
import dev.cantrip.repl.sim.SimArguments;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Scenario;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** {@code :sim}: the balance lab, on the rules as they stand at the prompt. */
public final class SimCommand implements Sim.Outlet {
    private final Workbench bench;
    private final ProjectOptions options;
    private final List<PluginInfo> pluginsAtStart;
    private volatile @Nullable Simulation running;

    public SimCommand(Workbench bench, ProjectOptions options) {
        this.bench = bench;
        this.options = options;
        pluginsAtStart = bench.project().plugins().list();
    }

    public Command command() {
        return Command.named("sim", "SCENARIO [OPTIONS]", "Repeat a scenario, and report its results.", this::simulate)
                .explained(
                        "It uses the rules as they stand here, and leaves the world as it was. It runs on every core, or on one"
                                + " if rules were typed here. The options are those of 'cantrip sim': --runs, --precision, --set,"
                                + " --compare, --against, --sweep, --vary, --best, --least, --weights, --solve, --for, --group,"
                                + " --replay, --threads, --json, --csv, --html and --force. 'cantrip sim --help' explains each.",
                        ":sim duel --runs 100")
                .completing(this::complete);
    }

    /** From any thread. */
    public void interrupt() {
        Simulation simulation = running;
        if (simulation != null) {
            simulation.stop();
        }
    }

    private void simulate(Arguments typed) {
        List<String> words = typed.words();
        if (words.isEmpty() || words.get(0).startsWith("-")) {
            throw new CantripException(typed.misuse().sentence()
                    + (scenarios().isEmpty() ? "" : ". The scenarios are " + String.join(", ", scenarios()) + "."));
        }
        try (var sim = new Sim(parse(words.subList(1, words.size())), this);
                Lab lab = open()) {
            SimOptions given = sim.options(bench.world().seed());
            sim.openOther(options).forEach(warning -> remark(Style.WARNING, warning));
            Simulation simulation = sim.prepare(lab, words.get(0), given);
            running = simulation;
            sim.run(simulation);
        } finally {
            running = null;
        }
    }

    /** A plugin that was changed here may not be one that the project's files would load. */
    private Lab open() {
        Project project = bench.project();
        return project.plugins().list().equals(pluginsAtStart) ? Lab.on(project, options) : Lab.in(project.game());
    }

    private static SimArguments parse(List<String> words) {
        var arguments = new SimArguments();
        CommandLine parser = new CommandLine(arguments).setExpandAtFiles(false);
        try {
            parser.parseArgs(words.toArray(String[]::new));
        } catch (CommandLine.UnmatchedArgumentException e) {
            throw unmatched(e.getUnmatched().get(0), parser);
        } catch (CommandLine.ParameterException e) {
            throw new CantripException(e.getMessage() + ".");
        }
        return arguments;
    }

    private static CantripException unmatched(String word, CommandLine parser) {
        if (word.startsWith("-")) {
            return Names.unknown(
                    ":sim has no option",
                    word.split("=", 2)[0],
                    parser.getCommandSpec().optionsMap().keySet());
        }
        return new CantripException(SimArguments.aboutStray(word));
    }

    private List<String> scenarios() {
        return bench.world().registry().names(Scenario.KIND);
    }

    private Completions complete(Arguments typed) {
        List<String> words = typed.finished();
        if (words.isEmpty()) {
            return typed.offerWords(scenarios().stream().map(name -> new Suggestion(name, "scenario")));
        }
        if (List.of("--set", "--compare", "--sweep", "--vary", "--solve").contains(words.get(words.size() - 1))) {
            return typed.offer(bench.world().registry().find(Scenario.KIND, words.get(0)).stream()
                    .flatMap(scenario -> scenario.params().entrySet().stream())
                    .map(param -> new Suggestion(param.getKey() + "=", Figures.params(Map.ofEntries(param)))));
        }
        List<OptionSpec> known =
                new CommandLine(new SimArguments()).getCommandSpec().options();
        return typed.offerWords(known.stream().map(option -> new Suggestion(option.names()[0], option.paramLabel())));
    }

    @Override
    public void result(List<Text> lines) {
        bench.output().print(lines);
    }

    @Override
    public void remark(Style style, String text) {
        bench.output().complain(Text.lines(style, text));
    }
}
