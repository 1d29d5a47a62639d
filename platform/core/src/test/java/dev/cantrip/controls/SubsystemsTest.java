package dev.cantrip.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.store.Data;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reload;
import dev.cantrip.world.ScopedSubsystem;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.SubsystemDefinition;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubsystemsTest {
    private static final class Score implements ScopedSubsystem {
        long points;
        boolean disposed;

        @Override
        public Data write(StateWriter writer) {
            return new Data().put("points", points);
        }

        @Override
        public void read(Data data, StateReader reader) {
            points = data.has("points") ? data.whole("points", 0, 99) : 0;
        }

        @Override
        public void dispose() {
            disposed = true;
        }
    }

    private final SubsystemDefinition<Score> ofGame =
            SubsystemDefinition.named("record").perGame(Score.class, game -> new Score());
    private final SubsystemDefinition<Score> ofWorld =
            SubsystemDefinition.named("level").perWorld(Score.class, world -> new Score());
    private final SubsystemDefinition<Score> ofPlayer =
            SubsystemDefinition.named("own").perPlayer(Score.class, player -> new Score());
    private final Game game = Game.with(ofGame, ofWorld, ofPlayer);
    private final World world = game.world();
    private final Player player = world.players().add("p");

    private List<Score> scores() {
        return Stream.of(ofGame, ofWorld, ofPlayer)
                .map(definition -> definition.of(player))
                .toList();
    }

    @Test
    void eachLivesAsLongAsItsScope() {
        List<Score> first = scores();
        first.forEach(score -> score.points = 7);
        world.reset();
        assertThat(scores()).extracting(score -> score.points).containsExactly(7L, 0L, 7L);
        assertThat(first).extracting(score -> score.disposed).containsExactly(false, true, false);
        player.remove();
        assertThat(first).extracting(score -> score.disposed).containsExactly(false, true, true);
        game.close();
        assertThat(first).allMatch(score -> score.disposed);
    }

    @Test
    void theirStateIsInSnapshotsAndBringsBackAPlayerWhoLeft() {
        scores().forEach(score -> score.points = 7);
        Snapshot snapshot = world.snapshot();
        scores().forEach(score -> score.points = 8);
        player.remove();
        Player newcomer = world.players().add("q");
        world.restore(snapshot);
        assertThat(scores()).extracting(score -> score.points).containsOnly(7L);
        assertThatThrownBy(newcomer::remove).hasMessageContaining("has left");
    }

    @Test
    void aNewDefinitionTakesOverTheStateAndAnUnloadedOneIsReported() {
        Score old = ofWorld.of(world);
        old.points = 7;
        Reload reload = game.load(Source.named("game")
                .retired("subsystem", "record")
                .add(ofPlayer, SubsystemDefinition.named("level").perWorld(Score.class, each -> new Score())));
        assertThat(old.disposed).isTrue();
        assertThat(ofWorld.of(world).points).isEqualTo(7);
        assertThat(reload.ended()).containsExactly("subsystem 'record' on the game");
    }

    @Test
    void aChangeToTheirStateIsAnnouncedBeforeItIsMade() {
        Score score = ofWorld.of(world);
        List<Long> seen = new ArrayList<>();
        world.onFirstChange(() -> seen.add(score.points));
        world.change(() -> score.points = 3);
        assertThat(seen).containsExactly(0L);
        assertThat(score.points).isEqualTo(3);
    }

    @Test
    void oneThatCannotBeMadeLeavesTheGameAsItWas() {
        ofWorld.of(world).points = 7;
        String before = world.hash();
        SubsystemDefinition<Score> broken = SubsystemDefinition.named("level").perWorld(Score.class, each -> {
            throw new IllegalStateException("boom");
        });
        assertThatThrownBy(() -> game.redefine(broken)).hasMessageContainingAll("subsystem 'level'", "boom");
        assertThat(world.hash()).isEqualTo(before);
    }
}
