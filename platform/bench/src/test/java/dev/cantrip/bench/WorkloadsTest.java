package dev.cantrip.bench;

import static dev.cantrip.bench.Workload.ARMOR;
import static dev.cantrip.bench.Workload.FULL_HEALTH;
import static dev.cantrip.bench.Workload.HEALTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cantrip.effect.Effects;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WorkloadsTest {
    @Test
    void theYardstickTakesAThousandSteps() {
        // Worked out with Python's integers, masked to 64 bits.
        assertThat(new Yardstick().run()).isEqualTo(1363160026601443621L);
    }

    static Stream<Arguments> hits() {
        return Stream.of(
                Arguments.argumentSet("W1", new InstantModifier(), 15),
                Arguments.argumentSet("W1 with ten procs", new TenProcs(), 15),
                Arguments.argumentSet("W2", new JavaExecution(), 24),
                Arguments.argumentSet("W2js", new ScriptExecution(), 24));
    }

    @ParameterizedTest
    @MethodSource("hits")
    void threeHitsTakeThreeTimesTheDamage(Hit hit, double lost) {
        for (int i = 0; i < 3; i++) {
            assertThat(hit.run().ok()).isTrue();
        }
        assertThat(lostBy(hit.goblin)).isEqualTo(lost);
        assertThat(lostBy(hit.hero)).isZero();
        assertChecks(hit, hit.goblin, "Health");
    }

    @Test
    void theBuffCountsAndThenLeavesNothing() {
        try (ApplyAndRemove workload = new ApplyAndRemove()) {
            assertThat(workload.run()).isTrue();
            assertThat(workload.run()).isTrue();
            assertThat(workload.armorSeen).isEqualTo(70);
            assertThat(Effects.of(workload.goblin).active()).isEmpty();
            assertChecks(workload, workload.goblin, "Armor");
        }
    }

    @Test
    void eachStepPoisonsASixtiethOfTheCrowd() {
        try (CrowdStep workload = new CrowdStep()) {
            double before = lostBy(workload.crowd);
            workload.run();
            assertThat(lostBy(workload.crowd) - before).isEqualTo(167 * 5);
            for (int i = 1; i < 60; i++) {
                workload.run();
            }
            assertThat(lostBy(workload.crowd) - before).isEqualTo(10_000 * 5);
            assertThat(workload.crowd).allMatch(entity -> entity.get(ARMOR) == 45);
            assertChecks(workload, workload.crowd.get(9_999), "Health");
        }
    }

    @Test
    void aQueryFindsAsManyNeighboursInAWorldAHundredTimesAsLarge() {
        try (NearbyQuery small = new NearbyQuery();
                NearbyQuery large = new NearbyQuery.HundredTimes()) {
            assertThat(large.game.world().entityCount())
                    .isEqualTo(100 * small.game.world().entityCount());
            for (NearbyQuery workload : List.of(small, large)) {
                workload.run();
                workload.check();
            }
        }
    }

    @Test
    void theTableRoundsFiguresAndNamesAMiss() {
        Table table = new Table("Work", "In X", "Target");
        table.row("W1", Table.figure(9.8765), Table.target(9.8765, 10));
        table.row("W4", Table.figure(25_000.4), Table.target(25_000.4, 20_000));
        table.row("P2", Table.figure(0.00012345), Table.target(1, Table.NONE));
        assertThat(table).hasToString("""
                        | Work | In X | Target |
                        |---|--:|--:|
                        | W1 | 9.88 | 10 |
                        | W4 | 25,000 | 20,000, **missed** |
                        | P2 | 0.000123 |  |
                        """);
    }

    /** The workload's own check passes now, and fails once a value is off by one. */
    private static void assertChecks(Workload workload, Entity entity, String attribute) {
        workload.check();
        entity.setBase(attribute, entity.base(attribute) - 1);
        assertThatIllegalStateException().isThrownBy(workload::check).withMessageContaining(attribute);
    }

    private static double lostBy(Entity entity) {
        return FULL_HEALTH - entity.get(HEALTH);
    }

    private static double lostBy(List<Entity> crowd) {
        return crowd.stream().mapToDouble(WorkloadsTest::lostBy).sum();
    }
}
