package dev.cantrip.repl.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ProgressBarTest implements Sim.Outlet {
    private final List<String> drawn = new ArrayList<>();
    private final List<String> paces = new ArrayList<>();
    private long seconds;

    /** Ten runs a second, for ten seconds. */
    private void watch(int loading) {
        try (var bar = new ProgressBar(drawn::add, this, () -> TimeUnit.SECONDS.toNanos(seconds))) {
            for (seconds = 1; seconds <= 10; seconds++) {
                bar.update(10 * (int) Math.max(0, seconds - loading), 200);
            }
        }
    }

    @Test
    void showsTheShareDoneAndTheTimeLeftThenWipesItself() {
        watch(0);

        assertThat(drawn.get(9)).contains("█".repeat(12) + "░".repeat(12) + "  100 of 200 runs, 10 s left");
        assertThat(drawn.get(10)).isBlank();
    }

    @Test
    void thePaceLeavesOutTheTimeSpentLoading() {
        watch(7);

        assertThat(paces).endsWith("1.0 s gone, 18.0 s left", "2.0 s gone, 17.0 s left");
    }

    @Override
    public Optional<String> paced(double gone, double left) {
        paces.add(gone + " s gone, " + left + " s left");
        return Optional.empty();
    }

    @Override
    public void result(List<Text> lines) {}

    @Override
    public void remark(Style style, String text) {}
}
