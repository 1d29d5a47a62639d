package dev.cantrip.bench;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** S3: takes a snapshot of 1,000 {@link Veterans}, and restores it. */
public class SnapshotAndRestore extends Workload {
    private final List<Entity> crowd =
            Stream.generate(Veterans.spawner(game)).limit(1000).toList();
    private final String hash = game.world().hash();

    @Benchmark
    public void run() {
        Snapshot snapshot = game.world().snapshot();
        crowd.get(0).setBase(ARMOR, 0);
        game.world().restore(snapshot);
    }

    @Override
    public void check() {
        crowd.forEach(Veterans::check);
        expect("The number of changed hashes", 0, hash.equals(game.world().hash()) ? 0 : 1);
    }
}
