package dev.cantrip.effect;

import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.Internal;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's active effects, without their modifiers, captures or anything else that was computed from attributes. */
@Internal
public final class EffectFacet implements Facet<List<EffectFacet.Shown>> {
    /** One active effect. An age above {@link Decoder#HIGHEST_ID} marks one that is predicted. */
    public record Shown(
            Effect effect,
            long age,
            Entity source,
            double level,
            Params params,
            int stacks,
            long expiresAt,
            boolean inhibited) {
        Shown expiringAt(long time) {
            return new Shown(effect, age, source, level, params, stacks, time, inhibited);
        }
    }

    private final World world;
    private final EffectSystem system;

    public EffectFacet(World world) {
        this.world = world;
        this.system = EffectSystem.of(world);
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        Effects effects = system.ifAny(entity);
        for (ActiveEffect active : effects == null ? List.<ActiveEffect>of() : effects.active()) {
            Params given = active.spec.given;
            out.text(active.effect())
                    .whole(active.age)
                    .entity(active.source())
                    .number(active.level())
                    .params(given.names().isEmpty() || modifiesHidden(active, toOwner) ? Params.none() : given)
                    .whole(active.stacks)
                    .time(active.expiresAt())
                    .flag(active.inhibited);
        }
    }

    /** Then a param could be the magnitude by which a hidden value moves. */
    private boolean modifiesHidden(ActiveEffect active, boolean toOwner) {
        return active.plan.effect.modifiers.stream()
                .flatMap(modifier -> world.registry().declarations(modifier.attribute()).stream())
                .map(AttributeOptions::audience)
                .anyMatch(audience -> audience == Replicate.NONE || (audience == Replicate.OWNER && !toOwner));
    }

    @Override
    public List<Shown> read(Decoder in) {
        return in.rest(() -> new Shown(
                world.registry().get(Effect.KIND, in.text()),
                in.id(),
                in.entity(),
                in.number(),
                in.params(),
                in.integer(Integer.MAX_VALUE - 1),
                in.time(),
                in.flag()));
    }

    @Override
    public void show(Entity entity, List<Shown> all, Mirror mirror) {
        Effects effects = system.of(entity);
        Map<Long, ActiveEffect> left = new LinkedHashMap<>();
        for (ActiveEffect active : effects.active()) {
            effects.forget(active);
            left.put(active.age, active);
        }
        List<Optional<ActiveEffect>> kept = all.stream()
                .map(shown -> Optional.ofNullable(left.remove(shown.age)))
                .toList();
        for (int i = 0; i < all.size(); i++) {
            Shown shown = all.get(i);
            show(
                    effects,
                    shown,
                    kept.get(i).or(() -> takePredicted(left, shown)).orElse(null),
                    mirror);
        }
        for (ActiveEffect active : left.values()) {
            active.ended = true;
            boolean expired = active.expiresAt() <= world.scheduler().now();
            tell(active, expired ? EffectEvent.Change.EXPIRED : EffectEvent.Change.REMOVED, mirror);
        }
    }

    /** A confirmed effect goes on as the object that was predicted, so that listeners hear of it once. */
    private static Optional<ActiveEffect> takePredicted(Map<Long, ActiveEffect> left, Shown shown) {
        Optional<ActiveEffect> predicted = left.values().stream()
                .filter(active -> active.age > Decoder.HIGHEST_ID && active.plan.effect.equals(shown.effect))
                .findFirst();
        predicted.ifPresent(active -> left.remove(active.age));
        return predicted;
    }

    private void show(Effects effects, Shown shown, @Nullable ActiveEffect known, Mirror mirror) {
        Plan plan = system.plan(shown.effect.name());
        // A source that has been destroyed comes by name alone, and the entity that was here says more.
        boolean sameSource =
                known != null && !shown.source.exists() && known.source().name().equals(shown.source.name());
        Entity source = known != null && sameSource ? known.source() : shown.source;
        Spec spec =
                new Spec(plan.effect, plan.tags, source, shown.level, shown.params, 1, source.tagCounts(), List.of());
        ActiveEffect active = known != null ? known : new ActiveEffect(effects, plan, spec, shown.age);
        boolean restacked = active.stacks != shown.stacks;
        boolean toggled = active.inhibited != shown.inhibited;
        active.plan = plan;
        active.spec = spec;
        active.age = shown.age;
        active.stacks = shown.stacks;
        active.inhibited = shown.inhibited;
        active.showExpiry(shown.expiresAt);
        effects.add(active);
        if (known == null || restacked) {
            tell(active, known == null ? EffectEvent.Change.APPLIED : EffectEvent.Change.STACKS, mirror);
        }
        if (known != null && toggled) {
            tell(active, active.inhibited ? EffectEvent.Change.INHIBITED : EffectEvent.Change.RESUMED, mirror);
        }
    }

    private static void tell(ActiveEffect active, EffectEvent.Change change, Mirror mirror) {
        Entity entity = active.target();
        mirror.tellChange(
                entity,
                new EffectEvent(entity, active.effect(), active.source(), active.stacks, List.of(), change, active));
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        show(entity, List.of(), mirror);
    }
}
