package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Entities;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** The cost and cooldowns of a run, computed before any of them is paid or started. */
final class Price {
    /** The rounding error that is forgiven, as a share of the cost. Thousands of fractional changes can add up to it. */
    private static final double DUST = 1e-8;

    private static final double LEAST_DUST = 1e-12;
    /** The most that is ever forgiven, so that a large cost is not met by someone who lacks a whole coin. */
    private static final double MOST_DUST = 1e-6;

    private final Run run;
    /** In the order of {@link Ability#paidIn}. */
    private final double[] cost;

    private final Map<Tag, Long> shared;
    private long cooldown;

    /** Computes the cost, and adds a reason for each part of it that cannot be afforded. A failure is thrown. */
    Price(Run run, List<Reason> reasons) {
        this.run = run;
        Attribute[] paidIn = run.ability.paidIn;
        cost = new double[paidIn.length];
        shared = run.ability.sharedTags.length == 0 ? Map.of() : new LinkedHashMap<>(2);
        for (int i = 0; i < paidIn.length; i++) {
            Attribute attribute = paidIn[i];
            Magnitude magnitude = Objects.requireNonNull(run.ability.cost.get(attribute));
            OptionalDouble constant = magnitude.constant();
            double amount = constant.isPresent()
                    ? constant.getAsDouble()
                    : run.magnitudes().value(magnitude, "the cost in " + attribute);
            cost[i] = amount;
            worded(run.ability, () -> shortfall(run, attribute, amount)).ifPresent(reasons::add);
        }
    }

    static Optional<Reason> shortfall(Run run, Attribute attribute, double amount) {
        Entity self = run.self();
        double floor = floor(self, attribute);
        double base = self.base(attribute);
        if (base - amount >= floor || isShortByDust(base, amount, floor)) {
            return Optional.empty();
        }
        String has = Numbers.format(base);
        String shown = Numbers.format(self.get(attribute));
        return Optional.of(new Reason(
                Reason.Kind.COST,
                run.ability() + " costs " + Numbers.format(amount) + " " + attribute.shortName() + ", and " + self
                        + " has " + has + (floor == 0 ? "" : " and must keep " + Numbers.format(floor))
                        + (shown.equals(has)
                                ? "."
                                : ": a cost is paid from the base value, not from the " + shown
                                        + " that modifiers make of it.")));
    }

    /** The cost; or all that there is to spend, if that falls short of it only by rounding error. */
    static double payable(Entity self, Attribute attribute, double amount) {
        double floor = floor(self, attribute);
        double base = self.base(attribute);
        return isShortByDust(base, amount, floor) ? base - floor : amount;
    }

    private static boolean isShortByDust(double base, double amount, double floor) {
        double lack = floor - (base - amount);
        double size = Math.max(Math.abs(amount), Math.abs(floor));
        double dust = Math.max(LEAST_DUST, Math.min(MOST_DUST, size * DUST));
        return lack > 0 && lack <= Math.max(dust, 2 * Math.ulp(size));
    }

    private static double floor(Entity self, Attribute attribute) {
        double min = Entities.min(self, attribute);
        return Double.isFinite(min) ? min : 0;
    }

    /** A failure is thrown. A computed cooldown below 0 is none. */
    void computeCooldowns() {
        if (run.ability.cooldown != null) {
            cooldown = cooldown(run.ability, run.magnitudes(), run.ability.cooldown);
        }
        run.ability.sharedCooldowns.forEach(
                (tag, magnitude) -> shared.put(tag, cooldown(run.ability, run.magnitudes(), magnitude)));
    }

    /** In flicks. A failure is thrown. */
    static long cooldown(Ability ability, Magnitudes magnitudes, Magnitude magnitude) {
        double seconds = magnitudes.value(magnitude, "the cooldown");
        return worded(ability, () -> Flicks.of("Its cooldown", Math.max(0, seconds)));
    }

    void pay() {
        Entity self = run.self();
        for (int i = 0; i < cost.length; i++) {
            Attribute attribute = run.ability.paidIn[i];
            if (self.hasAttribute(attribute)) {
                double paid = payable(self, attribute, cost[i]);
                Entities.execute(self, attribute, Op.SUBTRACT, paid, self, run.ability(), run.tags(run.ability.tags));
            }
        }
        if (self.exists()) {
            startCooldowns(run.owner, run, cooldown, shared);
        }
    }

    /** Spends a charge that takes that long to refill, and holds the shared cooldowns back. Lengths are in flicks. */
    static void startCooldowns(Abilities on, Run run, long own, Map<Tag, Long> shared) {
        if (own > 0) {
            on.ownCooldown(run.ability).spend(own, run);
        }
        shared.forEach((tag, length) -> on.sharedCooldown(tag).extendTo(length));
    }

    static <T> T worded(Ability ability, Supplier<T> step) {
        try {
            return step.get();
        } catch (CantripException e) {
            throw CantripException.failure(ability.toString(), ability.origin(), e);
        }
    }
}
