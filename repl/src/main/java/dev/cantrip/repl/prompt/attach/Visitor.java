package dev.cantrip.repl.prompt.attach;

import dev.cantrip.repl.prompt.Banner;
import dev.cantrip.repl.prompt.Hints;
import dev.cantrip.repl.prompt.Lines;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** One attached user, on the game's thread: their lines, their watches and their listeners. */
final class Visitor {
    /** The part of a hello at which the names and values of variables begin. */
    private static final int VARIABLES = 5;

    final Caller caller;
    final Outbox outbox;
    final Path folder;
    final Map<String, String> environment = new HashMap<>();
    int width;

    private final Workbench bench;
    private final Project project;
    private final SharedDisplay display;
    private final boolean interactive;
    private final Supervision supervision;
    private final Hints hints;
    private final Lines lines;

    Visitor(Caller caller, Message hello, Workbench bench, SharedDisplay display) {
        this.caller = caller;
        this.bench = bench;
        this.display = display;
        project = bench.project();
        outbox = new Outbox(caller.link);
        folder = Path.of(hello.text(1));
        interactive = hello.flag(2);
        supervision = new Supervision(bench, outbox, Duration.ofMillis(hello.whole(4)), this::withDisplay);
        for (int part = VARIABLES; part < hello.parts().size(); part += 2) {
            environment.put(hello.text(part), hello.text(part + 1));
        }
        var commands = new Commands(bench, project.options());
        hints = new Hints(bench, commands);
        lines = new Lines(bench, commands, work -> caller.interruptibly(work, hints::interrupt), hello.flag(3));
    }

    void answer(Message request) {
        List<String> answer = inTurn(() -> switch (request.kind()) {
            case HELLO -> welcome();
            case LINE -> run(request);
            case IS_COMPLETE -> List.of(String.valueOf(hints.isComplete(request.text(0))));
            case COMPLETE -> parts(hints.complete(request.text(0)));
            default -> throw new IllegalArgumentException(request.kind() + " is no request");
        });
        caller.link.send(new Message(Kind.ANSWER, request.number(), answer));
    }

    private <T> T inTurn(Supplier<T> work) {
        project.session().supervise(supervision);
        return display.givenTo(this, () -> bench.takeTurn(work));
    }

    private void withDisplay(Runnable work) {
        display.givenTo(this, () -> {
            work.run();
            return true;
        });
    }

    private List<String> welcome() {
        if (interactive) {
            showAll();
            outbox.send(Kind.PRINT, Banner.ofLiveGame(project));
        }
        return List.of(Message.VERSION);
    }

    private List<String> run(Message line) {
        width = line.whole(2);
        int before = lines.failures();
        outbox.beginAnswer();
        boolean goesOn = lines.run(new Input(line.text(0), line.whole(1)));
        if (supervision.takePassedUnknown() && lines.failures() == before) {
            bench.output()
                    .note(
                            "It is in no script, so a client or a restart that meets it cannot read it. See :help :keep.");
        }
        boolean whole = outbox.endAnswer();
        showAll();
        return List.of(String.valueOf(lines.failures() > before || !whole), String.valueOf(goesOn));
    }

    private static List<String> parts(Completions completions) {
        var parts = new ArrayList<>(List.of(completions.word()));
        completions
                .suggestions()
                .forEach(one -> parts.addAll(List.of(one.text(), one.description(), String.valueOf(one.finished()))));
        return parts;
    }

    /** For one that a saved file or another user made. */
    void tellOf(Update update) {
        if (!outbox.isFull()) {
            inTurn(() -> {
                lines.reload(() -> Optional.of(update));
                return true;
            });
        }
    }

    void nextSecond() {
        outbox.nextSecond();
        if (interactive && caller.link.backlog() == 0) {
            showStatus();
        }
    }

    private void showAll() {
        if (interactive) {
            caller.link.send(new Message(Kind.NAMES, 0, List.copyOf(hints.names())));
            showStatus();
        }
    }

    private void showStatus() {
        String prompt = "live " + bench.status().time() + "> ";
        caller.link.send(
                Message.of(Kind.STATUS, 0, prompt, Message.encode(bench.status().line())));
    }

    void leave() {
        supervision.removeListeners();
    }
}
