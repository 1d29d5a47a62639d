package dev.cantrip.repl.prompt.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.repl.prompt.view.Plot.Point;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private final AttributeSet stats =
            AttributeSet.named("Stats").with("Gold", 0).build();
    private final Attribute gold = Attribute.of("Gold");
    private final World world = Game.with(stats).world();
    private final Timeline timeline = new Timeline(world.game());

    @Test
    void aSeriesStartsAtItsSpawnAndDropsAFutureThatWasRewound() {
        world.advance(2);
        Entity hero = world.spawn("hero", stats);
        Snapshot snapshot = world.snapshot();
        world.advance(5);
        hero.setBase(gold, 99);
        world.restore(snapshot);
        world.advance(1);
        hero.setBase(gold, 4);

        assertThat(timeline.of(hero, gold)).containsExactly(new Point(2, 0), new Point(3, 4));
    }

    @Test
    void onlyTheLatestChangesAreKept() {
        Entity hero = world.spawn("hero", stats);
        for (int second = 1; second <= 250_000; second++) {
            world.advance(1);
            hero.setBase(gold, second);
        }

        List<Point> points = timeline.of(hero, gold);
        assertThat(points).hasSizeBetween(100_000, 200_001).endsWith(new Point(250_000, 250_000));
        assertThat(points.get(0).time()).isEqualTo(points.get(0).value() + 1);
    }
}
