package dev.cantrip.repl.prompt.live;

import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ReloadUndo;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes each line happen whole or not at all. A line takes a checkpoint at its first change, which a failure restores at once
 * and {@code :undo} restores later. On a live game it takes none, and what it has done stays.
 */
public final class Transactions {
    private static final String TOO_LARGE =
            String.format(Locale.ROOT, "Undo and rollback are off past %,d entities.", UndoStack.MOST_ENTITIES);

    private final Workbench bench;
    private final Project project;
    private final World world;
    private final Output output;
    private final UndoStack undo = new UndoStack();
    private boolean saidTooLarge;
    private String aftermath = "";

    Transactions(Workbench bench) {
        this.bench = bench;
        project = bench.project();
        world = bench.world();
        output = bench.output();
    }

    /** Makes a change for a command, and tells whether anything was reported. */
    public boolean change(Line line, Runnable action) {
        return changeAndName(() -> {
            action.run();
            return line;
        });
    }

    /** As {@link #change}, where what the line came to is known only afterwards. */
    public boolean changeAndName(Supplier<Line> action) {
        attempt(line -> line, action);
        return output.finishLog();
    }

    /** Runs a feature's command, and prints its changes and then its lines. It counts as a line only if it makes a change. */
    public void runCommand(String typed, Supplier<List<Text>> command) {
        List<Text> lines = attempt(result -> new Line(typed, ""), command);
        output.finishLog();
        output.print(lines);
    }

    /** Takes back the latest line or reload, and says which. */
    public void undo() {
        UndoStack.Entry undone = undo.undo();
        bench.imports().follow();
        output.print(Reports.undone(undone.typed()));
        if (undone.reload() != null) {
            output.note("The rules and the world are as they were. Your scripts are still as you saved them.");
        }
    }

    /** What became of the world after the last failure, once; empty if there is nothing to add. */
    public String takeAftermath() {
        String sentence = aftermath;
        aftermath = "";
        return sentence;
    }

    /** Says what became of the world, for the failure that is about to be thrown. */
    void setAftermath(String sentence) {
        aftermath = sentence;
    }

    void keepReload(String cause, ReloadUndo reload, Runnable back) {
        undo.pushReload(cause, reload, back);
    }

    /** Makes this the point past which nothing can be undone. */
    void clearUndo() {
        undo.clear(UndoStack.EMPTY);
    }

    /** @param line gives the line to remember, from what the action returned */
    <T> T attempt(Function<T, Line> line, Supplier<T> action) {
        bench.events().skipUnheard();
        var before = new Before();
        output.restartLog(world.time());
        world.onFirstChange(bench.isClient() ? null : before::capture);
        try {
            T result = action.get();
            bench.events().catchUp();
            keep(line.apply(result), before);
            return result;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            rollBack(before);
            throw e;
        } finally {
            world.onFirstChange(null);
            bench.rescue().fallBackOn(null);
            bench.timeline().forgetTheFuture();
        }
    }

    private void keep(Line line, Before before) {
        if (before.changed || !line.script().isEmpty()) {
            bench.transcript().add(line);
        }
        if (bench.isLive()) {
            return;
        }
        Checkpoint checkpoint = before.checkpoint;
        if (checkpoint != null) {
            long plotted = Math.min(bench.timeline().recorded() - before.recorded, Timeline.MOST_CHANGES);
            undo.push(line.typed(), checkpoint.size() + plotted * Timeline.BYTES_PER_CHANGE, () -> {
                checkpoint.restore();
                before.timelineBack.run();
                before.transcriptBack.run();
            });
        } else if (before.changed) {
            undo.clear(TOO_LARGE);
        }
        boolean tooLarge = world.entityCount() > UndoStack.MOST_ENTITIES;
        if (tooLarge && !saidTooLarge) {
            output.warn(TOO_LARGE);
        }
        saidTooLarge = tooLarge;
    }

    private void rollBack(Before before) {
        if (before.checkpoint != null) {
            aftermath =
                    !output.hasChanges() && world.time() == before.time ? "" : "The line's changes were rolled back.";
            output.restartLog(0);
            before.checkpoint.restore();
            before.timelineBack.run();
        } else if (before.changed) {
            output.finishLog();
            aftermath = "What the line had done stays. "
                    + (bench.isLive() ? "A live game is never rolled back." : TOO_LARGE);
            undo.clear(TOO_LARGE);
        }
    }

    /** How things stood before a line. */
    private final class Before {
        final Runnable timelineBack = bench.timeline().mark();
        final Runnable transcriptBack = bench.transcript().mark();
        final long recorded = bench.timeline().recorded();
        final double time = world.time();
        boolean changed;

        @Nullable
        Checkpoint checkpoint;

        void capture() {
            changed = true;
            checkpoint = bench.isLive() || world.entityCount() > UndoStack.MOST_ENTITIES
                    ? null
                    : project.game().checkpoint();
            bench.rescue().fallBackOn(checkpoint);
        }
    }
}
