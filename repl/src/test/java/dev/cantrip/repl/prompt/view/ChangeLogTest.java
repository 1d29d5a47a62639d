package dev.cantrip.repl.prompt.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Change.Happened;
import dev.cantrip.feature.prompt.Change.Moved;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeLogTest {
    private final ChangeLog log = new ChangeLog(0);

    private List<String> rest() {
        return log.rest().stream().map(Text::toString).toList();
    }

    @Test
    void anEffectIsNotedBesideWhatItChanged() {
        log.add(new Moved(0, "goblin", "Health", 100, 64, "Fireball"));
        log.add(new Happened(0, "goblin", Style.GOOD, "+State.Burning", "Burn"));
        log.addOrAnnotate(
                new Happened(0, "goblin", Style.PLAIN, "Burn applied", "4s"),
                change -> change.cause().equals("Burn"),
                "Burn, 4s");
        log.addOrAnnotate(new Happened(0, "hero", Style.PLAIN, "Regen applied", "9s"), change -> true, "Regen, 9s");

        assertThat(rest())
                .containsExactly(
                        "goblin.Health  100 → 64  Fireball",
                        "goblin  +State.Burning   Burn, 4s",
                        "hero  Regen applied      9s");
    }

    @Test
    void linesCarryTimesOnceTimeHasPassed() {
        log.add(new Moved(1, "goblin", "Health", 64, 61, "Burn"));
        log.add(new Moved(2.5, "goblin", "Health", 61, 58, "Burn"));

        assertThat(rest()).containsExactly("1s    goblin.Health  64 → 61  Burn", "2.5s  goblin.Health  61 → 58  Burn");
    }

    @Test
    void noLineIsShownTwice() {
        log.add(new Moved(0, "a", "X", 1, 2, ""));
        assertThat(log.soFar()).hasSize(1);
        log.add(new Moved(0, "a", "X", 2, 3, ""));

        assertThat(rest()).containsExactly("a.X  2 → 3");
    }

    @Test
    void aLongLogEndsInTotals() {
        for (int second = 1; second <= 1500; second++) {
            log.add(new Moved(second, "hero", "Mana", second - 1, second, second % 2 == 0 ? "Well" : "Regen"));
        }
        log.add(new Happened(1500, "hero", Style.GOOD, "+State.Full", ""));

        assertThat(rest())
                .hasSize(11)
                .startsWith("1s  hero.Mana  0 → 1  Regen")
                .endsWith(
                        "… 1,493 more changes. In all:",
                        "hero.Mana  0 → 1500  1,500 times, last at 1500s: Regen, Well",
                        "hero  +State.Full    once, at 1500s");
    }

    @Test
    void totalsAreBoundedToo() {
        for (int i = 0; i < 1024; i++) {
            log.add(new Moved(0, "orc" + i, "Health", 10, 0, "Nova"));
        }

        assertThat(rest()).hasSize(34).endsWith("… and 1,000 other changes");
    }
}
