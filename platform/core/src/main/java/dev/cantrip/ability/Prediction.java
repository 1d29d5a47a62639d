package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Forecast;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The declared parts of one activation, as its owner's client works them out: cost, cooldowns, grants, effects and
 * cues. The numbers are computed once, and laid over each record from the server until the server answers. Its
 * timers stand still until then, since the server's have not started: otherwise they would jump back on confirmation.
 */
@Internal
public final class Prediction {
    private final Run run;
    private final Mirror mirror;

    private final List<Consumer<Forecast>> changes = new ArrayList<>();
    private final List<Consumer<AbilityFacet.Shown>> abilityChanges = new ArrayList<>();
    private final List<CueEvent> cues = new ArrayList<>();
    private final List<Reason> obstacles = new ArrayList<>();
    private final Map<Attribute, Double> cost = new LinkedHashMap<>();
    private boolean doubtful;

    /** Checks the activation against the mirror as it stands. Guards are left to the server. */
    public Prediction(Mirror mirror, Entity entity, Ability ability, @Nullable Entity target, Params params) {
        this.mirror = mirror;
        run = Abilities.of(entity).prepare(ability.name(), target, params);

        Activating.checkReady(run, obstacles);
        ability.cost.forEach(this::checkCost);
        Activating.checkUnhindered(run, obstacles);
    }

    /** The granted abilities that an event would activate, in the order that it would. */
    public static List<Ability> triggeredBy(SentEvent event) {
        return Abilities.of(event.entity()).triggeredBy(event);
    }

    private void checkCost(Attribute attribute, Magnitude magnitude) {
        Entity self = run.self();
        double amount = mirror.knows(self, attribute) ? estimate(magnitude) : Double.NaN;
        if (!Double.isFinite(amount)) {
            return;
        }
        cost.put(attribute, Price.payable(self, attribute, amount));
        Price.shortfall(run, attribute, amount).ifPresent(reason -> {
            // An estimate may be wrong, and must not keep a request from a server that would grant it.
            if (magnitude.constant().isPresent()
                    && self.attributes().options(attribute).minAttribute() == null) {
                obstacles.add(reason);
            } else {
                doubtful = true;
            }
        });
    }

    /** Why the server would refuse it, if nothing changed meanwhile. */
    public List<Reason> obstacles() {
        return List.copyOf(obstacles);
    }

    /**
     * Would an obstacle still be there when a request reached the server?
     *
     * @param lead how far the server's clock will then be ahead of the mirror's
     * @param followsAnother a request for another ability, which may cancel a run or change tags, gets there first
     */
    public boolean isHopeless(long lead, boolean followsAnother) {
        boolean mayClear = followsAnother || run.owner.runs.stream().anyMatch(each -> each.endsAt - now() <= lead);
        return obstacles.stream().anyMatch(reason -> switch (reason.kind()) {
            case COOLDOWN -> run.owner.waitFor(run.ability) > lead;
            case ACTIVE, BLOCKED, TAGS -> !mayClear;
            default -> true;
        });
    }

    /** Is it a predicted ability, and is the server likely to grant it? */
    public boolean isWorthShowing() {
        return run.ability.net == Ability.Net.PREDICTED && obstacles.isEmpty() && !doubtful;
    }

    /** Works out what it does, after all that the forecast holds already. */
    public void workOut(Forecast forecast) {
        Ability ability = run.ability;
        if (ability.commitAt == 0) {
            cost.forEach((attribute, amount) -> change(forecast, each -> each.execute(attribute, Op.SUBTRACT, amount)));
            startCooldowns();
        }
        boolean lasts = ability.duration != null || ability.lastStep() > 0;
        List<Tag> grants = run.tags(ability.grants).list();
        change(forecast, lasts, each -> each.grant(grants));
        List<Tag> held = new ArrayList<>();
        for (String effect : ability.effects) {
            forecast.predict(effect, run.level(), run.params()).ifPresent(applied -> {
                change(forecast, lasts || !applied.lasts(), applied.change());
                cue(applied.cues(), applied.lasts() ? CueEvent.Change.ADDED : CueEvent.Change.EXECUTED);
                held.addAll(applied.lasts() ? applied.cues() : List.of());
            });
        }
        cue(run.tags(ability.cues).list(), CueEvent.Change.ADDED);
        held.addAll(run.tags(ability.cues).list());
        if (lasts) {
            long length = ability.duration == null ? ability.lastStep() : flicks(ability.duration, Flicks.NEVER);
            abilityChanges.add(shown -> shown.runs.add(new AbilityFacet.Use(
                    ability,
                    Decoder.HIGHEST_ID + run.age,
                    run.target().orElse(null),
                    run.level(),
                    Flicks.after(now(), length))));
        } else {
            cue(held, CueEvent.Change.REMOVED);
        }
    }

    /** Those that it shows at once, in order. */
    public List<CueEvent> cues() {
        return List.copyOf(cues);
    }

    public void layOver(Forecast forecast, AbilityFacet.Shown abilities) {
        changes.forEach(change -> change.accept(forecast));
        abilityChanges.forEach(change -> change.accept(abilities));
    }

    private void startCooldowns() {
        Ability ability = run.ability;
        long length = ability.cooldown == null ? 0 : Math.min(Flicks.LONGEST, flicks(ability.cooldown, 0));
        if (length > 0) {
            abilityChanges.add(shown -> {
                AbilityFacet.Wait was = shown.cooldowns
                        .getOrDefault(ability.name(), AbilityFacet.Wait.NONE)
                        .at(now());
                shown.cooldowns.put(
                        ability.name(),
                        new AbilityFacet.Wait(
                                Math.min(ability.charges, was.spent() + 1),
                                was.spent() == 0 ? now() + length : was.refillsAt(),
                                length));
            });
        }
        ability.sharedCooldowns.forEach((tag, magnitude) -> {
            long shared = Math.min(Flicks.LONGEST, flicks(magnitude, 0));

            abilityChanges.add(shown -> shown.shared.merge(
                    mirror.world().registry().tags().get(tag),
                    new AbilityFacet.Wait(1, now() + shared, shared),
                    (was, next) -> was.refillsAt() > next.refillsAt() ? was : next));
        });
    }

    private void change(Forecast forecast, Consumer<Forecast> change) {
        change(forecast, true, change);
    }

    /** What is given and taken back within the activation still counts for the effects that come after it. */
    private void change(Forecast forecast, boolean stays, Consumer<Forecast> change) {
        change.accept(forecast);
        if (stays) {
            changes.add(change);
        }
    }

    private void cue(List<Tag> tags, CueEvent.Change change) {
        tags.forEach(tag -> cues.add(new CueEvent(run.self(), tag, change)));
    }

    private long now() {
        return mirror.world().scheduler().now();
    }

    private long flicks(Magnitude magnitude, long unknown) {
        double seconds = estimate(magnitude);
        return Double.isNaN(seconds) ? unknown : Flicks.down(Math.max(0, seconds) * Flicks.PER_SECOND);
    }

    private double estimate(Magnitude magnitude) {
        return Forecast.estimate(
                mirror,
                run.ability,
                run.tags(run.ability.tags),
                run.self(),
                run.target().orElse(run.self()),
                run.level(),
                run.params(),
                magnitude);
    }
}
