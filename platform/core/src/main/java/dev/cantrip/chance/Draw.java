package dev.cantrip.chance;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A draw, and the ways in which it can fall, numbered from 0. Equal draws fall in the same ways. */
sealed interface Draw {
    /** It may be far too many to try. */
    double ways();

    /** How a sentence refers to it. */
    String words();

    /**
     * The probability of each way. It may take a while to work out.
     *
     * @param checkNotStopped throws if the work is to be given up
     */
    default IntToDoubleFunction probabilities(Runnable checkNotStopped) {
        return way -> 1 / ways();
    }

    /** Its ways are true and then false, less the one that cannot happen. */
    record Chance(double probability) implements Draw {
        @Override
        public double ways() {
            return probability > 0 && probability < 1 ? 2 : 1;
        }

        @Override
        public IntToDoubleFunction probabilities(Runnable checkNotStopped) {
            return way -> way == 0 ? probability : 1 - probability;
        }

        @Override
        public String words() {
            return "a chance of " + Numbers.format(probability * 100) + "%";
        }
    }

    /** Whole numbers, each as likely as the next. */
    record Index(double ways) implements Draw {
        @Override
        public String words() {
            return "one of " + Numbers.format(ways) + " whole numbers";
        }
    }

    /** A fraction, cut into equal slices. */
    record Slice() implements Draw {
        @Override
        public double ways() {
            return 100;
        }

        @Override
        public String words() {
            return "a fraction";
        }
    }

    /** Its ways are the items whose share is above 0. */
    record Weighted(List<Double> shares) implements Draw {
        int[] possible() {
            return IntStream.range(0, shares.size())
                    .filter(i -> shares.get(i) > 0)
                    .toArray();
        }

        @Override
        public double ways() {
            return possible().length;
        }

        @Override
        public IntToDoubleFunction probabilities(Runnable checkNotStopped) {
            int[] possible = possible();
            return way -> shares.get(possible[way]);
        }

        @Override
        public String words() {
            return "one of " + shares.size() + " weighted items";
        }
    }

    /**
     * Its ways are its totals, from the lowest. None between is missing, since a face that is one higher moves the total by
     * one at most.
     *
     * @param forced the faces of its first dice
     */
    record Roll(Dice dice, List<Integer> forced) implements Draw {
        long lowest() {
            return extreme(false);
        }

        private long extreme(boolean highest) {
            int[] faces = new int[dice.count()];
            int first = 0;
            for (Dice.Group group : dice.groups()) {
                Arrays.fill(faces, first, first + group.count(), highest != group.subtracted() ? group.sides() : 1);
                first += group.count();
            }
            for (int die = 0; die < forced.size(); die++) {
                faces[die] = forced.get(die);
            }
            return dice.total(faces);
        }

        @Override
        public double ways() {
            return (double) (extreme(true) - lowest() + 1);
        }

        @Override
        public IntToDoubleFunction probabilities(Runnable checkNotStopped) {
            double[] totals = Totals.of(this, checkNotStopped);
            return way -> totals[way];
        }

        @Override
        public String words() {
            return "the roll " + Names.quote(dice.toString());
        }
    }
}
