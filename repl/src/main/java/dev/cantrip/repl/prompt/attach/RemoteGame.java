package dev.cantrip.repl.prompt.attach;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.repl.prompt.console.Assistant;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.syntax.Snippet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The game as the user's process knows it. What arrives is shown on the console's thread, during a line or between two. */
final class RemoteGame implements Assistant, Link.Receiver {
    private static final int MOST_UNSHOWN = 64;
    private static final int PATIENCE_SECONDS = 5;

    private final Link link;
    private final Console console;
    private final BlockingQueue<Message> arrived = new ArrayBlockingQueue<>(MOST_UNSHOWN);
    private final AtomicBoolean posted = new AtomicBoolean();
    private Set<String> names = Set.of();
    private int lastNumber;
    private @Nullable String goodbye;

    RemoteGame(Link link, Console console) {
        this.link = link;
        this.console = console;
    }

    @Override
    public void received(Message message) throws InterruptedException {
        arrived.put(message);
        if (!posted.getAndSet(true)) {
            console.post(this::showWhatArrived);
        }
    }

    @Override
    public void ended() throws InterruptedException {
        received(Message.of(Kind.GOODBYE, 0, AttachedPrompt.STOPPED));
    }

    private void showWhatArrived() {
        posted.set(false);
        for (Message next = arrived.poll(); next != null && goodbye == null; next = arrived.poll()) {
            show(next);
        }
        checkAttached();
    }

    private void checkAttached() {
        if (goodbye != null) {
            throw new CantripException(goodbye);
        }
    }

    /** Waits for as long as it takes. Empty if Ctrl-C came before the game got to it. */
    Optional<Message> request(Kind kind, Object... parts) {
        int number = send(kind, parts);
        Optional<Message> answer = await(number);
        if (answer.isEmpty() && goodbye == null) {
            String wait = "Still waiting for the game, which is busy or paused.";
            console.complain(List.of(Text.of(Style.FAINT, wait).indented()));
        }
        while (answer.isEmpty()) {
            checkAttached();
            answer = await(number);
        }
        return answer.filter(given -> !given.parts().isEmpty());
    }

    /** For what is asked in the middle of typing, where Ctrl-C could not end a wait. */
    private Optional<Message> ask(Kind kind, String text) {
        return await(send(kind, text)).filter(given -> !given.parts().isEmpty());
    }

    private int send(Kind kind, Object... parts) {
        link.send(Message.of(kind, ++lastNumber, parts));
        return lastNumber;
    }

    private Optional<Message> await(int number) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (goodbye == null) {
                Message next = arrived.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (next == null || (next.kind() == Kind.ANSWER && next.number() == number)) {
                    return Optional.ofNullable(next);
                }
                show(next);
            }
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the prompt's thread was interrupted");
        }
    }

    private void show(Message message) {
        switch (message.kind()) {
            case PRINT -> console.print(lines(message));
            case COMPLAIN -> console.complain(lines(message));
            case STATUS -> console.show(message.text(0), Message.decode(message.text(1)));
            case NAMES -> names = Set.copyOf(message.parts());
            case HAND_OVER -> handOver(message.parts());
            case GOODBYE -> goodbye = message.text(0);
            default -> {
                // It answers a question that was given up.
            }
        }
    }

    private static List<Text> lines(Message message) {
        return message.parts().stream().map(Message::decode).toList();
    }

    private void handOver(List<String> command) {
        String trouble;
        try {
            int status = console.handOver(command);
            trouble = status == 0 ? "" : "The editor ended with status " + status + ".";
        } catch (IOException e) {
            trouble = "The editor could not be started.";
        }
        console.complain(
                Text.lines(Style.WARNING, trouble).stream().map(Text::indented).toList());
    }

    @Override
    public boolean isComplete(String input) {
        if (input.isBlank() || input.length() > AttachedPrompt.LONGEST_INPUT) {
            return true;
        }
        // Each question costs a frame, which would make a long script slow to pipe in.
        if (!input.contains("\n:")
                && !input.stripLeading().startsWith(":")
                && Snippet.of(input).unfinished()) {
            return false;
        }
        Optional<Message> answer =
                console.isInteractive() ? ask(Kind.IS_COMPLETE, input) : request(Kind.IS_COMPLETE, input);
        return answer.map(given -> given.flag(0)).orElse(true);
    }

    @Override
    public Completions complete(String beforeCursor) {
        return ask(Kind.COMPLETE, beforeCursor).map(RemoteGame::completions).orElse(new Completions("", List.of()));
    }

    private static Completions completions(Message answer) {
        var suggestions = new ArrayList<Suggestion>();
        for (int part = 1; part < answer.parts().size(); part += 3) {
            suggestions.add(new Suggestion(answer.text(part), answer.text(part + 1), answer.flag(part + 2)));
        }
        return new Completions(answer.text(0), suggestions);
    }

    @Override
    public Set<String> names() {
        return names;
    }

    @Override
    public String rescue() {
        return "The game has not answered. Its world is still in its own process.";
    }

    @Override
    public void interrupt() {
        link.send(Message.of(Kind.INTERRUPT, 0));
    }
}
