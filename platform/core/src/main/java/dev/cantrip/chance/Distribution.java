package dev.cantrip.chance;

import java.util.Arrays;

/**
 * The probabilities of consecutive whole numbers, to which dice can be added. Nothing is ever subtracted, so even the least
 * likely total keeps its digits.
 */
final class Distribution {
    /** A processor is many times slower on numbers not far below this, so they are dropped. */
    private static final double NEGLIGIBLE = 1e-290;

    /** From the lowest number. Those from {@link #size} on are 0. */
    final double[] probabilities;

    private final double[] tails;
    private int size = 1;

    /** It starts with no probability at all, and can grow to that many numbers. */
    Distribution(int capacity) {
        probabilities = new double[capacity];
        tails = new double[capacity];
    }

    int size() {
        return size;
    }

    void clear() {
        Arrays.fill(probabilities, 0, size, 0);
        size = 1;
    }

    void addToLowest(double probability) {
        probabilities[0] += probability;
    }

    /** Adds a die whose faces count from 0. */
    void plusDie(int sides) {
        plusDie(sides, 0);
    }

    /**
     * Adds a die whose faces count from {@code lowest}. Each new probability is the mean of a window of old ones. With the
     * numbers cut into blocks as long as the window, that is the tail of one block and the head of the next.
     */
    void plusDie(int sides, int lowest) {
        double[] values = probabilities;
        int grown = size + sides - 1;
        for (int start = (grown - 1) / sides * sides; start >= 0; start -= sides) {
            double tail = 0;
            if (start > 0) {
                for (int i = sides - 1; i >= 0; i--) {
                    tails[i] = tail;
                    tail += values[start - sides + i];
                }
            } else {
                Arrays.fill(tails, 0, sides, 0);
            }
            double head = 0;
            for (int i = 0, end = Math.min(sides, grown - start); i < end; i++) {
                head += values[start + i];
                double window = head + tails[i];
                values[start + i] = window < NEGLIGIBLE ? 0 : window / sides;
            }
        }
        System.arraycopy(values, 0, values, lowest, grown);
        Arrays.fill(values, 0, lowest, 0);
        size = grown + lowest;
    }

    /** Adds a number that has these probabilities, counting from 0. */
    void plus(double[] other, Runnable checkNotStopped) {
        double[] before = Arrays.copyOf(probabilities, size);
        Arrays.fill(probabilities, 0, size, 0);
        for (int i = 0; i < before.length; i++) {
            checkNotStopped.run();
            for (int j = 0; j < other.length; j++) {
                probabilities[i + j] += before[i] * other[j];
            }
        }
        size += other.length - 1;
    }
}
