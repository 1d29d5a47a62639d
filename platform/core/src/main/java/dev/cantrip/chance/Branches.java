package dev.cantrip.chance;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Decider;
import dev.cantrip.world.Dice;
import dev.cantrip.world.Rehearsal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks the tree of all the ways in which some code's draws can fall. Code cannot be resumed, so each run starts afresh,
 * follows a known path to a way that is untried, and goes on from there. Each new fork that it meets leaves its other ways
 * for later runs.
 *
 * <p>The order is chosen to find out soon that a tree is too large. The oldest forks go first, since they hide the most. And
 * a run answers a draw as it did last time, so a loop that luck can keep going passes a limit in a single run.
 */
final class Branches {
    private static final int MOST_BRANCHES = 1_000_000;
    /** The work grows with the square of a run's forks, since each starts a run that repeats the draws before it. */
    private static final int MOST_FORKS_IN_A_RUN = 10_000;

    private static final String ADVICE = "estimate them with a scenario and 'cantrip sim'.";

    /** A draw from one stream. */
    private record Question(String stream, Draw draw) {
        String words() {
            return draw.words() + (stream.isEmpty() ? "" : " from " + Names.quote(stream));
        }
    }

    /** The ways in which a question can be answered, shared by all the forks that ask it. */
    private final class Ways {
        final Question question;
        final int count;
        private @Nullable IntToDoubleFunction probabilities;

        Ways(Question question, int count) {
            this.question = question;
            this.count = count;
        }

        /** Ask only between runs, where the work does not count against a script's time limit. */
        double probability(int way) {
            if (probabilities == null) {
                probabilities = question.draw.probabilities(rehearsal::checkNotInterrupted);
            }
            return probabilities.applyAsDouble(way);
        }
    }

    /** One way of a fork, and so the path that leads through it. */
    private record Turn(Fork fork, int way) {}

    /** Not a record, whose generated methods would recurse up the whole path. */
    private static final class Fork {
        final @Nullable Turn from;
        final Ways ways;
        final int firstTaken;

        Fork(@Nullable Turn from, Ways ways, int firstTaken) {
            this.from = from;
            this.ways = ways;
            this.firstTaken = firstTaken;
        }
    }

    private final Rehearsal rehearsal;
    private final Deque<Fork> untried = new ArrayDeque<>();
    private final Map<Question, Ways> known = new HashMap<>();
    /** Those that have been run, and those that are known to be waiting. */
    private int branches = 1;

    private boolean exact = true;

    Branches(Rehearsal rehearsal) {
        this.rehearsal = rehearsal;
    }

    /** Gives the receiver each run's result and probability. */
    <T> void runEach(Supplier<T> code, ObjDoubleConsumer<T> receiver) {
        new Run(null).run(code, receiver);
        for (Fork fork = untried.poll(); fork != null; fork = untried.poll()) {
            for (int way = 0; way < fork.ways.count; way++) {
                if (way != fork.firstTaken) {
                    new Run(new Turn(fork, way)).run(code, receiver);
                }
            }
        }
    }

    boolean isExact() {
        return exact;
    }

    private Fork fork(@Nullable Turn from, Question question, int firstTaken) {
        Ways ways = known.get(question);
        double count = ways == null ? question.draw.ways() : ways.count;
        if (branches + count - 1 > MOST_BRANCHES) {
            throw new CantripException(
                    "The draws can fall in more than 1,000,000 ways, which is too many branches for exact odds: "
                            + ADVICE);
        }
        if (ways == null) {
            if (question.draw instanceof Draw.Roll roll && Totals.isTooMuchWork(roll)) {
                throw new CantripException("The exact odds of " + roll.words() + " would take too long: " + ADVICE);
            }
            ways = new Ways(question, (int) count);
            known.put(question, ways);
        }
        branches += ways.count - 1;
        var fork = new Fork(from, ways, firstTaken);
        untried.add(fork);
        return fork;
    }

    private static CantripException unrepeated(Question before, String now) {
        return new CantripException("Odds need code that repeats itself, but where one run drew " + before.words()
                + ", the next " + now + ". Does it depend on a variable that it changes? Only the world is put back.");
    }

    /** One run of the code. */
    private final class Run implements Decider {
        private record Answer(Draw draw, int way) {}

        private final Deque<Turn> ahead = new ArrayDeque<>();
        private final Map<Place, Answer> answers = new HashMap<>();
        private final Map<Question, Integer> lastWays = new HashMap<>();
        private int forks;
        private @Nullable Turn last;
        private @Nullable CantripException refusal;

        Run(@Nullable Turn end) {
            for (Turn turn = end; turn != null; turn = turn.fork.from) {
                ahead.push(turn);
            }
        }

        /** The code may have caught a refusal, or a rule reworded it, so it is thrown from here. */
        <T> void run(Supplier<T> code, ObjDoubleConsumer<T> receiver) {
            T result;
            try {
                result = rehearsal.replay(this, code);
            } catch (CantripException failure) {
                throw Objects.requireNonNullElse(refusal, failure);
            }
            if (refusal != null) {
                throw refusal;
            }
            if (!ahead.isEmpty()) {
                throw unrepeated(ahead.getFirst().fork.ways.question, "drew nothing");
            }
            double probability = 1;
            for (Turn turn = last; turn != null; turn = turn.fork.from) {
                probability *= turn.fork.ways.probability(turn.way);
            }
            receiver.accept(result, probability);
        }

        private int way(Place place, Draw draw) {
            rehearsal.checkNotInterrupted();
            if (refusal != null) {
                throw refusal;
            }
            Answer earlier = answers.get(place);
            if (earlier != null && earlier.draw.equals(draw)) {
                return earlier.way;
            }
            var question = new Question(place.stream(), draw);
            if (!known.containsKey(question) && draw.ways() == 1) {
                return 0;
            }
            exact &= earlier == null && !(draw instanceof Draw.Slice);
            try {
                last = turn(question);
            } catch (CantripException e) {
                refusal = e;
                throw e;
            }
            answers.put(place, new Answer(draw, last.way));
            lastWays.put(question, last.way);
            return last.way;
        }

        private Turn turn(Question question) {
            Turn planned = ahead.poll();
            if (++forks > MOST_FORKS_IN_A_RUN) {
                throw new CantripException(
                        "One run makes more than 10,000 draws, as in a loop that luck can keep going, which is too many branches for exact odds: "
                                + ADVICE);
            }
            if (planned == null) {
                int way = lastWays.getOrDefault(question, 0);
                return new Turn(fork(last, question, way), way);
            }
            Question before = planned.fork.ways.question;
            if (!before.equals(question)) {
                throw unrepeated(
                        before,
                        "drew " + (before.words().equals(question.words()) ? "it at other odds" : question.words()));
            }
            return planned;
        }

        @Override
        public boolean chance(Place place, double probability) {
            return way(place, new Draw.Chance(probability)) == 0 && probability > 0;
        }

        @Override
        public double fraction(Place place) {
            var slices = new Draw.Slice();
            return (way(place, slices) + 0.5) / slices.ways();
        }

        @Override
        public double index(Place place, double count) {
            return way(place, new Draw.Index(count));
        }

        @Override
        public int weighted(Place place, List<Double> shares) {
            var draw = new Draw.Weighted(shares);
            return draw.possible()[way(place, draw)];
        }

        @Override
        public long total(Place place, Dice dice, List<Integer> forced) {
            var roll = new Draw.Roll(dice, forced);
            return roll.lowest() + way(place, roll);
        }
    }
}
