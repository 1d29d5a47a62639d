package dev.cantrip.repl.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Commands;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.Update;
import dev.cantrip.world.calls.Heap;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Reads, runs and reports until the input ends. No failure of a line gets past it, but the loss of a server does. */
final class Loop {

    private static final char UNDECODABLE = '\uFFFD';

    private final Console console;
    private final Workbench bench;
    private final Project project;
    private final Output output;
    private final Commands commands;
    private final boolean debug;
    private int failures;
    private String shownStatus = "";

    Loop(Console console, Workbench bench, Commands commands, boolean debug) {
        this.console = console;
        this.bench = bench;
        this.project = bench.project();
        this.output = bench.output();
        this.commands = commands;
        this.debug = debug;
    }

    /** The first line is run as if typed, unless the project fails to start. */
    int run(List<Text> banner, String firstLine) {
        // Making room for the status line scrolls the screen, which would cost the banner its first line.
        console.show(promptText(), Text.of(Style.NAME, project.name()));
        console.print(banner);
        attempt(Input.NONE, bench::start);
        bench.server()
                .ifPresentOrElse(this::pollSoon, () -> project.watch(() -> console.post(this::reloadWhatWasSaved)));
        if (failures == 0) {
            runParts(new Input(firstLine, 0));
        }
        while (!commands.hasQuit()) {
            show();
            Optional<Input> input = console.read();
            if (input.isEmpty()) {
                break;
            }
            if (input.get().line() > 0 && !isUtf8(input.get())) {
                return 1;
            }
            runParts(input.get());
        }
        bench.server().ifPresent(server -> attempt(Input.NONE, server::awaitAnswers));
        return console.isInteractive() || failures == 0 ? 0 : 1;
    }

    private boolean isUtf8(Input input) {
        if (input.text().indexOf(UNDECODABLE) < 0 && input.text().indexOf('\0') < 0) {
            return true;
        }
        var mistake = new CantripException("The input is not UTF-8. Convert it, or use :load for a script file.");
        output.complain(Reports.mistakes(mistake, input, bench.transcript()));
        return false;
    }

    private void runParts(Input input) {
        int failuresBefore = failures;
        for (Input part : PasteSplitter.split(input, project)) {
            if (failures == failuresBefore && !commands.hasQuit()) {
                attempt(part, () -> runPart(part.text()));
            }
        }
        if (!input.text().isBlank() && !commands.hasQuit()) {
            attempt(Input.NONE, bench.watches()::show);
        }
    }

    private void runPart(String text) {
        if (Commands.isCommand(text)) {
            commands.run(text);
            return;
        }
        try {
            bench.evaluate(text);
        } catch (CantripException e) {
            throw commands.lacksColon(text)
                    ? new CantripException("Commands start with a colon: try :" + text.strip())
                    : e;
        }
    }

    private void reloadWhatWasSaved() {
        var reloaded = new AtomicBoolean();
        attempt(
                Input.NONE,
                () -> bench.update("Reloaded", () -> {
                    Optional<Update> update = project.poll();
                    reloaded.set(update.filter(Update::ok).isPresent());
                    return update;
                }));
        if (reloaded.get()) {
            attempt(Input.NONE, bench.watches()::show);
        }
        show();
    }

    /** Each poll posts the next, so none pile up behind a long line. */
    private void pollSoon(ServerConnection server) {
        CompletableFuture.delayedExecutor(ServerConnection.POLL_MILLIS, TimeUnit.MILLISECONDS, console::post)
                .execute(() -> {
                    attempt(Input.NONE, server::poll);
                    if (!status().toString().equals(shownStatus)) {
                        show();
                    }
                    pollSoon(server);
                });
    }

    private void show() {
        Text status = status();
        shownStatus = status.toString();
        console.show(promptText(), status);
    }

    private void attempt(Input input, Runnable work) {
        try {
            console.interruptibly(work);
        } catch (ServerConnection.Lost e) {
            throw e;
        } catch (CantripException e) {
            fail(e, Reports.mistakes(e, input, bench.transcript()));
        } catch (StoppedException e) {
            fail(e, List.of(Text.of(Style.WARNING, "Stopped.")));
        } catch (OutOfMemoryError e) {
            fail(e, List.of(Text.of(Style.BAD, "The line ran out of memory. " + Heap.advice())));
        } catch (RuntimeException | StackOverflowError e) {
            fail(e, Text.lines(Style.BAD, "Cantrip itself failed: " + e + (debug ? "" : "\n--debug shows where.")));
        }
    }

    private void fail(Throwable failure, List<Text> report) {
        failures++;
        output.complain(report);
        output.complain(Text.lines(Style.FAINT, bench.takeAftermath()));
        if (debug) {
            var trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            output.complain(Text.lines(Style.FAINT, trace.toString()));
        }
    }

    private String promptText() {
        return Figures.seconds(time()) + "> ";
    }

    /** A client's clock runs on by itself, so its fractions would only flicker. */
    private double time() {
        return bench.server().isPresent()
                ? Math.floor(bench.world().time())
                : bench.world().time();
    }

    private Text status() {
        String facts = String.join(
                "  ·  ",
                "",
                Figures.seconds(time()),
                bench.standing(),
                Figures.count(bench.world().entityCount(), "entity"));
        Text status = Text.of(Style.NAME, project.name()).and(Style.FAINT, facts);
        return project.mistakes().isEmpty()
                ? status
                : status.and(Style.FAINT, "  ·  ").and(Style.BAD, "the last edit did not load");
    }
}
