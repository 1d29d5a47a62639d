package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The checked weights of one weighted draw. */
final class Weights {
    private final double[] weights;
    private final double total;

    <T> Weights(List<T> items, ToDoubleFunction<? super T> weightOf) {
        weights = new double[items.size()];
        double sum = 0;
        int index = 0;
        for (T item : items) {
            double weight = weightOf.applyAsDouble(item);
            if (!Double.isFinite(weight) || weight < 0) {
                throw Numbers.mistake(
                        "The weight of " + Names.quote(String.valueOf(item)),
                        "must be a finite number, 0 or more, not " + Numbers.format(weight) + ".");
            }
            weights[index++] = weight;
            sum += weight;
        }
        if (sum == 0) {
            throw new CantripException("A weighted draw needs at least one weight above 0.");
        }
        total = Numbers.finite("The total of the weights", sum);
    }

    /** The first whose running total passes that fraction of the total. Should rounding leave none, the last above 0. */
    int indexAt(double fraction) {
        double mark = fraction * total;
        double running = 0;
        int index = 0;
        for (int i = 0; i < weights.length && running <= mark; i++) {
            running += weights[i];
            index = weights[i] > 0 ? i : index;
        }
        return index;
    }

    List<Double> shares() {
        return Arrays.stream(weights).mapToObj(weight -> weight / total).toList();
    }

    String describe(int index) {
        return "weight " + Numbers.format(weights[index]) + " of " + Numbers.format(total);
    }
}
