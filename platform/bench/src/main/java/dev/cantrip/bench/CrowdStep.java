package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * W4: one 1/60 s step of 10,000 entities. Each has a poison and two buffs, so 30,000 timers are waiting. The poisons began
 * in 60 different frames, so about 167 are due in each step.
 */
public class CrowdStep extends Workload {
    static final int USUAL_SIZE = 10_000;

    private static final int FRAME_RATE = 60;

    /** Finite, so that a buff holds a timer, but beyond the end of any run. */
    private static final double BUFF_SECONDS = 1e9;

    /** S1: the same with 100,000. */
    public static class TenTimes extends CrowdStep {
        public TenTimes() {
            super(10 * USUAL_SIZE);
        }
    }

    final List<Entity> crowd;

    private final World world = game.world();
    private long frames;

    public CrowdStep() {
        this(USUAL_SIZE);
    }

    private CrowdStep(int size) {
        Effect poison = poison(game);
        Effect bark = buff(game, "Bark");
        Effect stone = buff(game, "Stone");
        crowd = Stream.generate(() -> world.spawn(STATS, bark, stone))
                .limit(size)
                .toList();
        for (; frames < FRAME_RATE; frames++) {
            for (int i = (int) frames; i < size; i += FRAME_RATE) {
                Effects.of(crowd.get(i)).apply(poison);
            }
            world.advance(1.0 / FRAME_RATE);
        }
    }

    static Effect poison(Game game) {
        return game.define(Effect.named("Poison")
                .untilRemoved()
                .period(1)
                .modifiers(Modifier.subtract(HEALTH, 5))
                .build());
    }

    static Effect buff(Game game, String name) {
        game.declare("Buff." + name);
        return game.define(Effect.named(name)
                .duration(BUFF_SECONDS)
                .modifiers(Modifier.add(ARMOR, 10))
                .grants("Buff." + name)
                .build());
    }

    @Benchmark
    public void run() {
        frames++;
        world.advance(1.0 / FRAME_RATE);
    }

    @Override
    public void check() {
        for (int i = 0; i < crowd.size(); i++) {
            Entity entity = crowd.get(i);
            long ticks = (frames - i % FRAME_RATE) / FRAME_RATE;
            expect("The Health lost", 5.0 * ticks, FULL_HEALTH - entity.get(HEALTH));
            expect("Armor", 45, entity.get(ARMOR));
            expect("The count of buffs", 2, entity.count("Buff"));
        }
    }
}
