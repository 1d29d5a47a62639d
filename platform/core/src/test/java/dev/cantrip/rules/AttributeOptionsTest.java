package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Attributes that are rounded, or keep their share of a maximum. */
class AttributeOptionsTest extends Fixture {
    private static final Attribute LIFE = Attribute.of("Life");
    private static final Attribute MOST = Attribute.of("Most");
    private static final AttributeOptions SHARING =
            AttributeOptions.base(60).min(0).max("Most").whenMaxChanges(WhenMaxChanges.SHARE);

    private final List<String> warnings = new ArrayList<>();

    private static Source rules(AttributeOptions life, double growth) {
        return Source.named("rules")
                .add(
                        AttributeSet.named("Pool")
                                .with("Life", life)
                                .with("Most", 100)
                                .build(),
                        instant("Grow", Modifier.multiply(MOST, growth))
                                .duration(2)
                                .build(),
                        instant(
                                        "Bless",
                                        Modifier.add(
                                                LIFE,
                                                Magnitude.of(in -> in.params().flag("Big") ? 7.3 : 0.4)))
                                .duration(3)
                                .build(),
                        instant("Mend", Modifier.add(LIFE, 12.6))
                                .duration(2)
                                .period(0.5)
                                .build(),
                        instant("Cut", Modifier.subtract(LIFE, 17.5)).build());
    }

    private static Entity spawnIn(World world) {
        return world.spawn("troll", world.registry().get(AttributeSet.KIND, "Pool"));
    }

    private Entity troll(AttributeOptions life) {
        game.load(rules(life, 2));
        game.sendWarningsTo(warnings::add);
        return spawnIn(world);
    }

    @ParameterizedTest
    @CsvSource({
        "2.4, 2, 3, 2",
        "2.5, 2, 3, 3",
        "-2.5, -3, -2, -2",
        "-0.2, -1, 0, 0",
        "62.99999999999999, 63, 63, 63",
        "3.000000000002, 3, 3, 3",
        "3.000000000004, 3, 4, 3",
        "2.499999999998, 2, 3, 3",
        "2.499999999997, 2, 3, 2",
        "-9e-13, 0, 0, 0",
        "2e-12, 0, 1, 0",
        "999999.9999995, 1000000, 1000000, 1000000",
        "4503599627370497, 4503599627370497, 4503599627370497, 4503599627370497",
        "1e308, 1e308, 1e308, 1e308"
    })
    void roundingForgivesATrillionth(double value, double down, double up, double nearest) {
        assertThat(List.of(Rounding.DOWN.apply(value), Rounding.UP.apply(value), Rounding.NEAREST.apply(value)))
                .containsExactly(down, up, nearest);
    }

    @Test
    void aSaveFromBeforeRoundingIsRoundedWithAWarning() {
        Entity troll = troll(SHARING);
        troll.setBase(LIFE, 41.5);
        Snapshot old = world.snapshot();
        game.load(rules(SHARING.round(Rounding.DOWN), 2));
        assertThat(troll.base(LIFE)).isEqualTo(41);
        warnings.clear();

        world.restore(old);
        assertThat(List.of(troll.base(LIFE), troll.get(LIFE))).containsExactly(41.0, 41.0);
        assertThat(warnings).containsExactly("troll.Life was rounded from 41.5 to 41.");
    }

    @Test
    void rulesThatMoveTheMaximumKeepTheShareAndClampNothing() {
        Entity troll = troll(SHARING.round(Rounding.NEAREST));
        troll.setBase(LIFE, 100);
        Effects.of(troll).apply("Grow");
        game.load(rules(SHARING, 3));
        assertThat(troll.get(LIFE)).isEqualTo(300);
        game.load(rules(SHARING, 1.5));
        assertThat(troll.get(LIFE)).isEqualTo(150);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anExplanationShowsTheShareTheRoundingAndTheBound() {
        Entity troll = troll(SHARING.round(Rounding.DOWN));
        game.trace().enable(true);
        Effects.of(troll).apply("Grow");
        assertThat(Explanations.explain(world)).containsPattern("share of Most +troll.Life 60 → 120");
        troll.setBase(LIFE, 10);
        Effects.of(troll).apply("Cut");
        assertThat(Explanations.explain(world))
                .containsPattern("round down +troll.Life [-−]7.5 → [-−]8")
                .containsPattern("min 0 +troll.Life [-−]8 → 0");
    }

    @ParameterizedTest
    @EnumSource
    void stepSizesRestoresAndReloadsChangeNothing(Rounding rounding) {
        for (int seed = 0; seed < 15; seed++) {
            assertThat(play(rounding, seed, true)).as("seed %d", seed).isEqualTo(play(rounding, seed, false));
        }
    }

    /** The hash after each of a run of random calls. */
    private static List<String> play(Rounding rounding, int seed, boolean disturbed) {
        AttributeOptions life = SHARING.round(rounding);
        Game own = Game.with(rules(life, 1.337));
        World in = own.world();
        spawnIn(in);
        Random random = new Random(seed);
        List<String> hashes = new ArrayList<>();
        for (int turn = 0; turn < 30; turn++) {
            Entity troll = in.entity("troll").orElseThrow();
            Effects.of(troll)
                    .apply(
                            List.of("Grow", "Bless", "Mend", "Cut").get(random.nextInt(4)),
                            SpecOptions.DEFAULT.param("Big", random.nextBoolean()));
            assertThat(troll.get(LIFE)).isIn(Math.rint(troll.get(LIFE)), troll.get(MOST));
            int steps = disturbed ? 4 : 1;
            for (int step = 0; step < steps; step++) {
                in.advance(0.5 / steps);
            }
            if (disturbed && turn % 2 == 0) {
                in.restore(Snapshot.of(in.snapshot().data()));
            } else if (disturbed) {
                own.load(rules(life, 1.337));
            }
            hashes.add(in.hash());
        }
        return hashes;
    }
}
