package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What committing to a run takes, computed before any of it is taken. */
final class Price {
    private final Run run;
    private final Map<Attribute, Double> cost = new LinkedHashMap<>();
    private final Map<Tag, Long> shared = new LinkedHashMap<>();
    private long cooldown;

    /** Computes the cost, and adds a reason for each part of it that cannot be afforded. A failure is thrown. */
    Price(Run run, List<Reason> reasons) {
        this.run = run;
        run.ability.cost.forEach((attribute, magnitude) -> {
            double amount = run.magnitudes().value(magnitude, "the cost in " + attribute);
            cost.put(attribute, amount);
            worded(() -> shortfall(run, attribute, amount)).ifPresent(reasons::add);
        });
    }

    static Optional<Reason> shortfall(Run run, Attribute attribute, double amount) {
        Entity self = run.self();
        double min = self.attributes().min(attribute);
        double floor = Double.isFinite(min) ? min : 0;
        if (self.base(attribute) - amount >= floor) {
            return Optional.empty();
        }
        String kept = floor == 0 ? "" : " and must keep " + Numbers.format(floor);
        return Optional.of(new Reason(
                Reason.Kind.COST,
                run.ability() + " costs " + Numbers.format(amount) + " " + attribute.shortName() + ", and " + self
                        + " has " + Numbers.format(self.base(attribute)) + kept + "."));
    }

    /** A failure is thrown. A computed cooldown below 0 is none. */
    void computeCooldowns() {
        if (run.ability.cooldown != null) {
            cooldown = length(run.ability.cooldown);
        }
        run.ability.sharedCooldowns.forEach((tag, magnitude) -> shared.put(tag, length(magnitude)));
    }

    private long length(Magnitude magnitude) {
        double seconds = run.magnitudes().value(magnitude, "the cooldown");
        return worded(() -> Flicks.of("Its cooldown", Math.max(0, seconds)));
    }

    void pay() {
        Entity self = run.self();
        cost.forEach((attribute, amount) -> {
            if (self.hasAttribute(attribute)) {
                self.attributes()
                        .execute(attribute, Op.SUBTRACT, amount, self, run.ability(), run.tags(run.ability.tags));
            }
        });
        if (!self.exists()) {
            return;
        }
        if (cooldown > 0) {
            run.owner.ownCooldown(run.ability()).spend(cooldown, run.ability.charges);
        }
        shared.forEach((tag, length) -> run.owner.sharedCooldown(tag).extendTo(length));
    }

    private <T> T worded(Supplier<T> step) {
        try {
            return step.get();
        } catch (CantripException e) {
            throw CantripException.failure(run.ability.toString(), run.ability.origin(), e);
        }
    }
}
