package dev.cantrip.repl.prompt.attach;

import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.repl.prompt.console.Display;
import dev.cantrip.repl.prompt.console.Screen;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The display of a live game's one workbench: it stands for whichever visitor's line or listener is running. */
final class SharedDisplay implements Display {
    private record Holder(Visitor visitor, Thread thread) {}

    private volatile @Nullable Holder holder;

    <T> T givenTo(Visitor visitor, Supplier<T> work) {
        Holder outer = holder;
        holder = new Holder(visitor, Thread.currentThread());
        try {
            return work.get();
        } finally {
            holder = outer;
        }
    }

    /** From any thread: is it running a visitor's code? */
    boolean isHeld() {
        Holder now = holder;
        return now != null && now.thread.equals(Thread.currentThread());
    }

    private Visitor visitor() {
        return Objects.requireNonNull(holder).visitor;
    }

    @Override
    public void print(List<Text> lines) {
        visitor().outbox.send(Kind.PRINT, lines);
    }

    @Override
    public void complain(List<Text> lines) {
        visitor().outbox.send(Kind.COMPLAIN, lines);
    }

    @Override
    public Optional<Screen> openScreen() {
        return Optional.empty();
    }

    /** The game does not wait for the program. What it saves is reloaded, as any saved file is. */
    @Override
    public int handOver(List<String> command) {
        visitor().caller.link.send(new Message(Kind.HAND_OVER, 0, command));
        return 0;
    }

    /** Only the thread that holds it gets here, and that is the game's. */
    @Override
    public void post(Runnable task) {
        task.run();
    }

    @Override
    public int width() {
        return visitor().width;
    }

    @Override
    public Path folder() {
        return visitor().folder;
    }

    @Override
    public Map<String, String> environment() {
        return visitor().environment;
    }
}
