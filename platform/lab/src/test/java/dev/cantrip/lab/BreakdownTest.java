package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.Accounts.Book;
import dev.cantrip.lab.batch.Accounts.Row;
import dev.cantrip.world.Entity;
import org.junit.jupiter.api.Test;

class BreakdownTest {
    @Test
    void itCoversEveryRun() {
        Report report = simulate(runs(12_500), trial -> {
            Entity rat = trial.world().spawn("rat", Kills.STATS);
            if (trial.world().random().chance(0.01, "slay")) {
                Effects.of(rat).apply(Kills.SLAY);
            }
            trial.result("lost", 10 - rat.get(Kills.HEALTH));
        });

        Breakdown breakdown = report.baseline().breakdown();
        assertThat(breakdown.runs()).isEqualTo(12_500);
        assertThat(breakdown.attributes().get(0).lost())
                .isCloseTo(report.metric("lost").mean(), within(1e-12));
    }

    @Test
    void aRowThatOneBatchHadNoRoomForIsLeftOutAndNotUndercounted() {
        Row early = new Row(Book.ATTRIBUTE, "early", "Health", "");
        Row late = new Row(Book.ATTRIBUTE, "late", "Health", "");
        var total = new Accounts();
        for (int crowd : new int[] {0, Accounts.MOST_ROWS, 0}) {
            var batch = new Accounts();
            batch.row(early)[0]++;
            for (int i = 0; i < crowd; i++) {
                batch.row(new Row(Book.ATTRIBUTE, "rat" + i, "Health", ""))[0]++;
            }
            batch.row(late)[0]++;
            batch.countRun(0);
            total.add(batch);
        }

        assertThat(total.entities())
                .hasSize(Accounts.MOST_ROWS)
                .contains("early")
                .doesNotContain("late");
        assertThat(total.row(early)[0]).isEqualTo(3);
    }

    @Test
    void withNoTimePassedThereIsNoUptime() {
        Report report = simulate(runs(2), trial -> {
            Effect aura =
                    trial.world().game().define(Effect.named("Aura").duration(2).build());
            Effects.of(trial.world().spawn("rat")).apply(aura);
        });

        Breakdown.EffectRow aura = report.baseline().breakdown().effects().get(0);
        assertThat(aura.applications()).isEqualTo(1);
        assertThat(aura.uptime()).isNaN();
        assertThat(report.json()).contains("\"uptime\": null");
        assertThat(report.html()).doesNotContain("NaN", ">0.0%<", "width: \"");
    }
}
