package dev.cantrip.repl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.terminal.Palette;
import dev.cantrip.script.ScriptEngine;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The process: runs one command on the game's thread, and exits with its status. */
public final class Main {
    /** An interpreted script overflows the default stack at a depth of about 600. */
    private static final long STACK_BYTES = 64L << 20;

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        // JDK 17 would otherwise follow the locale, and print an explanation's arrows as question marks.
        System.setOut(utf8(FileDescriptor.out));
        System.setErr(utf8(FileDescriptor.err));
        // GraalJS warns at length if it has no home to unpack a native library in. Only its JIT needs that.
        System.setProperty("polyglotimpl.AttachLibraryFailureAction", "ignore");
        if (Cli.mayRunScripts(List.of(arguments))) {
            // GraalJS takes longer to load than the command line takes to read, so the two go side by side.
            var loading = new Thread(ScriptEngine::preload, "preload");
            loading.setDaemon(true);
            loading.start();
        }
        var output = new Output(
                new PrintWriter(System.out, true, UTF_8),
                Palette.forStandardOutput(),
                new PrintWriter(System.err, true, UTF_8),
                Palette.forStandardError());
        var cli = new Cli(Installation.ofThisProcess(), output);
        var status = new AtomicInteger(Cli.FAILED);
        var game = new Thread(null, () -> status.set(cli.execute(arguments)), "game", STACK_BYTES);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cli.ctrlC().stopAndAwait(game), "ctrl-c"));
        game.setUncaughtExceptionHandler((thread, failure) -> cli.report(failure));
        game.start();
        game.join();
        System.exit(status.get());
    }

    private static PrintStream utf8(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor), true, UTF_8);
    }
}
