package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.parts.StateSlot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all of one world's effects share. */
final class EffectSystem {

    private static final int RECENT_PLANS = 256;

    final Channel<EffectEvent> events;
    final Formula formula = new Formula();
    final Applying applying;
    final Executing executing;
    final Stacks stacks;
    final Lifecycle lifecycle;
    /** On all entities together. */
    int activeEffects;

    int reactingEffects;
    int adjustingEffects;

    private final World world;
    private final Map<String, Plan> plans = new HashMap<>();
    /** In front of {@link #plans}. Unlike {@code RecentNames}, it can go by the hash that an effect holds, which saves each hit two reads. */
    private final @Nullable Plan[] recentPlans = new Plan[RECENT_PLANS];

    private @Nullable Computation[] frames = new Computation[4];
    private int framesInUse;
    private @Nullable Registry plannedUnder;

    EffectSystem(World world) {
        this.world = world;
        events = world.channel(EffectEvent.class);
        applying = new Applying(this, world);
        executing = new Executing(this, world);
        stacks = new Stacks(this, world);
        lifecycle = new Lifecycle(this, world);
        world.callStack().measureBreadthBy(() -> world.entityCount() + activeEffects);
    }

    static EffectSystem of(World world) {
        return EffectsFeature.SYSTEM.of(world);
    }

    Effects of(Entity entity) {
        return Effects.of(entity);
    }

    @Nullable
    Effects ifAny(Entity entity) {
        return slot().peek(entity);
    }

    @Nullable
    Influences influencesOf(Entity entity) {
        return entity.exists() ? of(entity).influences() : null;
    }

    StateSlot<Entity, Effects> slot() {
        return world.parts().slot(EffectsFeature.EFFECTS);
    }

    Reason fail(CantripException failure) {
        return world.fail(failure);
    }

    @SuppressWarnings("ReferenceEquality")
    Plan plan(Effect effect) {
        Plan plan = recentPlans[effect.nameHash & (RECENT_PLANS - 1)];
        return plan != null && plan.effect == effect ? plan : plan(effect.name());
    }

    @SuppressWarnings("ReferenceEquality") // An equal string is looked up afresh.
    Plan plan(String effect) {
        int place = effect.hashCode() & (RECENT_PLANS - 1);
        Plan plan = recentPlans[place];
        if (plan == null || plan.effect.name() != effect) {
            plan = lookUp(effect);
            recentPlans[place] = plan;
        }
        return plan;
    }

    private Plan lookUp(String effect) {
        Plan plan = plans.get(effect);
        if (plan == null) {
            plan = new Plan(world.registry().get(Effect.KIND, effect), world.registry());
            plans.put(effect, plan);
        }
        return plan;
    }

    /** The frame for the next level of nesting. Pair it with {@link #giveBack}. */
    Computation take(SpecDetails spec, Entity source, Entity target, List<Capture> captures, int stackCount, long age) {
        if (framesInUse == frames.length) {
            frames = Arrays.copyOf(frames, framesInUse * 2);
        }
        Computation frame = frames[framesInUse];
        if (frame == null) {
            frame = new Computation(world, formula);
            frames[framesInUse] = frame;
        }
        framesInUse++;
        frame.bind(spec, source, target, captures, stackCount, age);
        return frame;
    }

    void giveBack() {
        framesInUse--;
    }

    static void tagsChanged(Effects effects) {
        if (effects.reactions() != null) {
            effects.reactions().react();
        }
    }

    static void timeScaled(Effects effects) {
        effects.active().forEach(EffectTimers::reschedule);
    }

    static boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
        boolean taken = false;
        for (ActiveEffect active : Effects.of(event.entity()).handling(event.tag())) {
            for (Map.Entry<Tag, Consumer<EffectStep>> handler : active.plan.effect.handlers) {
                if (active.isLive() && event.satisfies(handler.getKey())) {
                    taken = true;
                    active.handle(
                            "on " + handler.getKey(), handler.getValue(), event.source(), event.tag(), event.params());
                }
            }
        }
        return taken;
    }

    static void destroying(Effects effects) {
        effects.system.lifecycle.removeTogether(effects.active());
        if (effects.reactions() != null) {
            effects.reactions().entityDestroyed();
        }
    }

    static List<Tag> cues(Effects effects) {
        return effects.matching(active -> active.is(Status.CUES_GIVEN)).stream()
                .flatMap(active -> active.plan.cues.stream())
                .toList();
    }

    static Data write(Effects effects, StateWriter writer) {
        List<Data> all = new ArrayList<>(effects.size);
        for (ActiveEffect each = effects.oldest; each != null; each = each.newer) {
            all.add(EffectState.write(each, writer));
        }
        return new Data(1).putAny("active", all);
    }

    static void read(Effects effects, Data data, StateReader reader) {
        List<Data> stored = reader.only(data, List.of("active")).children("active");
        if (!reader.isUnderSameRules()) {
            // A file may list them in any order.
            stored = stored.stream()
                    .sorted(Comparator.comparingLong(EffectState::order))
                    .toList();
        }
        stored.forEach(each -> EffectState.read(effects, each, reader));
    }

    /** The world is being emptied. What was worked out from the rules stays, unless they have changed. */
    void clear() {
        if (world.registry().equals(plannedUnder)) {
            plans.values().forEach(Plan::forgetRecentSpec);
        } else {
            plannedUnder = world.registry();
            plans.clear();
            Arrays.fill(recentPlans, null);
            Arrays.fill(frames, null);
        }
    }
}
