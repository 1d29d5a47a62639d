package dev.cantrip.repl.cli;

import dev.cantrip.net.NetOptions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The secret that a server asks for and a client gives. */
final class Token {
    static final String VARIABLE = "CANTRIP_TOKEN";

    @Option(
            names = "--token",
            paramLabel = "TEXT",
            description = "The secret that clients must give. Default: " + VARIABLE
                    + " from the environment, which keeps it out of the process list.")
    @Nullable
    String given;

    NetOptions options() {
        return NetOptions.defaults()
                .token(given != null ? given : Objects.requireNonNullElse(System.getenv(VARIABLE), ""));
    }
}
