package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** S2: one 1/60 s step of 100,000 entities, each with two buffs, in which nothing is due. */
public class IdleStep extends Workload {
    private final List<Entity> crowd;
    private long frames;

    public IdleStep() {
        Effect bark = CrowdStep.buff(game, "Bark");
        Effect stone = CrowdStep.buff(game, "Stone");
        crowd = Stream.generate(() -> game.world().spawn(STATS, bark, stone))
                .limit(100_000)
                .toList();
    }

    @Benchmark
    public void run() {
        frames++;
        game.world().advance(1.0 / 60);
    }

    @Override
    public void check() {
        expect("The frames that passed", (double) frames, Math.rint(game.world().time() * 60));
        crowd.forEach(entity -> expect("Armor", 45, entity.get(ARMOR)));
    }
}
