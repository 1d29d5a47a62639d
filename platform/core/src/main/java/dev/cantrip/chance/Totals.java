package dev.cantrip.chance;

import dev.cantrip.world.Dice;
import java.util.ArrayList;
import java.util.List;

/** Works out the probability of each total of a roll, without trying each way that its dice can fall. */
final class Totals {
    /** This takes a few seconds. It allows any one group of dice that have up to 100 sides. */
    private static final double MOST_STEPS = 3e9;

    private Totals() {}

    static boolean isTooMuchWork(Draw.Roll roll) {
        double totals = roll.ways();
        double steps = 0;
        double size = 1;
        for (Pool pool : pools(roll)) {
            if (pool.dropsAny()) {
                steps += pool.steps() + size * pool.totals();
                size += pool.totals() - 1;
            } else {
                steps += pool.free() * totals;
            }
        }
        return steps > MOST_STEPS;
    }

    /** From the lowest total to the highest. */
    static double[] of(Draw.Roll roll, Runnable checkNotStopped) {
        List<Pool> pools = pools(roll);
        var sum = new Distribution((int) roll.ways());
        sum.addToLowest(1);
        // These come first, while the sum is short, since they cost the product of the two lengths.
        for (Pool pool : pools) {
            if (pool.dropsAny()) {
                sum.plus(pool.probabilities(checkNotStopped), checkNotStopped);
            }
        }
        for (Pool pool : pools) {
            for (int die = 0; !pool.dropsAny() && die < pool.free(); die++) {
                checkNotStopped.run();
                // A die that is subtracted has the same shape, and only the lowest total tells them apart.
                sum.plusDie(pool.sides());
            }
        }
        return sum.probabilities;
    }

    /** The groups that are not wholly forced. */
    private static List<Pool> pools(Draw.Roll roll) {
        List<Pool> pools = new ArrayList<>();
        List<Integer> forced = roll.forced();
        for (Dice.Group group : roll.dice().groups()) {
            int own = Math.min(group.count(), forced.size());
            if (own < group.count()) {
                pools.add(new Pool(group, forced.subList(0, own)));
            }
            forced = forced.subList(own, forced.size());
        }
        return pools;
    }
}
