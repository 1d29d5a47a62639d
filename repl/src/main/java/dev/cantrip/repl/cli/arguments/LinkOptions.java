package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.Names;
import dev.cantrip.net.NetOptions;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that a server and a client both take. */
public final class LinkOptions {
    public static final String TOKEN_VARIABLE = "CANTRIP_TOKEN";

    @Option(
            names = "--token",
            paramLabel = "TEXT",
            description = "The secret that clients must give. Default: " + TOKEN_VARIABLE
                    + " from the environment, which keeps it out of the process list.")
    @Nullable
    String token;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "How long the other side may stay silent. Default: 10.")
    @Nullable
    Duration timeout;

    static final class Seconds implements ITypeConverter<Duration> {
        /** The other side sends a keep-alive each second, whatever this side's timeout is. */
        private static final int SHORTEST = 2;

        @Override
        public Duration convert(String text) {
            return seconds("The timeout", text, SHORTEST);
        }
    }

    public static final class Grace implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return seconds("The grace period", text, 0);
        }
    }

    private static Duration seconds(String what, String text, int shortest) {
        return Duration.ofSeconds(Digits.whole(text, shortest, 999_999)
                .orElseThrow(() -> new TypeConversionException(what + " is a whole number of seconds from " + shortest
                        + " to 999999, not " + Names.quote(text) + ".")));
    }

    /** The token is that of {@code --token}, else the join string's unless that is empty, else the environment's. */
    public NetOptions options(String joinToken) {
        String usual = joinToken.isEmpty() ? Objects.requireNonNullElse(System.getenv(TOKEN_VARIABLE), "") : joinToken;
        NetOptions options = NetOptions.defaults().withToken(token != null ? token : usual);
        return timeout == null ? options : options.withTimeout(timeout);
    }
}
