package dev.cantrip.effect;

import dev.cantrip.attribute.Capture;
import dev.cantrip.attribute.Formula;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Channel;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.Subsystem;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The subsystem behind {@link Effects}. Games have no need of it; other subsystems do. */
@Internal
public final class EffectSystem extends Subsystem<Effects> {
    /** Makes one for each world. */
    public static final class Provider implements Subsystem.Provider {
        @Override
        public Subsystem<?> create(World world) {
            return new EffectSystem(world);
        }
    }

    private static final int RECENT_PLANS = 256;

    final Channel<EffectEvent> events;
    final Formula formula = new Formula();
    final Applying applying;
    final Executing executing;
    final Stacks stacks;
    final Lifecycle lifecycle;
    /** On all entities together. */
    int activeEffects;

    private final World world;
    private final Map<String, Plan> plans = new HashMap<>();
    /** In front of {@link #plans}, for callers that hold a definition. */
    private final @Nullable Plan[] recentPlans = new Plan[RECENT_PLANS];

    private @Nullable Frame[] frames = new Frame[4];
    private int framesInUse;

    private EffectSystem(World world) {
        super(world, "effects");
        this.world = world;
        events = world.channel(EffectEvent.class);
        applying = new Applying(this, world);
        executing = new Executing(this);
        stacks = new Stacks(this, world);
        lifecycle = new Lifecycle(this, world);
        world.calls().measureBreadthBy(() -> world.entityCount() + activeEffects);
    }

    public static EffectSystem of(World world) {
        return world.subsystem(EffectSystem.class);
    }

    /** Reports a failure, and shows it in the explanation. */
    public Reason fail(CantripException failure) {
        if (world.trace().isRecording()) {
            world.trace().add(Step.Kind.OUTCOME, "failed", "", String.valueOf(failure.getMessage()));
        }
        return world.calls().fail(failure);
    }

    @SuppressWarnings("ReferenceEquality")
    Plan plan(Effect effect) {
        int place = effect.nameHash & (RECENT_PLANS - 1);
        Plan plan = recentPlans[place];
        if (plan == null || plan.effect != effect) {
            plan = plan(effect.name());
            recentPlans[place] = plan;
        }
        return plan;
    }

    Plan plan(String effect) {
        Plan plan = plans.get(effect);
        if (plan == null) {
            plan = new Plan(world.registry().get(Effect.KIND, effect), world.registry());
            plans.put(effect, plan);
        }
        return plan;
    }

    /** The frame for the next level of nesting. Pair it with {@link #giveBack}. */
    Frame take(Spec spec, Entity target, List<Capture> captures, int stackCount, long age) {
        if (framesInUse == frames.length) {
            frames = Arrays.copyOf(frames, framesInUse * 2);
        }
        Frame frame = frames[framesInUse];
        if (frame == null) {
            frame = new Frame(world);
            frames[framesInUse] = frame;
        }
        framesInUse++;
        frame.bind(spec, target, captures, stackCount, age);
        return frame;
    }

    void giveBack() {
        framesInUse--;
    }

    @Override
    protected Effects create(Entity entity) {
        return new Effects(entity, this);
    }

    @Override
    protected void tagsChanged(Effects effects) {
        if (effects.reactions != null) {
            effects.reactions.react();
        }
    }

    @Override
    protected boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
        boolean taken = false;
        for (ActiveEffect active : of(event.entity()).handling(event.tag())) {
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

    @Override
    protected void destroying(Effects effects) {
        lifecycle.removeTogether(effects.active());
        if (effects.reactions != null) {
            effects.reactions.entityDestroyed();
        }
    }

    @Override
    protected List<Tag> cues(Effects effects) {
        return effects.matching(active -> active.cuesGiven).stream()
                .flatMap(active -> active.plan.cues.stream())
                .toList();
    }

    @Override
    protected Data write(Effects effects, StateWriter writer) {
        return new Data().putEach("active", effects.active(), active -> EffectState.write(active, writer));
    }

    @Override
    protected void clear(Effects effects) {
        effects.clear();
    }

    @Override
    protected void read(Entity entity, Data data, StateReader reader) {
        Effects effects = of(entity);
        List<Data> stored = new ArrayList<>(reader.only(data, List.of("active")).children("active"));
        stored.sort(Comparator.comparingLong(each -> EffectState.order(each)));
        stored.forEach(each -> EffectState.read(effects, each, reader));
    }

    @Override
    protected void forgetRules() {
        plans.clear();
        Arrays.fill(recentPlans, null);
        Arrays.fill(frames, null);
    }
}
