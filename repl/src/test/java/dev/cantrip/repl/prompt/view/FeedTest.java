package dev.cantrip.repl.prompt.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Change.Moved;
import dev.cantrip.feature.prompt.Text;
import org.junit.jupiter.api.Test;

class FeedTest {
    @Test
    void anUnbrokenMovementStaysOneLine() {
        var feed = new Feed();
        for (int step = 1; step <= 10; step++) {
            feed.add(new Moved(step / 10.0, "hero", "X", step - 1, step, ""));
            feed.add(new Moved(step / 10.0, "hero", "Y", 1 - step, -step, ""));
        }
        feed.add(new Moved(5, "hero", "X", 10, 11, "Shove"));

        assertThat(feed.latest(9))
                .map(Text::toString)
                .containsExactly("0.1s  hero.X  0 → 10", "0.1s  hero.Y  0 → -10", "5.0s  hero.X  10 → 11  Shove");
    }
}
