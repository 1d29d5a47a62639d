package dev.cantrip.repl.prompt.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.view.Plot.Point;
import dev.cantrip.repl.prompt.view.Plot.Series;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlotTest {
    private static List<String> draw(int width, Series... series) {
        return Plot.draw(List.of(series), 10, width).stream()
                .map(Text::toString)
                .toList();
    }

    private static Series health(Point... points) {
        return new Series("a.Health", List.of(points));
    }

    @Test
    void drawsStepsAtTheirTimesAndHeights() {
        assertThat(draw(27, health(new Point(0, 100), new Point(2, 80), new Point(5, 0))))
                .containsExactly(
                        "100 ┤────╮",
                        "    │    │",
                        "    │    ╰─────╮",
                        "    │          │",
                        "    │          │",
                        " 50 ┤          │",
                        "    │          │",
                        "    │          │",
                        "    │          │",
                        "    │          │",
                        "  0 ┤          ╰──────────",
                        "    └┬─────────┬─────────┬",
                        "     0s       5s       10s",
                        "── a.Health  now 0  min 0  max 100");
    }

    @Test
    void aSpikeNarrowerThanAColumnShows() {
        List<String> lines = draw(27, health(new Point(0, 0), new Point(5, 10), new Point(5.001, 0)));

        assertThat(lines.get(0)).isEqualTo("10 ┤          │");
        assertThat(lines.get(10)).isEqualTo(" 0 ┤──────────┴──────────");
    }

    @Test
    void aConstantLiesInTheMiddle() {
        assertThat(draw(27, health(new Point(0, 40))).get(5)).isEqualTo("40 ┤" + "─".repeat(21));
    }

    @Test
    void seriesDifferWithoutColorAndFitTheWidth() {
        List<String> lines = draw(60, health(new Point(0, 0)), new Series("b.Mana", List.of(new Point(0, 5))));

        assertThat(lines.get(0)).contains("━━━");
        assertThat(lines.get(10)).contains("───");
        assertThat(lines).allMatch(line -> line.length() <= 60);
    }
}
