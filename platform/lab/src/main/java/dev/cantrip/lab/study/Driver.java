package dev.cantrip.lab.study;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.Simulation;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.stats.Certainty;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/**
 * Runs one batch of each sample, and then has a judge look at the results so far. To keep the runner busy it hands out
 * batches ahead of time, but it merges them in a fixed order and discards those that turn out not to be needed. So a
 * report depends on the plan alone.
 */
public final class Driver {
    /** At eight bytes each, 400 MB. */
    private static final long MOST_VALUES_KEPT = 50_000_000;

    /** Each has a histogram and a line in the report. */
    private static final long MOST_SERIES = 200_000;

    /** A long simulation is checked for state that leaks after this many runs, and not only at its end. */
    private static final int FIRST_CHECK = 1_000;

    private final Plan plan;
    private final BatchRunner runner;
    private final Repeats repeats;
    private final Waiting waiting;
    private final Simulation.Progress progress;
    private final List<Sample> all = new ArrayList<>();
    private boolean keepsValues = true;
    private boolean checked;
    private long values;
    private int done;
    private int expected;

    /** Decides what to run next, from merged results alone. */
    interface Judge {
        /**
         * Looks at samples that have all had the same runs, and may take some out of the list.
         *
         * @return how many runs each is expected to need. They go on while that is more than they have had
         */
        int look(List<Sample> running);
    }

    private record Pending(Sample sample, Batch batch, Future<BatchResult> result) {}

    /** @param checker repeats runs, to catch state that leaks */
    public Driver(Plan plan, BatchRunner runner, BatchRunner checker, Waiting waiting, Simulation.Progress progress) {
        this.plan = plan;
        this.runner = runner;
        this.waiting = waiting;
        this.progress = progress;
        repeats = new Repeats(
                plan, batch -> waiting.await(checker.start(List.of(batch)).get(0), () -> {}));
    }

    /**
     * Answers the plan's question, or as much of it as it can before it is stopped.
     *
     * @param example replays the baseline's run of that number
     */
    public Report report(IntFunction<Replay> example) {
        Study study = Study.of(plan);
        Optional<Replay> typical = Optional.empty();
        try {
            study.conduct(this);
            repeats.check(study.samples());
            typical = Optional.of(example.apply(study.samples().get(0).typicalRun()));
        } catch (StoppedException e) {
            all.forEach(Sample::pairUp);
        }
        return new Findings(plan, study, done).report(typical);
    }

    /**
     * Runs new samples until the judge is content, or they have had the plan's runs.
     *
     * @param later how many more samples are expected after these
     */
    void run(List<Sample> samples, int later, Judge judge) {
        all.addAll(samples);
        if (!keepsValues) {
            samples.forEach(Sample::stopKeepingValues);
        }
        var lockstep = new Lockstep(samples);
        try {
            int needed = plan.options.precision > 0 ? Math.min(plan.runs, Certainty.SETTLED_RUNS) : plan.runs;
            for (int runs = 0; runs < needed; ) {
                if (runs == FIRST_CHECK && !checked) {
                    checked = true;
                    repeats.check(lockstep.running);
                }
                long left = (long) lockstep.running.size() * (needed - runs) + (long) later * needed;
                expected = (int) Math.min(SimOptions.MOST_RUNS, done + left);
                runs += plan.batchSizeAfter(runs);
                lockstep.step();
                boundMemory();
                needed = Math.min(plan.runs, judge.look(lockstep.running));
                lockstep.forgetDropped();
            }
        } finally {
            lockstep.pending.forEach(each -> each.result.cancel(false));
        }
    }

    private void boundMemory() {
        if (all.stream().mapToLong(sample -> sample.series.size()).sum() > MOST_SERIES) {
            throw new CantripException("The variants have more than the limit of " + Figures.count(MOST_SERIES)
                    + " results between them. Vary less, or return fewer results.");
        }
        if (keepsValues && (done > plan.options.mostRunsKept || values > MOST_VALUES_KEPT)) {
            keepsValues = false;
            all.forEach(Sample::stopKeepingValues);
        }
    }

    private void merge(Pending next) {
        BatchResult result = waiting.await(next.result, () -> progress.update(done, expected));
        Optional<BatchResult.Failure> failure = next.sample.add(result);
        if (failure.isPresent()) {
            throw plan.failed(next.sample.arm, failure.get());
        }
        done += result.runs();
        values += (long) result.runs() * result.columns().size();
        if (result.runs() < next.batch.runs()) {
            throw new StoppedException();
        }
        progress.update(done, expected);
        if (waiting.stopped().getAsBoolean()) {
            throw new StoppedException();
        }
    }

    /** The samples that run in step, and the batches that have been handed out for them. */
    private final class Lockstep {
        final List<Sample> running;
        final Deque<Pending> pending = new ArrayDeque<>();

        /** The samples that have yet to be given their batch after the first {@link #handedOut} runs. */
        private final Deque<Sample> unserved;

        private int handedOut;

        Lockstep(List<Sample> samples) {
            running = new ArrayList<>(samples);
            unserved = new ArrayDeque<>(samples);
        }

        void step() {
            for (int i = 0; i < running.size(); i++) {
                if (pending.size() <= runner.width() / 2) {
                    startRound();
                }
                merge(pending.remove());
            }
            running.forEach(Sample::pairUp);
        }

        private void startRound() {
            List<Sample> owners = new ArrayList<>();
            List<Batch> round = new ArrayList<>();
            while (pending.size() + round.size() < runner.width() && handedOut < plan.runs) {
                Sample sample = unserved.poll();
                if (sample == null) {
                    handedOut += plan.batchSizeAfter(handedOut);
                    unserved.addAll(running);
                } else {
                    owners.add(sample);
                    round.add(plan.batch(sample.arm, sample.first + handedOut, plan.batchSizeAfter(handedOut)));
                }
            }
            List<Future<BatchResult>> results = round.isEmpty() ? List.of() : runner.start(round);
            for (int i = 0; i < round.size(); i++) {
                pending.add(new Pending(owners.get(i), round.get(i), results.get(i)));
            }
        }

        void forgetDropped() {
            Set<Sample> wanted = new HashSet<>(running);
            unserved.retainAll(wanted);
            pending.stream().filter(each -> !wanted.contains(each.sample)).forEach(each -> each.result.cancel(false));
            pending.removeIf(each -> !wanted.contains(each.sample));
        }
    }
}
