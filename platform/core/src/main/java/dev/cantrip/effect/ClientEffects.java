package dev.cantrip.effect;

import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What clients are sent of an entity's active effects, and how they show it. Modifiers, captures and all else that was
 * computed from attributes stay on the server.
 */
final class ClientEffects {
    /** Added to the age of a predicted effect, which puts it above every age that a server sends. */
    static final long PREDICTED = Long.MAX_VALUE / 4;

    private record Told(List<Active> active) {}

    /** Params that could be the magnitude by which an owner's value moves are in {@code ownParams}. */
    private record Active(
            Effect effect,
            long age,
            Entity source,
            double level,
            Params params,
            Params ownParams,
            int stacks,
            long expiresAt,
            boolean inhibited,
            long eventsLeft,
            List<Tag> tags) {
        Active withTags(List<Tag> others) {
            return new Active(
                    effect, age, source, level, params, ownParams, stacks, expiresAt, inhibited, eventsLeft, others);
        }
    }

    private ClientEffects() {}

    static void declare(Declarations game, StateDeclaration<Entity, Effects> state) {
        Codec<Active> active = Codecs.record(Active.class)
                .field("effect", Codecs.rule(Effect.KIND))
                .field("age", Codecs.OWN_AGE)
                .field("source", Codecs.ENTITY)
                .optional("level", Codecs.NUMBER, 1.0)
                .optional("params", Codecs.PARAMS)
                .optional("ownParams", Codecs.PARAMS)
                .sentTo(Replicate.OWNER)
                .optional("stacks", Codecs.integer(1, Integer.MAX_VALUE), 1)
                .optional("expiresAt", Codecs.ENTITY_FUTURE, Flicks.NEVER)
                .optional("inhibited", Codecs.FLAG)
                .optional("eventsLeft", Codecs.whole(0, Flicks.LONGEST / Flicks.PER_SECOND))
                .optional("tags", Codecs.TAG.list());
        Codec<Told> codec = Codecs.record(Told.class).optional("active", active.list());
        state.sent(codec, ClientEffects::describe, ClientEffects::show)
                .sentTo(Replicate.OWNER)
                .visibleWithEffects()
                .predicted(PredictedEffects::attachModifiers);
        game.network()
                .conceal(
                        codec,
                        (told, recipient) -> new Told(told.active.stream()
                                .filter(each -> recipient.isSentAll(each.effect.grants))
                                .map(each -> each.withTags(each.tags.stream()
                                        .filter(recipient::isSent)
                                        .toList()))
                                .toList()));
    }

    private static Told describe(Effects effects) {
        List<Active> all = new ArrayList<>(effects.size);
        for (ActiveEffect active = effects.oldest; active != null; active = active.newer) {
            Params given = active.details.factors.params().isEmpty() ? active.details.given : active.details.params;
            boolean open = given.names().isEmpty() || !effects.entity.world().isAuthority();
            Replicate audience = open ? Replicate.ALL : audienceOfParams(active);
            boolean counted = active.plan.effect.clock != null && EffectTimers.expiresAt(active) != Flicks.NEVER;
            all.add(new Active(
                    active.plan.effect,
                    active.age,
                    active.source(),
                    active.level(),
                    audience == Replicate.ALL ? given : Params.none(),
                    audience == Replicate.OWNER ? given : Params.none(),
                    active.stacks,
                    counted ? Flicks.NEVER : EffectTimers.expiresAt(active),
                    active.inhibited(),
                    counted ? EffectTimers.expiresAt(active) / Flicks.PER_SECOND : 0,
                    active.details.additions.tags()));
        }
        return new Told(all);
    }

    /** Only those who see every attribute that it modifies. */
    private static Replicate audienceOfParams(ActiveEffect active) {
        Registry registry = active.target().world().registry();
        List<Replicate> audiences = Arrays.stream(active.plan.modifiers)
                .flatMap(modifier -> registry.declarations(modifier.attribute()).stream())
                .map(AttributeOptions::audience)
                .toList();
        return Stream.of(Replicate.NONE, Replicate.OWNER)
                .filter(audiences::contains)
                .findFirst()
                .orElse(Replicate.ALL);
    }

    private static void show(Effects effects, Told told) {
        Map<Long, ActiveEffect> left = new LinkedHashMap<>();
        for (ActiveEffect active : effects.active()) {
            effects.forget(active);
            left.put(active.age, active);
        }
        List<Optional<ActiveEffect>> kept = told.active.stream()
                .map(each -> Optional.ofNullable(left.remove(each.age)))
                .toList();
        for (int i = 0; i < kept.size(); i++) {
            Active each = told.active.get(i);
            showOne(
                    effects,
                    each,
                    kept.get(i).or(() -> takePredicted(left, each)).orElse(null));
        }
        for (ActiveEffect active : left.values()) {
            active.set(Status.ENDED, true);
            // A client is not told of the events that a clock counts, so it takes an end on the last one for an expiry.
            boolean expired = EffectTimers.expiresAt(active)
                    <= (active.plan.effect.clock == null ? active.now() : Flicks.PER_SECOND);
            tell(active, expired ? EffectEvent.Change.EXPIRED : EffectEvent.Change.REMOVED);
        }
    }

    /** A confirmed effect goes on as the object that was predicted, so that listeners hear of it once. */
    private static Optional<ActiveEffect> takePredicted(Map<Long, ActiveEffect> left, Active told) {
        Optional<ActiveEffect> predicted = left.values().stream()
                .filter(active -> active.age > PREDICTED && active.plan.effect.equals(told.effect))
                .findFirst();
        predicted.ifPresent(active -> left.remove(active.age));
        return predicted;
    }

    private static void showOne(Effects effects, Active told, @Nullable ActiveEffect known) {
        Additions additions = Additions.of(told.tags, List.of(), null);
        Plan plan = effects.system.plan(told.effect).with(additions);
        // A source that has been destroyed comes by name alone, and the entity that was here says more.
        Entity source =
                known != null && !told.source.exists() && known.source().name().equals(told.source.name())
                        ? known.source()
                        : told.source;
        Params given = told.params.with(told.ownParams);
        Spec spec = new Spec(
                plan.effect,
                plan.tags,
                source,
                told.level,
                given,
                1,
                source.tagCounts(),
                List.of(),
                additions,
                Factors.NONE);
        ActiveEffect active = known != null ? known : new ActiveEffect(effects, plan, spec, told.age);
        boolean restacked = active.stacks != told.stacks;
        boolean toggled = active.inhibited() != told.inhibited;
        active.plan = plan;
        active.setSpec(plan, spec);
        active.age = told.age;
        active.stacks = told.stacks;
        active.set(Status.INHIBITED, told.inhibited);
        EffectTimers.expireAt(active, told.eventsLeft > 0 ? told.eventsLeft * Flicks.PER_SECOND : told.expiresAt);
        effects.add(active, 0);
        if (known == null || restacked) {
            tell(active, known == null ? EffectEvent.Change.APPLIED : EffectEvent.Change.STACKS);
        }
        if (known != null && toggled) {
            tell(active, active.inhibited() ? EffectEvent.Change.INHIBITED : EffectEvent.Change.RESUMED);
        }
    }

    private static void tell(ActiveEffect active, EffectEvent.Change change) {
        Entity entity = active.target();
        entity.world()
                .emit(new EffectEvent(
                        entity, active.effect(), active.source(), active.stacks, List.of(), change, active));
    }
}
