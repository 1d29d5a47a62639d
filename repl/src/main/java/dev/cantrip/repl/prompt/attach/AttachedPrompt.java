package dev.cantrip.repl.prompt.attach;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.repl.prompt.attach.SocketFolder.Running;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.console.Console.Input;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The user's side of {@code cantrip attach}: it finds the game, sends it each input, and shows what comes back. */
public final class AttachedPrompt {
    static final String STOPPED = "The game has stopped.";
    static final int LONGEST_INPUT = 1_000_000;

    /** All that a game is told of the user's environment. */
    private static final List<String> VARIABLES = List.of("VISUAL", "EDITOR");

    private final SocketFolder sockets;
    private final Running running;
    private boolean failed;

    private AttachedPrompt(SocketFolder sockets, Running running) {
        this.sockets = sockets;
        this.running = running;
    }

    /**
     * Finds the one game that is meant.
     *
     * @param projects the folders that it may be of, the likeliest first; none for any
     * @param pid its process, or empty for any
     */
    public static AttachedPrompt find(SocketFolder sockets, List<Path> projects, String pid) {
        List<Running> all = sockets.running();
        if (all.isEmpty()) {
            sockets.removeIfEmpty();
        }
        List<Running> ofProcess = all.stream()
                .filter(game -> pid.isEmpty() || game.pid().equals(pid))
                .toList();
        List<Running> meant = projects.stream()
                .map(SocketFolder::keyOf)
                .map(key -> ofProcess.stream()
                        .filter(game -> game.key().equals(key))
                        .toList())
                .filter(games -> !games.isEmpty())
                .findFirst()
                .orElse(projects.isEmpty() ? ofProcess : List.of());
        if (meant.size() == 1) {
            return new AttachedPrompt(sockets, meant.get(0));
        }
        if (meant.size() > 1) {
            throw new CantripException(
                    projects.isEmpty()
                            ? "That process runs several projects. Name the one that you mean."
                            : "That project is running more than once. Choose with " + choices(meant) + ".");
        }
        String what = projects.isEmpty()
                ? "No game of yours is running"
                : "No game of yours is running "
                        + Names.quote(
                                projects.get(0).toAbsolutePath().normalize().toString());
        throw new CantripException(what + (pid.isEmpty() ? ". " : " in process " + pid + ". ")
                + "Start one with 'cantrip serve', or have your own server call LivePrompt.open(project)."
                + (all.isEmpty() ? "" : " For another that is running, give just " + choices(all) + "."));
    }

    private static String choices(List<Running> games) {
        return games.stream().map(game -> "--pid " + game.pid()).distinct().collect(Collectors.joining(" or "));
    }

    /**
     * Runs until the input ends, and returns the exit status: 1 if a piped line failed.
     *
     * @throws CantripException if the game refuses the prompt, or stops
     */
    public int run(Console console, Duration timeLimit, boolean debug) {
        try (console) {
            var link = new Link(sockets.connect(running));
            try {
                var game = new RemoteGame(link, console);
                console.attach(game);
                link.start(game);
                if (request(console, game, Kind.HELLO, hello(console, timeLimit, debug))
                        .isEmpty()) {
                    return 1;
                }
                boolean goesOn = true;
                while (goesOn) {
                    goesOn = console.read()
                            .map(input -> run(input, console, game))
                            .orElse(false);
                }
                return failed && !console.isInteractive() ? 1 : 0;
            } finally {
                link.close();
            }
        }
    }

    private static Object[] hello(Console console, Duration timeLimit, boolean debug) {
        var parts = new ArrayList<Object>(List.of(
                Message.VERSION,
                console.folder().toAbsolutePath(),
                console.isInteractive(),
                debug,
                timeLimit.toMillis()));
        VARIABLES.forEach(
                name -> parts.addAll(List.of(name, console.environment().getOrDefault(name, ""))));
        return parts.toArray();
    }

    /** Tells whether to read another. */
    private boolean run(Input input, Console console, RemoteGame game) {
        if (input.text().length() > LONGEST_INPUT) {
            failed = true;
            say(console, Style.BAD, "An input can have at most 1,000,000 characters. Use :load for a script file.");
        } else if (!input.text().isBlank()) {
            Optional<Message> answer = request(console, game, Kind.LINE, input.text(), input.line(), console.width());
            failed |= answer.map(given -> given.flag(0)).orElse(true);
            return answer.map(given -> given.flag(1)).orElse(true);
        }
        return true;
    }

    private static Optional<Message> request(Console console, RemoteGame game, Kind kind, Object... parts) {
        var answer = new AtomicReference<@Nullable Message>();
        console.interruptibly(() -> game.request(kind, parts).ifPresent(answer::set));
        Optional<Message> given = Optional.ofNullable(answer.get());
        if (given.isEmpty()) {
            say(console, Style.WARNING, "Stopped, before the game had begun it.");
        }
        return given;
    }

    private static void say(Console console, Style style, String sentence) {
        console.complain(List.of(Text.of(style, sentence).indented()));
    }
}
