package dev.cantrip.ability;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.net.Reasons;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.StateReader;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the owner's client is sent of an entity's abilities, and how it shows that. */
final class ClientAbilities {
    private ClientAbilities() {}

    static void declare(Declarations game, StateDeclaration<Entity, Abilities> state) {
        Codec<SavedAbilities> codec = SavedAbilities.CODEC.checked(ClientAbilities::check);
        game.network().conceal(codec, KeptTags::conceal);
        state.sent(codec, SavedAbilities::of, ClientAbilities::show)
                .sentTo(Replicate.OWNER)
                .visibleWithEffects()
                .predicted();
        Codec<AbilityEvent> events = Codecs.record(AbilityEvent.class)
                .field("entity", Codecs.ENTITY)
                .field("ability", Codecs.TEXT.checked(ClientAbilities::checkName))
                .field("change", Codecs.choice(AbilityEvent.Change.class))
                .field("reasons", Reasons.CODEC)
                .convert(ClientAbilities::forOwner, (event, reader) -> event);
        game.network().eventToOwner(AbilityEvent.class, events, AbilityEvent::entity);
        game.network().conceal(events, KeptTags::conceal);
    }

    private static AbilityEvent forOwner(AbilityEvent event) {
        List<Reason> reasons = ClientAccess.forOwner(event.entity(), event.ability(), event.reasons(), false);
        return new AbilityEvent(event.entity(), event.ability(), event.change(), reasons);
    }

    private static void checkName(String ability, StateReader reader) {
        reader.world().registry().get(Ability.KIND, ability);
    }

    private static void check(SavedAbilities told, StateReader reader) {
        told.granted().forEach(grant -> checkName(grant.ability(), reader));
        told.cooldowns().keySet().forEach(ability -> checkName(ability, reader));
        told.sharedCooldowns().keySet().forEach(reader.world().registry().tags()::get);
        told.running().forEach(use -> checkName(use.ability(), reader));
    }

    /** A target that comes into view is another entity than any that the client had. */
    private static boolean hasNewTarget(Run run, @Nullable Entity target) {
        return target != null && target.exists() && !run.target().equals(Optional.of(target));
    }

    private static void show(Abilities abilities, SavedAbilities told) {
        List<Run> before = abilities.running();
        abilities.clear();
        told.granted()
                .forEach(grant ->
                        abilities.direct.put(grant.ability(), new Abilities.Grant(grant.level(), grant.order())));
        told.cooldowns()
                .forEach((name, charges) ->
                        abilities.ownCooldown(abilities.rule(name)).show(charges));
        told.sharedCooldowns()
                .forEach((tag, charges) -> abilities.sharedCooldown(Tag.of(tag)).show(charges));
        for (SavedAbilities.Use use : told.running()) {
            Run run = before.stream()
                    .filter(each -> each.age == use.order() && each.ability().equals(use.ability()))
                    .filter(each -> !hasNewTarget(each, use.target()))
                    .findFirst()
                    .orElseGet(() -> new Run(
                            abilities,
                            abilities.rule(use.ability()),
                            use.target(),
                            use.level(),
                            Params.none(),
                            use.order()));
            run.ended = false;
            run.startedAt = use.startedAt();
            run.endsAt = use.endsAt();
            abilities.runs.add(run);
        }
    }
}
