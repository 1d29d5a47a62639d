package dev.cantrip.effect;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.parts.Delayed;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A spec that is to be applied after a delay. */
final class DelayedEffect extends Delayed {
    static final StateKey<Entity, Delayed.Queue> KEY =
            StateKey.perEntity("delayedEffects", Delayed.Queue.class, Delayed.Queue::new);

    private static final List<String> FIELDS = SpecState.fieldsWith("order", "dueAt", "stacks");

    private final Spec spec;

    private DelayedEffect(Entity target, Spec spec, long age) {
        super(KEY, target, age);
        this.spec = spec;
    }

    static void declare(Declarations game) {
        Delayed.declare(game, KEY, DelayedEffect::read);
    }

    static Applied start(Entity target, Plan plan, Spec spec, double seconds) {
        if (!target.isChangeable()) {
            return plan.refused(List.of());
        }
        BooleanSupplier cancel = Delayed.start(target, seconds, age -> new DelayedEffect(target, spec, age));
        return cancel == null
                ? plan.refused(target.world().calls().cutOffReasons())
                : new Applied(plan, true, List.of(), cancel);
    }

    @Override
    protected void deliver() {
        Effects.of(entity).apply(spec);
    }

    @Override
    protected String describe() {
        return spec.effect() + (spec.source.equals(entity) ? "" : " from " + spec.source);
    }

    @Override
    protected Data write(Data data, StateWriter writer) {
        SpecState.writeCaller(spec, spec.source, data.put("effect", spec.effect()), writer)
                .put("stacks", (long) spec.stacks);
        return SpecState.writeRest(spec, data, writer);
    }

    private static @Nullable Delayed read(Entity target, long age, Data data, StateReader reader) {
        Effect effect = reader.rule(Effect.KIND, reader.only(data, FIELDS).text("effect"));
        if (effect == null) {
            return null;
        }
        Additions stored = SpecState.additions(data, reader, target);
        Additions additions = effect.isInstant() ? Additions.of(stored.tags(), stored.modifiers(), null) : stored;
        Plan plan = EffectSystem.of(target.world()).plan(effect).with(additions);
        int stacks = (int) data.whole("stacks", 1, Integer.MAX_VALUE);
        return new DelayedEffect(target, SpecState.read(plan, additions, stacks, data, reader), age);
    }
}
