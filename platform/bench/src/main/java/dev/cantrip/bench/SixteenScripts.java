package dev.cantrip.bench;

import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.world.Entity;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** W2js over sixteen different executions in turn, so that no compiler can settle on one. */
public class SixteenScripts extends Workload {
    private static final int KINDS = 16;

    final Entity hero = game.world().spawn("hero", STATS);
    final Entity goblin = game.world().spawn("goblin", STATS);

    private final ScriptedRules rules = new ScriptedRules(game, "sixteen.js", null);
    private final Effect[] strikes = IntStream.rangeClosed(1, KINDS)
            .mapToObj(damage -> game.registry().get(Effect.KIND, "Strike" + damage))
            .toArray(Effect[]::new);
    private long hits;

    @Benchmark
    public Applied run() {
        return Effects.of(goblin).apply(strikes[(int) (hits++ % KINDS)], hero);
    }

    @Override
    public void check() {
        long lost = hits / KINDS * sumUpTo(KINDS) + sumUpTo(hits % KINDS);
        expect("The Health lost", (double) lost, FULL_HEALTH - goblin.get(HEALTH));
    }

    private static long sumUpTo(long last) {
        return last * (last + 1) / 2;
    }

    @Override
    public void close() {
        super.close();
        rules.close();
    }
}
