package dev.cantrip.proc;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.HitReaction;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** Procs, as a feature. Games use {@link Proc}. */
public final class ProcsFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        ProcStates.declare(game);
        game.provide(HitReaction.class, new Firing());
        game.ruleOption(Effect.KIND, Proc.PROCS);
        game.onDemand(ProcApi::declare);
    }
}
