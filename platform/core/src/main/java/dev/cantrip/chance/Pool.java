package dev.cantrip.chance;

import dev.cantrip.world.Dice;
import java.util.Arrays;
import java.util.List;

/**
 * One group of a roll, some of whose dice may be forced, and the odds of the dice that it keeps.
 *
 * <p>Call the lowest face that is kept the bar. The total is the bar for each kept die, plus what the dice above the bar
 * exceed it by, and each of those is an ordinary die with fewer sides. So for each bar it finds how likely each number of dice
 * above it is, and adds those dice one at a time, as in Horner's rule. Keeping the lowest is the same with the faces reversed.
 */
final class Pool {
    private final Dice.Group group;
    /** In ascending order, and reversed if the lowest are kept. */
    private final int[] forced;

    private final double[] logFactorials;

    Pool(Dice.Group group, List<Integer> forcedFaces) {
        this.group = group;
        forced = forcedFaces.stream()
                .mapToInt(face -> group.lowest() ? group.sides() + 1 - face : face)
                .sorted()
                .toArray();
        logFactorials = new double[group.count() + 1];
        for (int i = 2; i < logFactorials.length; i++) {
            logFactorials[i] = logFactorials[i - 1] + StrictMath.log(i);
        }
    }

    int sides() {
        return group.sides();
    }

    /** How many of its dice are not forced. */
    int free() {
        return group.count() - forced.length;
    }

    boolean dropsAny() {
        return group.kept() < group.count();
    }

    /** How many totals it can have. */
    double totals() {
        return (double) (totalIfAllFreeShow(sides()) - totalIfAllFreeShow(1) + 1);
    }

    private long totalIfAllFreeShow(int face) {
        int[] faces = Arrays.copyOf(forced, group.count());
        Arrays.fill(faces, forced.length, faces.length, face);
        return Arrays.stream(faces)
                .sorted()
                .skip(group.count() - group.kept())
                .asLongStream()
                .sum();
    }

    /** Roughly the work of {@link #probabilities}. */
    double steps() {
        double above = mostAbove();
        return above * (above + 1) * sides() * sides() / 4 + 100.0 * sides();
    }

    private int mostAbove() {
        return Math.min(free(), group.kept() - 1);
    }

    /** Of what it adds to the roll, from the least to the most. */
    double[] probabilities(Runnable checkNotStopped) {
        long lowest = totalIfAllFreeShow(1);
        double[] totals = new double[(int) totals()];
        var excess = new Distribution(mostAbove() * (sides() - 1) + 1);
        int atOrBelow = 0;
        for (int bar = 1; bar <= sides(); bar++) {
            checkNotStopped.run();
            int below = atOrBelow;
            while (atOrBelow < forced.length && forced[atOrBelow] == bar) {
                atOrBelow++;
            }
            int places = group.kept() - (forced.length - atOrBelow);
            int needed = group.kept() - (forced.length - below);
            if (places > 0 && needed <= free()) {
                findExcess(excess, bar, Math.min(free(), places - 1), needed);
                long base = (long) bar * places - lowest;
                for (int die = atOrBelow; die < forced.length; die++) {
                    base += forced[die];
                }
                for (int i = 0; i < excess.size(); i++) {
                    totals[(int) (base + i)] += excess.probabilities[i];
                }
            }
        }
        return group.lowest() == group.subtracted() ? totals : reversed(totals);
    }

    /**
     * Finds how likely it is that this is the bar, and that the free dice exceed it by each amount.
     *
     * @param mostAbove how many free dice may be above the bar
     * @param needed how many must be at it or above it
     */
    private void findExcess(Distribution excess, int bar, int mostAbove, int needed) {
        int higherFaces = sides() - bar;
        double[] enough = enoughAtBar(1.0 / bar, needed);
        excess.clear();
        for (int above = higherFaces == 0 ? 0 : mostAbove; above >= 0; above--) {
            excess.addToLowest(
                    binomial(free(), above, (double) higherFaces / sides()) * (above < needed ? enough[above] : 1));
            if (above > 0) {
                excess.plusDie(higherFaces, 1);
            }
        }
    }

    /** For each number of dice above the bar that is too few: how likely it is that enough of the rest are at it. */
    private double[] enoughAtBar(double atBar, int needed) {
        double[] enough = new double[Math.max(0, needed)];
        int spare = free() - needed;
        for (int above = 0; above < needed; above++) {
            int wanted = needed - above;
            // With one fewer wanted, it is also enough that the last die is the one that misses.
            enough[above] = above == 0
                    ? atLeast(free(), wanted, atBar)
                    : enough[above - 1] + binomial(spare + wanted, wanted, atBar) * (1 - atBar);
        }
        return enough;
    }

    private double atLeast(int tries, int hits, double chance) {
        double sum = 0;
        for (int i = hits; i <= tries; i++) {
            double more = sum + binomial(tries, i, chance);
            if (more == sum && i > tries * chance + 1) {
                break;
            }
            sum = more;
        }
        return sum;
    }

    /** Of exactly that many hits. StrictMath gives the same bits everywhere. */
    private double binomial(int tries, int hits, double chance) {
        if (chance == 0 || chance == 1) {
            return hits == (chance == 0 ? 0 : tries) ? 1 : 0;
        }
        return StrictMath.exp(logFactorials[tries]
                - logFactorials[hits]
                - logFactorials[tries - hits]
                + hits * StrictMath.log(chance)
                + (tries - hits) * StrictMath.log1p(-chance));
    }

    private static double[] reversed(double[] values) {
        double[] reversed = new double[values.length];
        Arrays.setAll(reversed, i -> values[values.length - 1 - i]);
        return reversed;
    }
}
