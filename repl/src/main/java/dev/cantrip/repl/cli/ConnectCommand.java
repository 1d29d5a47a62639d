package dev.cantrip.repl.cli;

import dev.cantrip.error.Names;
import dev.cantrip.net.Client;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.repl.prompt.Prompt;
import dev.cantrip.runtime.Project;
import java.net.InetSocketAddress;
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
            "The exit status is 1 if the server refuses you or is lost."
        })
final class ConnectCommand implements Callable<Integer> {
    /** Well within the time after which either side takes the other for silent. */
    private static final int MOST_LAG_MILLIS = 5000;

    private final Cli cli;
    private @Nullable TcpConnection connection;

    @Parameters(
            index = "0",
            paramLabel = "HOST:PORT",
            converter = Addresses.HostAndPort.class,
            description = "The address that 'serve' printed.")
    InetSocketAddress server = InetSocketAddress.createUnresolved("", 0);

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

    static final class Lag implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("\\d{1,4}") || Integer.parseInt(text) > MOST_LAG_MILLIS) {
                throw new TypeConversionException("The lag is a whole number of milliseconds from 0 to "
                        + MOST_LAG_MILLIS + ", not " + Names.quote(text) + ".");
            }
            return Duration.ofMillis(Integer.parseInt(text));
        }
    }

    ConnectCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        NettyLog.silence();
        Prompt prompt = Prompt.on(cli.projectOrArena(project), cli.projectOptions())
                .debug(cli.debug)
                .joining(this::join);
        try {
            return play ? prompt.play() : prompt.run();
        } finally {
            if (connection != null) {
                connection.closeAndWait();
            }
        }
    }

    private Client join(Project opened) {
        TcpConnection tcp = TcpConnection.open(new InetSocketAddress(server.getHostString(), server.getPort()));
        connection = tcp;
        return opened.join(lag.isZero() ? tcp : new Lagged(tcp, lag, System::nanoTime), name, link.options());
    }
}
