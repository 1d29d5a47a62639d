package dev.cantrip.effect;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.Channel;
import java.util.List;

/** Announces hits: to listeners, then to the source's effects, then to the target's. */
final class Hits {
    private final EffectSystem system;
    private final World world;
    private final Channel<Hit> events;

    Hits(EffectSystem system, World world) {
        this.system = system;
        this.world = world;
        events = world.channel(Hit.class);
    }

    boolean areHeard() {
        return system.reactingEffects > 0 || events.isHeard();
    }

    void announce(Entity target, SpecDetails spec, Entity source, Applied result, boolean periodic) {
        List<ActiveEffect> dealing = source.equals(target) ? List.of() : reacting(source);
        List<ActiveEffect> taking = reacting(target);
        if (dealing.isEmpty() && taking.isEmpty() && !events.isHeard()) {
            return;
        }
        var hit = new Hit(target, spec, source, result, periodic);
        List<Entity> parties = world.partiesToHits;
        parties.add(target);
        parties.add(source);
        try {
            if (events.isHeard()) {
                events.emit(hit);
            }
            ask(dealing, Side.DEALT, hit);
            ask(taking, Side.TAKEN, hit);
        } finally {
            parties.remove(parties.size() - 1);
            parties.remove(parties.size() - 1);
        }
    }

    private List<ActiveEffect> reacting(Entity entity) {
        Influences influences = system.influencesOf(entity);
        return influences == null ? List.of() : influences.reacting();
    }

    private void ask(List<ActiveEffect> effects, Side side, Hit hit) {
        for (int i = 0; i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            List<HitReaction> reactions = active.plan.reactions;
            for (int j = 0; j < reactions.size() && active.isLive(); j++) {
                AtWork outer = world.callStack().blame(active);
                try {
                    reactions.get(j).react(active, side, hit);
                } catch (RuntimeException | Error e) {
                    system.fail(
                            CantripException.failure(active.plan.effect.toString(), active.plan.effect.origin(), e));
                }
                world.callStack().blame(outer);
            }
        }
    }
}
