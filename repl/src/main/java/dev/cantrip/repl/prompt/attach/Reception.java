package dev.cantrip.repl.prompt.attach;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Reloads;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Attendant;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.Update;
import dev.cantrip.script.ScriptConsole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A live game's socket, and those who are attached to it. Each poll answers at most one request of each. They share one workbench,
 * which records the game only while somebody is there.
 */
public final class Reception implements Attendant {
    static final int MOST_VISITORS = 8;

    /** Besides visitors, there are those who only look whether the socket is stale. */
    private static final int MOST_CALLERS = 4 * MOST_VISITORS;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final Project project;
    private final SocketFolder folder;
    private final SocketFolder.Bound bound;
    private final Thread onExit;
    private final SharedDisplay display = new SharedDisplay();
    private final List<Caller> callers = new CopyOnWriteArrayList<>();
    private final Map<Caller, Visitor> visitors = new LinkedHashMap<>();
    private @Nullable Workbench bench;
    private long secondBegan = System.nanoTime();
    private volatile boolean closed;

    private Reception(Project project, SocketFolder folder, SocketFolder.Bound bound) {
        this.project = project;
        this.folder = folder;
        this.bound = bound;
        onExit = new Thread(() -> folder.unbind(bound), "cantrip-attach");
    }

    public static Reception open(Project project, SocketFolder folder) {
        if (project.hasAttendant()) {
            throw new CantripException("The project is open to 'cantrip attach' already.");
        }
        var reception = new Reception(project, folder, folder.bind(SocketFolder.keyOf(project.folder())));
        Runtime.getRuntime().addShutdownHook(reception.onExit);
        // So that :metrics knows of the time before anyone came.
        project.game().metrics();
        project.setAttendant(reception);
        Link.inBackground(reception::accept);
        return reception;
    }

    public Path socket() {
        return bound.socket();
    }

    private void accept() {
        while (bound.channel().isOpen()) {
            try {
                var caller = new Caller(new Link(bound.channel().accept()), project::wake);
                callers.removeIf(other -> other.link.isClosed());
                callers.add(caller);
                caller.link.start(caller);
                if (closed || callers.size() > MOST_CALLERS) {
                    caller.sendAway("The game is taking no more prompts.");
                }
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(SECOND / 10);
            }
        }
    }

    @Override
    public Optional<Update> poll() {
        // A host's function that a line calls may poll too.
        if ((callers.isEmpty() && visitors.isEmpty()) || display.isHeld()) {
            return Optional.empty();
        }
        dropThoseWhoLeft();
        if (System.nanoTime() - secondBegan >= SECOND) {
            secondBegan = System.nanoTime();
            visitors.values().forEach(Visitor::nextSecond);
            wakeInASecond();
        }
        Optional<Update> update = Optional.empty();
        for (Caller caller : callers) {
            Visitor visitor = visitors.get(caller);
            if (update.isEmpty() && (visitor == null || !visitor.outbox.isFull())) {
                update = caller.nextRequest().flatMap(request -> answer(caller, request));
            }
        }
        return update;
    }

    /** A host that polls only when it is woken must still move the status line on, and come back to what had to wait. */
    private void wakeInASecond() {
        CompletableFuture.delayedExecutor(SECOND, TimeUnit.NANOSECONDS).execute(project::wake);
    }

    private void dropThoseWhoLeft() {
        callers.removeIf(caller -> caller.link.isClosed());
        visitors.keySet().stream()
                .filter(caller -> caller.link.isClosed())
                .toList()
                .forEach(caller -> {
                    Objects.requireNonNull(visitors.remove(caller)).leave();
                    if (visitors.isEmpty()) {
                        bench().stopRecording();
                    }
                });
    }

    /** Whatever goes wrong here ends this one prompt, and never the game's loop. */
    private Optional<Update> answer(Caller caller, Message request) {
        try {
            Optional<Visitor> visitor =
                    Optional.ofNullable(visitors.get(caller)).or(() -> admit(caller, request));
            visitor.ifPresent(known -> known.answer(request));
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            caller.sendAway("The game could not answer: " + e);
        }
        Optional<Update> update =
                Optional.ofNullable(bench).map(Workbench::reloads).flatMap(Reloads::takeUpdate);
        update.ifPresent(made -> tellOf(made, caller));
        return update;
    }

    private Optional<Visitor> admit(Caller caller, Message hello) {
        if (hello.kind() != Kind.HELLO || !hello.text(0).equals(Message.VERSION)) {
            caller.sendAway("The game runs another version of Cantrip. Attach with that version's command.");
        } else if (visitors.size() == MOST_VISITORS) {
            caller.sendAway("The game has " + MOST_VISITORS + " prompts attached, which is the most.");
        } else {
            visitors.put(caller, new Visitor(caller, hello, bench(), display));
            bench().startRecording();
            wakeInASecond();
        }
        return Optional.ofNullable(visitors.get(caller));
    }

    private Workbench bench() {
        if (bench == null) {
            // A context's first line is slow, and should not use up anyone's time limit.
            project.session().eval("world.time");
            bench = Workbench.onLiveGame(project, new Output(display));
        }
        return bench;
    }

    @Override
    public void reloaded(Update update) {
        if (bench != null) {
            try {
                bench.imports().follow();
            } catch (CantripException stopped) {
                // The next line tries again, and has someone to tell.
            }
            tellOf(update, null);
        }
    }

    private void tellOf(Update update, @Nullable Caller maker) {
        List.copyOf(visitors.values()).stream()
                .filter(visitor -> !visitor.caller.equals(maker))
                .forEach(visitor -> visitor.tellOf(update));
        // Telling of it is not making it again.
        bench().reloads().takeUpdate();
    }

    @Override
    public boolean takes(ScriptConsole.Level level, String text) {
        boolean held = display.isHeld();
        if (held) {
            bench().output().script(level, text);
        }
        return held;
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        project.setAttendant(null);
        folder.unbind(bound);
        callers.forEach(caller -> caller.sendAway(AttachedPrompt.STOPPED));
        dropThoseWhoLeft();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finds nothing left to do.
        }
    }
}
