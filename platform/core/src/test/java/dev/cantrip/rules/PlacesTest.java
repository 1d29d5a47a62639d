package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.place.Places;
import dev.cantrip.place.Query;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacesTest extends Fixture {
    private final Places places = Places.of(world);

    @ParameterizedTest
    @ValueSource(doubles = {1e-13, 0.1, 1, 1000, 1e13})
    void aQueryFindsWhatMeasuringEveryEntityWould(double unit) {
        var random = new Random(1);
        // Few enough places that many entities share one, or lie on a cube's face.
        Supplier<Vec3> point = () -> random.nextInt(5) == 0
                ? new Vec3(unit, 0, unit)
                : new Vec3(random.nextInt(17) - 8, random.nextInt(3), random.nextInt(17) - 8).times(unit);
        for (int step = 0; step < 1500; step++) {
            List<Entity> all = world.entities();
            Entity one = all.get(random.nextInt(all.size()));
            int choice = random.nextInt(20);
            if (choice < (step < 1000 ? 9 : 1) || all.size() < 3) {
                world.spawn(Places.at(point.get()), random.nextBoolean() ? Trait.tags("Glow") : Trait.tags());
            } else if (choice < (step < 1000 ? 10 : 17)) {
                one.destroy();
            } else {
                Places.setPosition(one, choice == 19 ? null : point.get());
            }
            if (step % 250 == 249) {
                String hash = world.hash();
                world.restore(Snapshot.of(world.snapshot().data()));
                assertThat(world.hash()).isEqualTo(hash);
            }
            double within = random.nextBoolean() ? random.nextInt(6) * unit : Double.MAX_VALUE;
            check(point.get(), within, random.nextBoolean() ? random.nextInt(30) : Integer.MAX_VALUE, step % 2 == 0);
        }
    }

    private void check(Vec3 centre, double within, int limit, boolean glowing) {
        ToDoubleFunction<Entity> distance = entity ->
                Places.position(entity).map(at -> at.minus(centre).length()).orElse(Double.POSITIVE_INFINITY);
        List<Entity> expected = world.entities().stream()
                .filter(entity -> distance.applyAsDouble(entity) <= within && (!glowing || entity.has("Glow")))
                .sorted(Comparator.comparingDouble(distance))
                .limit(limit)
                .toList();
        Query query = Query.all().near(centre).within(within).limit(limit);
        assertThat(places.query(glowing ? query.tags("Glow") : query)).isEqualTo(expected);
    }

    @Test
    void aResetForgetsEveryPosition() {
        Places.setPosition(hero, Vec3.ZERO);
        assertThat(places.query(Query.all().near(Vec3.ZERO))).containsExactly(hero);
        world.reset();
        Entity next = world.spawn(Places.at(9, 9, 9));
        assertThat(places.query(Query.all().near(Vec3.ZERO))).containsExactly(next);
        mistake(() -> world.spawn(Places.at(0, 0, 0), Places.at(1, 1, 1)), "a position twice");
    }
}
