package dev.cantrip.repl.prompt.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.Update;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A project that is open to attaching. The test's thread is the game's, and time passes only when the test says so. */
final class LiveGame implements AutoCloseable {
    static final String RULES = """
            import { attributeSet, effect, spawn } from 'cantrip';
            const Stats = attributeSet('Stats', { Health: 100 });
            effect('Hit', { modifiers: [{ attribute: 'Health', subtract: 10 }] });
            effect('Burn', { duration: 50, period: 1, modifiers: [{ attribute: 'Health', subtract: 1 }] });
            export default function () { spawn('rat', { sets: [Stats] }); }
            """;

    final Path folder;
    final SocketFolder sockets;
    final Project project;
    final World world;
    final Reception reception;
    final List<String> console = new CopyOnWriteArrayList<>();
    final List<Update> updates = new ArrayList<>();

    /** What a piped prompt printed, with runs of spaces as one. */
    record Piped(int status, String out, String err) {}

    LiveGame(Path scratch) throws IOException {
        folder = Files.createDirectories(scratch.resolve("game"));
        Files.writeString(folder.resolve("main.js"), RULES);
        sockets = SocketFolder.inside(scratch);
        project = Project.open(
                folder,
                ProjectOptions.defaults()
                        .withStateLossAllowed(true)
                        .withScripts(ScriptOptions.defaults().withConsole((level, text) -> console.add(text))));
        project.runScene();
        world = project.game().world();
        reception = Reception.open(project, sockets);
    }

    void pollUntil(BooleanSupplier done) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("it never happened");
            }
            project.poll().ifPresent(updates::add);
            LockSupport.parkNanos(1_000_000);
        }
    }

    Piped pipe(String input) {
        return pipe(input, Duration.ofMinutes(1));
    }

    Piped pipe(String input, Duration timeLimit) {
        var out = new StringWriter();
        var err = new StringWriter();
        Console piped = Console.piped(
                new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintWriter(out), new PrintWriter(err));
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(
                () -> AttachedPrompt.find(sockets, List.of(folder), "").run(piped, timeLimit, false),
                Link::inBackground);
        pollUntil(status::isDone);
        return new Piped(status.join(), squeezed(out.toString()), squeezed(err.toString()));
    }

    static String squeezed(String text) {
        return text.replaceAll("(?m)^ +", "").replaceAll(" +", " ").replace("\r", "");
    }

    double health() {
        return world.entity("rat").orElseThrow().get(Attribute.of("Health"));
    }

    /** A user whose terminal reads only when the test asks it to. */
    final class User implements AutoCloseable {
        final SocketChannel channel = sockets.connect(sockets.running().get(0));
        private int number;

        User(Path from) {
            send(Message.Kind.HELLO, Message.VERSION, from, false, false, 600_000);
            untilAnswer();
        }

        void send(Message.Kind kind, Object... parts) {
            try {
                channel.write(Message.of(kind, ++number, parts).bytes());
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }

        String type(String line) {
            send(Message.Kind.LINE, line, 0, 80);
            return untilAnswer();
        }

        /** All that was printed up to the next answer, or to a goodbye. */
        String untilAnswer() {
            CompletableFuture<String> printed = CompletableFuture.supplyAsync(this::read, Link::inBackground);
            pollUntil(printed::isDone);
            return squeezed(printed.join());
        }

        private String read() {
            var text = new StringBuilder();
            try {
                for (Message next = Message.read(channel);
                        next.kind() != Message.Kind.ANSWER;
                        next = Message.read(channel)) {
                    if (next.kind() == Message.Kind.GOODBYE) {
                        return text + next.text(0);
                    }
                    next.parts()
                            .forEach(line -> text.append(Message.decode(line)).append('\n'));
                }
                return text.toString();
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    @Override
    public void close() {
        project.close();
    }
}
