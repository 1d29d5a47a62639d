package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.experiment.ChartCommands;
import dev.cantrip.repl.prompt.command.experiment.OddsCommand;
import dev.cantrip.repl.prompt.command.experiment.SimCommand;
import dev.cantrip.repl.prompt.command.experiment.TimeCommands;
import dev.cantrip.repl.prompt.command.files.EditCommand;
import dev.cantrip.repl.prompt.command.files.ExportCommand;
import dev.cantrip.repl.prompt.command.files.FileCommands;
import dev.cantrip.repl.prompt.command.files.KeepCommand;
import dev.cantrip.repl.prompt.command.files.PluginCommand;
import dev.cantrip.repl.prompt.command.inspect.ListCommand;
import dev.cantrip.repl.prompt.command.inspect.LogCommand;
import dev.cantrip.repl.prompt.command.inspect.ProfileCommand;
import dev.cantrip.repl.prompt.command.inspect.ShowCommand;
import dev.cantrip.repl.prompt.command.inspect.ViewCommand;
import dev.cantrip.repl.prompt.command.inspect.WatchCommands;
import dev.cantrip.repl.prompt.command.inspect.WhyCommand;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Watches;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.ProjectOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of commands. Any of them may be cut short, so long as only one starts that way or has first claim. */
public final class Commands {
    private static final Pattern COMMAND = Pattern.compile("\\s*:");
    private static final Map<String, String> ALIASES = Map.of("", "help", "?", "help", "exit", "quit");

    /** These win a short form that they share with other commands, so that adding one changes nobody's habits. */
    private static final Set<String> FIRST_CLAIM = Set.of(
            "help", "show", "list", "why", "advance", "play", "undo", "plot", "view", "sim", "load", "reload", "reset",
            "save", "restore", "export", "plugin", "quit");

    /** What people try that is done in another way. */
    private static final Map<String, String> DONE_OTHERWISE = Map.of(
            "clear", "Ctrl-L clears the screen.",
            "history", "Up and Ctrl-R find earlier lines.",
            "redo", "Up finds the line, to run again.",
            "seed", "To seed the random streams, call world.seed(7).",
            "test", "Run 'cantrip test' in another terminal.");

    /** Filled anew before each use, since features come and go. */
    private final List<Command> all = new ArrayList<>();

    private final Workbench bench;
    private final Refusals refusals;
    private final Command help;
    private final List<Command> unchanging;
    private final Watches watches;
    private final @Nullable SimCommand sim;
    private boolean quit;

    /** The options are those that the project was opened with, under which an exported test is tried. */
    public Commands(Workbench bench, ProjectOptions options) {
        watches = new Watches(bench);
        var time = new TimeCommands(bench);
        var files = new FileCommands(bench);
        var charts = new ChartCommands(bench);
        var watching = new WatchCommands(bench, watches);
        // It needs picocli, which a live game's host may not have.
        sim = bench.isLive() ? null : new SimCommand(bench, options);
        this.bench = bench;
        refusals = new Refusals(bench);
        help = new HelpCommand(bench.output(), bench.project().game(), all, refusals).command();
        Stream<@Nullable Command> rows = Stream.of(
                time.advance(),
                time.play(),
                time.undo(),
                new LogCommand(bench).command(),
                time.plot(),
                charts.chart(),
                charts.table(),
                new ViewCommand(bench).command(),
                new OddsCommand(bench).command(),
                sim == null ? null : sim.command(),
                watching.watch(),
                watching.unwatch(),
                new EditCommand(bench).command(),
                new KeepCommand(bench, options).command(),
                new ProfileCommand(bench, this::run).command(),
                files.load(),
                files.reload(),
                time.reset(),
                files.save(),
                files.restore(),
                new ExportCommand(bench, options).command(),
                new PluginCommand(bench).command());
        unchanging = rows.filter(Objects::nonNull).toList();
    }

    public Watches watches() {
        return watches;
    }

    private void refresh() {
        all.clear();
        all.addAll(List.of(
                help,
                new ShowCommand(bench).command(),
                new ListCommand(bench).command(),
                new WhyCommand(bench).command()));
        unchanging.stream().filter(command -> !refusals.has(command)).forEach(all::add);
        all.addAll(new FeatureCommands(bench).all());
        if (bench.isLive()) {
            // Their names are not reserved, so a feature's command comes first.
            List<Command> ofLiveGame = new LiveCommands(bench).all();
            ofLiveGame.stream().filter(command -> !isTaken(command.name())).forEach(all::add);
        }
        all.add(Command.named("quit", "", "Leave the prompt, as Ctrl-D does.", typed -> quit = true));
    }

    private boolean isTaken(String name) {
        return all.stream().anyMatch(each -> each.name().equals(name));
    }

    public static boolean isCommand(String line) {
        return COMMAND.matcher(line).lookingAt();
    }

    public void run(String line) {
        refresh();
        String[] parts = line.strip().substring(1).split("\\s+", 2);
        List<Command> found = matching(parts[0]);
        if (found.size() != 1) {
            throw unknown(parts[0], found);
        }
        Command command = found.get(0);
        var arguments = new Arguments(parts.length > 1 ? parts[1] : "", command.usage());
        if (command.parameters().isEmpty()) {
            arguments.words(0, 0);
        }
        command.action().accept(arguments);
    }

    public Completions complete(String beforeCursor) {
        refresh();
        String[] parts = beforeCursor.stripLeading().substring(1).split(" +", 2);
        if (parts.length == 1) {
            return new Completions(
                    ":" + parts[0],
                    all.stream()
                            .map(each -> new Suggestion(":" + each.name(), each.summary(), true))
                            .toList());
        }
        List<Command> found = matching(parts[0]);
        return found.size() == 1
                ? found.get(0).completer().apply(new Arguments(parts[1], ""))
                : new Completions("", List.of());
    }

    /** Whether a line that failed as JavaScript looks like a command. */
    public boolean lacksColon(String line) {
        refresh();
        String[] words = line.strip().split(" +", 2);
        String name = ALIASES.getOrDefault(words[0], words[0]);
        return isTaken(name) && (words.length == 1 || words[1].matches("[\\w./~-][\\w./~ -]*"));
    }

    /** From any thread: stops a command that works between calls into scripts. */
    public void interrupt() {
        if (sim != null) {
            sim.interrupt();
        }
    }

    public boolean hasQuit() {
        return quit;
    }

    private List<Command> matching(String typed) {
        String name = ALIASES.getOrDefault(typed, typed.toLowerCase(Locale.ROOT));
        List<Command> exact =
                all.stream().filter(each -> each.name().equals(name)).toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        List<Command> begun =
                all.stream().filter(each -> each.name().startsWith(name)).toList();
        List<Command> first =
                begun.stream().filter(each -> FIRST_CLAIM.contains(each.name())).toList();
        return first.size() == 1 ? first : begun;
    }

    private CantripException unknown(String typed, List<Command> candidates) {
        String quoted = Names.quote(":" + typed);
        if (!candidates.isEmpty()) {
            List<String> names =
                    candidates.stream().map(each -> ":" + each.name()).toList();
            return new CantripException(quoted + " could be " + String.join(" or ", names) + ".");
        }
        return new CantripException(
                refusals.reasonFor(typed).orElseGet(() -> "There is no command " + quoted + ". " + hintFor(typed)));
    }

    private String hintFor(String unknown) {
        return Optional.ofNullable(DONE_OTHERWISE.get(unknown))
                .or(() -> Names.nearest(unknown, all.stream().map(Command::name).toList())
                        .map(name -> "Did you mean ':" + name + "'?"))
                .orElse(":help lists them.");
    }
}
