package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.Client;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.repl.cli.arguments.Addresses;
import dev.cantrip.repl.cli.arguments.Digits;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.arguments.LinkOptions;
import dev.cantrip.repl.cli.multiplayer.LaggedConnection;
import dev.cantrip.repl.cli.process.NettyLog;
import dev.cantrip.repl.prompt.Prompt;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.multiplayer.MemoryFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "connect",
        description = {
            "Joins a server, and opens a prompt on its world, where 'me' is your entity.",
            "The exit status is 1 if the server refuses you, or is lost for longer than its grace period."
        })
final class ConnectCommand implements Callable<Integer> {
    /** Well within the time after which either side takes the other for silent. */
    private static final int MOST_LAG_MILLIS = 5000;

    private final Cli cli;
    private @Nullable TcpConnection connection;

    @Parameters(
            index = "0",
            paramLabel = "HOST:PORT|JOIN",
            converter = Addresses.OfServer.class,
            description = "The address or the join string that 'serve' printed.")
    ServerAddress server = new ServerAddress("", 0, false, "", "");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PROJECT",
            converter = ExistingPath.class,
            description = "Your copy of the server's project. " + PromptArgument.DEFAULT)
    @Nullable
    Path project;

    @Option(names = "--name", paramLabel = "NAME", description = "Your player's name. Default: the server picks one.")
    String name = "";

    @Mixin
    LinkOptions link = new LinkOptions();

    @Option(
            names = "--lag",
            paramLabel = "MS",
            converter = Lag.class,
            description = "Adds that many milliseconds to each round trip, to show what is predicted.")
    Duration lag = Duration.ZERO;

    @Option(names = "--play", description = "Starts with the keyboard as your input. Esc leaves it for the prompt.")
    boolean play;

    @Option(
            names = "--accept-rules",
            description =
                    "Runs the server's scripts and data wherever yours differ. They stay in memory, and no jar is taken.")
    boolean acceptRules;

    static final class Lag implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Duration.ofMillis(Digits.whole(text, 0, MOST_LAG_MILLIS)
                    .orElseThrow(
                            () -> new TypeConversionException("The lag is a whole number of milliseconds from 0 to "
                                    + MOST_LAG_MILLIS + ", not " + Names.quote(text) + ".")));
        }
    }

    ConnectCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        NettyLog.silence();
        boolean hasNoCopy = acceptRules && project == null && !ProjectFiles.isProject(Path.of(""));
        try (MemoryFolder empty = hasNoCopy ? MemoryFolder.empty() : null) {
            Prompt prompt = Prompt.on(empty != null ? empty.path() : cli.projectOrArena(project), cli.projectOptions())
                    .debug(cli.debug)
                    .joining(this::join);
            return play ? prompt.play() : prompt.run();
        } finally {
            if (connection != null) {
                connection.closeAndWait();
            }
        }
    }

    private Client join(Project opened) {
        if (!acceptRules && !opened.mistakes().isEmpty()) {
            throw CantripException.of(opened.mistakes());
        }
        TcpConnection tcp = TcpConnection.open(server);
        connection = tcp;
        return opened.join(
                lag.isZero() ? tcp : new LaggedConnection(tcp, lag, System::nanoTime),
                name,
                link.options(server.token()).withAcceptRules(acceptRules));
    }
}
