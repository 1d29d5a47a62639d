package dev.cantrip.lab.worker;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.clock.streams.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.Luck;
import dev.cantrip.runtime.loading.ProjectCopies;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One game, on the thread that made it, in which batches run. Each run starts from the same empty world. */
final class ScenarioRunner implements AutoCloseable {
    private final Rules rules;
    private final ProjectCopies.Copy copy;
    private final Game game;
    private final Checkpoint empty;
    private final Subscription errors;
    private final BooleanSupplier halted;
    private final RunTimeLimit watch;
    private @Nullable CantripException heard;

    ScenarioRunner(Rules rules, BooleanSupplier halted, RunTimeLimit watch) {
        this.rules = rules;
        this.halted = halted;
        this.watch = watch;
        copy = rules.open();
        game = copy.game();
        // A reset would keep the players, the frame rate and the state of game-wide subsystems.
        try (Game blank = Game.with()) {
            game.world().restore(blank.world().snapshot());
            empty = game.checkpoint();
        } catch (RuntimeException e) {
            copy.closer().run();
            throw e;
        }
        errors = game.observe(ErrorEvent.class, event -> heard = heard == null ? event.error() : heard);
    }

    BatchResult run(Batch batch) {
        Scenario scenario = game.registry().get(Scenario.KIND, batch.scenario());
        var trial = new BatchTrial(game.world(), batch);
        var accounts = new Accounts();
        var luck = new Luck();
        BatchResult.Failure failure = null;
        try (Ledger ledger = batch.itemised() ? new Ledger(game, accounts, batch.groups()) : null) {
            watch.beginBatch(game.world(), batch, scenario.origin());
            for (; trial.done < batch.runs() && !halted.getAsBoolean(); trial.done++) {
                prepare(batch, batch.first() + trial.done);
                if (ledger != null) {
                    ledger.beginRun();
                }
                runOne(scenario, trial, luck);
                if (ledger != null) {
                    ledger.endRun();
                }
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError | LinkageError thrown) {
            failure = failure(scenario, batch.first() + trial.done, thrown);
        } finally {
            watch.endBatch();
        }
        // The accounts of a batch that was cut short include part of a run.
        return new BatchResult(
                trial.done, trial.columns(), trial.done == batch.runs() ? accounts : new Accounts(), luck, failure);
    }

    private void prepare(Batch batch, int run) {
        heard = null;
        watch.beginRun(run);
        empty.restore();
        game.world().seed(batch.seedOf(run));
    }

    private void runOne(Scenario scenario, Trial trial, Luck luck) {
        Streams streams = game.world().random().streams();
        DrawWatcher outer = streams.watch(luck);
        streams.holdSeed(true);
        try {
            scenario.run(trial);
        } finally {
            streams.holdSeed(false);
            streams.watch(outer);
        }
        if (watch.overrun() != null) {
            throw new StoppedException();
        }
        // A listener for errors, or a catch, must not let a run whose rules failed into the mean.
        if (heard != null) {
            throw heard;
        }
    }

    /** Null if the run was only stopped from outside. */
    private BatchResult.@Nullable Failure failure(Scenario scenario, int run, Throwable thrown) {
        BatchResult.Failure overrun = watch.overrun();
        if (thrown instanceof CantripException known) {
            Origin origin = known.at(scenario.origin()).origin();
            return new BatchResult.Failure(
                    run, overrun == null ? known.sentence() : overrun.sentence(), origin, known.stack());
        }
        if (thrown instanceof StoppedException) {
            if (overrun == null) {
                return null;
            }
            Origin origin = Arrays.stream(thrown.getSuppressed())
                    .filter(CantripException.class::isInstance)
                    .map(place -> ((CantripException) place).origin())
                    .findFirst()
                    .orElseGet(() -> Origin.thrower(thrown));
            return new BatchResult.Failure(run, overrun.sentence(), origin);
        }
        CantripException worded = CantripException.failure("", scenario.origin(), thrown);
        return new BatchResult.Failure(run, worded.sentence().replaceFirst("^ failed: ", ""), worded.origin());
    }

    /** Runs a batch of one, and keeps this many entries of its log. */
    Replay replay(Batch batch, int most, Function<BatchResult.Failure, CantripException> wording) {
        try (var recorder = new Recorder(game, most)) {
            rules.printTo(recorder::print);
            BatchResult result = run(batch);
            Optional<CantripException> failure =
                    Optional.ofNullable(result.failure()).map(wording);
            if (result.runs() == 0 && failure.isEmpty()) {
                throw new StoppedException();
            }
            return new Replay(
                    batch.first(),
                    game.world().time(),
                    List.copyOf(recorder.log),
                    recorder.leftOut,
                    result.first(),
                    failure);
        } finally {
            rules.printTo(null);
        }
    }

    @Override
    public void close() {
        errors.close();
        copy.closer().run();
    }
}
