package dev.cantrip.repl.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.Evaluator;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Update;
import dev.cantrip.world.calls.Heap;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs one user's inputs, and reports on them. No failure of a line gets past it, but the loss of a server does. */
public final class Lines {
    private static final char UNDECODABLE = '\uFFFD';

    private final Workbench bench;
    private final Output output;
    private final Commands commands;
    private final Consumer<Runnable> interruptibly;
    private final boolean debug;
    private int failures;

    /** @param interruptibly runs work that Ctrl-C should stop */
    public Lines(Workbench bench, Commands commands, Consumer<Runnable> interruptibly, boolean debug) {
        this.bench = bench;
        this.output = bench.output();
        this.commands = commands;
        this.interruptibly = interruptibly;
        this.debug = debug;
    }

    /** How many there have been. */
    public int failures() {
        return failures;
    }

    /** Returns false if no more should be read: the user has quit, or piped in something that is not text. */
    public boolean run(Input input) {
        if (input.line() > 0
                && (input.text().indexOf(UNDECODABLE) >= 0 || input.text().indexOf('\0') >= 0)) {
            var mistake = new CantripException("The input is not UTF-8. Convert it, or use :load for a script file.");
            failures++;
            output.complain(Reports.mistakes(mistake, input, bench.transcript()));
            return false;
        }
        int failuresBefore = failures;
        for (Input part : PasteSplitter.split(input, bench.project())) {
            if (failures == failuresBefore && !commands.hasQuit()) {
                attempt(part, () -> runPart(part.text()));
            }
        }
        if (!input.text().isBlank() && !commands.hasQuit()) {
            attempt(commands.watches()::show);
        }
        return !commands.hasQuit();
    }

    private void runPart(String text) {
        if (Commands.isCommand(text)) {
            commands.run(text);
            return;
        }
        try {
            new Evaluator(bench).evaluate(text);
        } catch (CantripException e) {
            throw new Slips(bench, commands).explain(text, e);
        }
    }

    /** Reports a reload that the user did not type, if the action gives one. */
    public void reload(Supplier<Optional<Update>> action) {
        var reloaded = new AtomicBoolean();
        attempt(() -> bench.reloads().run("Reloaded", () -> {
            Optional<Update> update = action.get();
            reloaded.set(update.filter(Update::ok).isPresent());
            return update;
        }));
        if (reloaded.get()) {
            attempt(commands.watches()::show);
        }
    }

    /** For work that is no line's. */
    public void attempt(Runnable work) {
        attempt(Input.NONE, work);
    }

    private void attempt(Input input, Runnable work) {
        try {
            interruptibly.accept(work);
        } catch (ServerConnection.Lost e) {
            throw e;
        } catch (CantripException e) {
            fail(e, Reports.mistakes(e, input, bench.transcript()));
        } catch (StoppedException e) {
            fail(e, List.of(Text.of(Style.WARNING, "Stopped.")));
        } catch (OutOfMemoryError e) {
            fail(e, List.of(Text.of(Style.BAD, "The line ran out of memory. " + Heap.advice())));
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            fail(e, Text.lines(Style.BAD, "Cantrip itself failed: " + e + (debug ? "" : "\n--debug shows where.")));
        }
    }

    private void fail(Throwable failure, List<Text> report) {
        failures++;
        output.complain(report);
        output.complain(Text.lines(Style.FAINT, bench.transactions().takeAftermath()));
        if (debug) {
            var trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            output.complain(Text.lines(Style.FAINT, trace.toString()));
        }
    }
}
