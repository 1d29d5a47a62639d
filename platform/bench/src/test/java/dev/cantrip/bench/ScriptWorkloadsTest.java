package dev.cantrip.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ScriptWorkloadsTest {
    @Test
    void theNthOfSixteenScriptsDealsN() {
        try (var workload = new SixteenScripts()) {
            for (int hit = 0; hit < 20; hit++) {
                double before = workload.goblin.get("Health");
                workload.run();
                assertThat(before - workload.goblin.get("Health")).isEqualTo(hit % 16 + 1);
                workload.check();
            }
            workload.goblin.setBase("Health", 1);
            assertThatIllegalStateException().isThrownBy(workload::check);
        }
    }

    @Test
    void theArenasHitWoundsAndHeals() {
        try (var workload = new ArenaHit()) {
            workload.run();
            workload.run();

            // Twice 28 × (1 − 38 × 0.00333), and a quarter of that on top of 100.
            assertThat(1e11 - workload.ogre.get("Health")).isCloseTo(48.91376, within(1e-4));
            assertThat(workload.warrior.get("Health")).isCloseTo(112.22844, within(1e-4));
            workload.check();
            workload.warrior.setBase("Health", 100);
            assertThatIllegalStateException().isThrownBy(workload::check).withMessageContaining("warrior");
        }
    }

    @Test
    void aWorkloadRefusesToPassTheInterpreterOffAsTheJit() {
        System.setProperty(ScriptedRules.JIT, "true");
        try {
            assertThatIllegalStateException().isThrownBy(ScriptExecution::new).withMessage("The JIT should be on.");
        } finally {
            System.clearProperty(ScriptedRules.JIT);
        }
    }
}
