package dev.cantrip.bench;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/** S4: the heap that one of the {@link Veterans} keeps. */
final class Footprint {
    static final int TARGET = 1024;
    private static final int ENTITIES = 100_000;

    private Footprint() {}

    static double bytesPerEntity() {
        try (Game game = Game.with(Source.named("stats").add(Workload.STATS))) {
            Supplier<Entity> spawner = Veterans.spawner(game);
            long before = heapInUse();
            for (int i = 0; i < ENTITIES; i++) {
                Veterans.check(spawner.get());
            }
            long after = heapInUse();
            Workload.expect("The number of entities", ENTITIES, game.world().entityCount());
            return (double) (after - before) / ENTITIES;
        }
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
