package dev.cantrip.repl.prompt;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Reads and runs lines until the input ends, and meanwhile follows the files or the server. */
final class Loop {
    private final Console console;
    private final Workbench bench;
    private final Project project;
    private final Lines lines;
    private String shownStatus = "";

    Loop(Console console, Workbench bench, Commands commands, boolean debug) {
        this.console = console;
        this.bench = bench;
        this.project = bench.project();
        lines = new Lines(bench, commands, console::interruptibly, debug);
    }

    /** The first line is run as if typed, unless the project fails to start. */
    int run(List<Text> banner, String firstLine) {
        // Making room for the status line scrolls the screen, which would cost the banner its first line.
        console.show(promptText(), Text.of(Style.NAME, project.name()));
        console.print(banner);
        lines.attempt(bench.worlds()::start);
        bench.server()
                .ifPresentOrElse(this::pollSoon, () -> project.watch(() -> console.post(this::reloadWhatWasSaved)));
        boolean goesOn = lines.failures() > 0 || lines.run(new Input(firstLine, 0));
        while (goesOn) {
            show();
            goesOn = console.read().map(lines::run).orElse(false);
        }
        bench.server().ifPresent(server -> lines.attempt(server::awaitAnswers));
        return console.isInteractive() || lines.failures() == 0 ? 0 : 1;
    }

    private void reloadWhatWasSaved() {
        lines.reload(project::poll);
        show();
    }

    /** Each poll posts the next, so none pile up behind a long line. */
    private void pollSoon(ServerConnection server) {
        CompletableFuture.delayedExecutor(ServerConnection.POLL_MILLIS, TimeUnit.MILLISECONDS, console::post)
                .execute(() -> {
                    lines.attempt(server::poll);
                    if (!bench.status().line().toString().equals(shownStatus)) {
                        show();
                    }
                    pollSoon(server);
                });
    }

    private void show() {
        Text status = bench.status().line();
        shownStatus = status.toString();
        console.show(promptText(), status);
    }

    private String promptText() {
        return bench.status().time() + "> ";
    }
}
