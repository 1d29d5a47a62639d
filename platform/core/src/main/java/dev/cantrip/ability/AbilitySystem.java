package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Effect;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.DeclaredParams;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What all of one world's abilities share. */
final class AbilitySystem {

    final Activating activating;
    final Running running;

    final World world;
    /** For one ability, or for all that one event triggers. */
    private final Map<List<Ability>, DeclaredParams> declaredParams = new HashMap<>();

    AbilitySystem(World world) {
        this.world = world;

        activating = new Activating(this, world);
        running = new Running(this, world);
    }

    void grantsWithdrawn(Entity entity) {
        rulesChanged(of(entity));
    }

    /** Throws if a param is a near miss of one that the abilities, or their effects, declare. */
    public void checkParams(List<Ability> abilities, Params params) {
        if (!params.names().isEmpty() && !abilities.isEmpty()) {
            declaredParams
                    .computeIfAbsent(abilities, key -> new DeclaredParams(key, Effect.KIND, world.registry()))
                    .check(params);
        }
    }

    void tagsChanged(Abilities abilities) {
        cancel(
                abilities,
                run -> !run.ending
                        && run.ability.cancelledWhen != null
                        && run.ability.cancelledWhen.matches(run.self().tagCounts()));
    }

    void rulesChanged(Abilities abilities) {
        cancel(abilities, run -> abilities.level(run.ability()).isEmpty());
    }

    private void cancel(Abilities abilities, Predicate<Run> which) {
        if (!abilities.runs.isEmpty()) {
            // One's withdrawn tags would make the next react, and end ahead of it, so all are marked first.
            List<Run> together = new ArrayList<>(abilities.runs);
            together.removeIf(which.negate());
            together.forEach(run -> run.ending = true);
            together.forEach(run -> running.end(run, true));
        }
    }

    /** A misspelt param is found before anything hears of the event. */
    Outcome deliver(SentEvent event, Supplier<Outcome> delivery) {
        if (!event.params().names().isEmpty()) {
            checkParams(of(event.entity()).triggeredBy(event), event.params());
        }
        return delivery.get();
    }

    boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
        Abilities abilities = of(event.entity());
        boolean taken = false;
        for (Ability ability : abilities.triggeredBy(event)) {
            if (event.entity().exists()) {
                Outcome outcome = trigger(abilities, ability, event, sender);
                taken |= outcome.ok();
                reasons.addAll(outcome.reasons());
            }
        }
        return taken;
    }

    private Outcome trigger(Abilities abilities, Ability ability, SentEvent event, Sender sender) {
        boolean clientChoseParams = sender == Sender.CLIENT_AXIS;
        Params params = clientChoseParams ? ClientAccess.declaredAmong(ability, event.params()) : event.params();
        Optional<Reason> refusal = sender == Sender.AUTHORITY
                ? Optional.empty()
                : ClientAccess.refusal(ability, ClientAccess.declaredAmong(ability, params), world.registry());
        return refusal.isPresent()
                ? Outcome.refused(List.of(refusal.get()))
                : activating.activate(abilities.prepare(ability.name(), event.source(), params), event.tag());
    }

    void destroying(Abilities abilities) {
        cancel(abilities, run -> true);
        List.copyOf(abilities.aimedAt.values()).forEach(run -> running.end(run, true));
        abilities.allCooldowns().forEach(cooldown -> cooldown.start(Flicks.NEVER));
    }

    List<Tag> cues(Abilities abilities) {
        return abilities.runs.stream().flatMap(run -> run.ability.cues.stream()).toList();
    }

    void forgetRules() {
        declaredParams.clear();
    }

    Abilities of(Entity entity) {
        return Abilities.of(entity);
    }
}
