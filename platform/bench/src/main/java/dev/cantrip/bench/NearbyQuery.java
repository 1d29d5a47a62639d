package dev.cantrip.bench;

import dev.cantrip.place.Places;
import dev.cantrip.place.Query;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** One entity of 1,000 steps aside and back, and finds those within 3 of it. They stand 1 apart, on a plane. */
public class NearbyQuery extends Workload {
    /** The whole points within 3 of a whole point, but for itself. */
    private static final int NEIGHBOURS = 28;

    private static final int REACH = 3;

    /** The same among 100,000, which stand as close together. */
    public static class HundredTimes extends NearbyQuery {
        public HundredTimes() {
            super(400, 250);
        }
    }

    private final Places places = Places.of(game.world());

    /** Those that are far enough from the edge to have all their neighbours, row by row. */
    private final List<Entity> inner = new ArrayList<>();

    private long queries;
    private long found;

    public NearbyQuery() {
        this(40, 25);
    }

    NearbyQuery(int width, int depth) {
        for (int x = 0; x < width; x++) {
            for (int z = 0; z < depth; z++) {
                Entity entity = game.world().spawn(STATS, Places.at(x, 0, z));
                if (x >= REACH && x < width - REACH && z >= REACH && z < depth - REACH) {
                    inner.add(entity);
                }
            }
        }
    }

    @Benchmark
    public void run() {
        Entity entity = inner.get((int) (queries++ % inner.size()));
        Vec3 at = Places.position(entity).orElseThrow();
        Places.setPosition(entity, at.plus(new Vec3(1, 0, 0)));
        Places.setPosition(entity, at);
        found += places.query(Query.all().near(entity).within(REACH)).size();
    }

    @Override
    public void check() {
        expect("The entities found", (double) (queries * NEIGHBOURS), (double) found);
    }
}
