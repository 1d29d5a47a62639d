package dev.cantrip.lab.worker;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.loading.ProjectCopies;
import dev.cantrip.world.Game;
import dev.cantrip.world.Rehearsal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the games that a simulation runs in come from. */
public interface Rules {
    /** A game for the calling thread. */
    ProjectCopies.Copy open();

    /** Whether there is only one game, which belongs to the thread that asked for the simulation. */
    default boolean isBorrowed() {
        return false;
    }

    /** Sends what scripts print on this thread there, or with null drops it. */
    default void printTo(@Nullable Consumer<String> log) {}

    /** Stops every script that is running, from any thread. */
    default void interrupt() {}

    /** Says that a thread could not be stopped, and is still using its game. */
    default void abandon() {}

    default void close() {}

    /** Definitions, which any number of games can share. */
    record InJava(Supplier<Game> games) implements Rules {
        @Override
        public ProjectCopies.Copy open() {
            Game game = games.get();
            return new ProjectCopies.Copy(game, List.of(), game::close);
        }
    }

    /** A project's files. */
    public final class OnDisk implements Rules {
        private final Map<Thread, Consumer<String>> logs = new ConcurrentHashMap<>();
        private final ProjectCopies copies;
        private volatile boolean abandoned;

        public OnDisk(Path folderOrFile, ProjectOptions options) {
            copies = new ProjectCopies(
                    folderOrFile,
                    options,
                    (level, text) -> logs.getOrDefault(Thread.currentThread(), dropped -> {})
                            .accept(text));
        }

        @Override
        public ProjectCopies.Copy open() {
            return copies.open();
        }

        @Override
        public void printTo(@Nullable Consumer<String> log) {
            logs.compute(Thread.currentThread(), (thread, earlier) -> log);
        }

        @Override
        public void interrupt() {
            copies.interrupt();
        }

        @Override
        public void abandon() {
            abandoned = true;
        }

        /** Closing the engine would wait for an abandoned thread for ever. */
        @Override
        public void close() {
            if (!abandoned) {
                copies.close();
            }
        }
    }

    /** A test's game, or the prompt's. */
    record Borrowed(Game game) implements Rules {
        @Override
        public boolean isBorrowed() {
            return true;
        }

        @Override
        public ProjectCopies.Copy open() {
            Rehearsal rehearsal = Rehearsal.of(game.world(), "A simulation");
            return new ProjectCopies.Copy(game, List.of(), rehearsal::close);
        }
    }
}
