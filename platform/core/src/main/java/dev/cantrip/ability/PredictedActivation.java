package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.feature.Entities;
import dev.cantrip.feature.net.Attempt;
import dev.cantrip.feature.net.Prediction;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * One activation on its owner's client, which predicts the declared parts: cost, cooldowns, grants, effects and cues.
 * The checks and the changes are the server's own, from {@link Activating}, {@link Price} and {@link Cooldown}, given
 * estimated numbers. Its timers stand still until the answer, since the server's have not started: otherwise they would
 * jump back on confirmation.
 */
final class PredictedActivation implements Attempt {
    /** Added to a predicted run's age, which puts it above every age that a server sends. */
    private static final long PREDICTED = Long.MAX_VALUE / 4;

    private final Run run;
    private final List<Reason> obstacles = new ArrayList<>();
    private final Map<Attribute, Double> cost = new LinkedHashMap<>();

    /** As many as it may have, for all that the client knows. */
    private final int charges;

    private boolean doubtful;

    /** Checks the activation against the client's world as it stands. Guards are left to the server. */
    PredictedActivation(Run run) {
        this.run = run;
        // An estimate may be wrong, and must not keep a request from a server that would grant it.
        boolean isConstant = run.ability.charges.constant().isPresent();
        charges = isConstant ? run.ability.charges() : Integer.MAX_VALUE;
        Activating.checkReady(run, charges, obstacles);
        if (!isConstant) {
            OptionalInt estimate = run.owner.estimateCharges(run.ability);
            doubtful = estimate.isEmpty() || run.owner.waitFor(run.ability, estimate.getAsInt()) > 0;
        }
        run.ability.cost.forEach(this::checkCost);
        Activating.checkUnhindered(run, obstacles);
        var owner = new Recipient(run.self().world().registry(), true);
        doubtful |= obstacles.removeIf(reason -> KeptTags.mayCause(reason.kind(), run.ability, owner));
        doubtful |= KeptTags.areGrantedBy(run.ability, owner);
    }

    private void checkCost(Attribute attribute, Magnitude magnitude) {
        Entity self = run.self();
        double amount = self.hasAttribute(attribute) ? run.magnitudes().estimate(magnitude) : Double.NaN;
        if (!Double.isFinite(amount)) {
            return;
        }
        cost.put(attribute, Price.payable(self, attribute, amount));
        Price.shortfall(run, attribute, amount).ifPresent(reason -> {
            // An estimate may be wrong, and must not keep a request from a server that would grant it.
            if (magnitude.constant().isPresent()
                    && Entities.options(self, attribute).minAttribute() == null) {
                obstacles.add(reason);
            } else {
                doubtful = true;
            }
        });
    }

    /** Why the server would refuse it, if nothing changed meanwhile. */
    List<Reason> obstacles() {
        return List.copyOf(obstacles);
    }

    /** Would an obstacle still be there when the request reached the server? */
    boolean isHopeless(ServerLink server) {
        long lead = (long) (server.roundTrip() * Math.max(1, run.self().timeScale()));
        // A request that gets there first may cancel a run or change tags.
        boolean mayClear =
                server.pending().stream().anyMatch(other -> !other.subject().equals(subject()))
                        || run.owner.runs.stream().anyMatch(each -> each.endsAt - now() <= lead);
        return obstacles.stream().anyMatch(reason -> switch (reason.kind()) {
            case COOLDOWN -> run.ability.clock == null && run.owner.waitFor(run.ability, charges) > lead;
            case ACTIVE, BLOCKED, TAGS -> !mayClear;
            default -> true;
        });
    }

    /** Is it a predicted ability, and is the server likely to grant it? */
    boolean isWorthShowing() {
        return run.ability.net == Ability.Net.PREDICTED && obstacles.isEmpty() && !doubtful;
    }

    @Override
    public String subject() {
        return run.ability();
    }

    @Override
    public void predict(Prediction prediction) {
        if (!isWorthShowing()) {
            return;
        }
        Ability ability = run.ability;
        if (ability.commitAt == 0) {
            cost.forEach((attribute, amount) -> prediction.execute(attribute, Op.SUBTRACT, amount));
            long own = ability.cooldown == null ? 0 : cooldown(ability.cooldown);
            Map<Tag, Long> shared = new LinkedHashMap<>();
            ability.sharedCooldowns.forEach((tag, magnitude) -> shared.put(tag, cooldown(magnitude)));
            prediction.change(copy -> Price.startCooldowns(Abilities.of(copy), run, own, shared));
        }
        boolean lasts = ability.duration != null || ability.lastStep() > 0;
        run.holding.predict(prediction, ability.effects, run.options(), lasts);
        if (lasts) {
            long length = ability.duration == null ? ability.lastStep() : flicks(ability.duration, Flicks.NEVER);
            double speed = ability.speed == null ? 1 : run.magnitudes().estimate(ability.speed);
            run.speed = speed > 0 ? speed : 1;
            // With a speed that it cannot work out, the end is the server's to give.
            long hastened = speed > 0 ? run.hastened(length) : Flicks.NEVER;
            prediction.change(copy -> start(Abilities.of(copy), hastened));
        }
    }

    private void start(Abilities copy, long length) {
        Run started =
                new Run(copy, run.ability, run.target().orElse(null), run.level(), run.params(), PREDICTED + run.age);
        started.startedAt = now();
        started.endsAt = Flicks.after(now(), length);
        copy.runs.add(started);
    }

    @Override
    public void shown() {
        if (isWorthShowing()) {
            run.self().world().emit(event(AbilityEvent.Change.ACTIVATED, List.of()));
        }
    }

    @Override
    public void answered(Outcome outcome, List<Event> events) {
        if (!outcome.ok()) {
            events.stream()
                    .filter(each -> each instanceof AbilityEvent event
                            && event.change() == AbilityEvent.Change.REFUSED
                            && event.ability().equals(subject()))
                    .findFirst()
                    .ifPresent(events::remove);
            run.self().world().emit(event(AbilityEvent.Change.REFUSED, outcome.reasons()));
        } else if (isWorthShowing()) {
            events.remove(event(AbilityEvent.Change.ACTIVATED, List.of()));
        }
    }

    private AbilityEvent event(AbilityEvent.Change change, List<Reason> reasons) {
        return new AbilityEvent(run.self(), run.ability(), change, reasons);
    }

    private long now() {
        return run.self().now();
    }

    private long cooldown(Magnitude magnitude) {
        return Math.min(Flicks.LONGEST, flicks(magnitude, 0));
    }

    private long flicks(Magnitude magnitude, long unknown) {
        double seconds = run.magnitudes().estimate(magnitude);
        return Double.isNaN(seconds) ? unknown : Flicks.down(Math.max(0, seconds) * Flicks.PER_SECOND);
    }
}
