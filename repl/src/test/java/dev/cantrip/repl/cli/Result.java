package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.terminal.Palette;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** How a command ended, and what it printed. */
record Result(int status, String out, String err) {
    /** Runs {@code cantrip} in this JVM. Arguments are strings or paths. */
    static Result ofCantrip(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        var output = new Output(new PrintWriter(out), Palette.PLAIN, new PrintWriter(err), Palette.PLAIN);
        var installation = new Installation(Shell.DIST, Shell.CHECKOUT.resolve("scripts"), "cantrip", "1.2.3");
        int status = new Cli(installation, output)
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    /** Asserts the status, and returns this. */
    Result exited(int expected) {
        assertThat(status).as("the exit status, after:%n%s%s", out, err).isEqualTo(expected);
        return this;
    }
}
