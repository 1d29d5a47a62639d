package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Side;
import dev.cantrip.proc.Proc;
import dev.cantrip.proc.ProcStep;
import java.util.List;

/** W1 between two who have five effects each, with a proc on each. All ten fire, and only read the hit. */
public class TenProcs extends InstantModifier {
    private static final int PROCS = 10;

    private double seen;

    public TenProcs() {
        for (int i = 0; i < PROCS; i++) {
            Side when = i % 2 == 0 ? Side.DEALT : Side.TAKEN;
            Effect watcher = game.define(Effect.named("Watcher" + i)
                    .untilRemoved()
                    .set(Proc.PROCS, List.of(Proc.of(when, this::read)))
                    .build());
            Effects.of(when == Side.DEALT ? hero : goblin).apply(watcher, hero);
        }
    }

    private void read(ProcStep step) {
        seen -= step.hit().change(HEALTH);
    }

    @Override
    public void check() {
        super.check();
        expect("The damage that the procs saw", PROCS * (FULL_HEALTH - goblin.get(HEALTH)), seen);
    }
}
