package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
    }

    @Test
    void watchesFollowEachLineUntilTheyAreRemoved() {
        Piped piped = Piped.run(duel.folder, """
                :watch goblin.Armor * 2
                void (goblin.base.Armor = 4)
                :watch goblin.Armour
                :watch hero.Mana
                :unwatch 1
                :unwatch
                :watch
                """);

        assertThat(piped.out())
                .containsExactly(
                        "watch 1 goblin.Armor * 2 20",
                        "goblin.Armor 10 → 4",
                        "watch 1 goblin.Armor * 2 8 was 20",
                        "watch 1 goblin.Armor * 2 8",
                        "watch 1 goblin.Armor * 2 8",
                        "watch 2 hero.Mana 20",
                        "No longer watching goblin.Armor * 2",
                        "watch 2 hero.Mana 20",
                        "Removed 1 watch.",
                        "Nothing is watched. :watch EXPRESSION adds a watch.");
        assertThat(piped.err()).singleElement().asString().contains("Did you mean 'Armor'?");
    }

    @Test
    void aWatchThatStopsWorkingFailsNoLine() {
        Piped piped = Piped.run(duel.folder, ":watch goblin.Health\ngoblin.destroy()\n:undo\n");

        assertThat(piped.status()).isZero();
        assertThat(piped.out()).anyMatch(line -> line.startsWith("watch 1 goblin.Health 'goblin' is not defined."));
        assertThat(piped.out()).endsWith("watch 1 goblin.Health 100");
    }

    @Test
    void watchingLeavesNoMark() {
        String watches = """
                :watch hero.apply(Burn), spawn({}), world.advance(2), console.log('noise'), effect('Tried', {}), hero.Health
                :watch Math.random()
                """;
        String lines = """
                goblin.apply(Strike, { source: hero })
                :why
                Math.random()
                spawn({})
                :undo
                :undo
                :advance 1
                :plot hero.Health
                :list effects
                world.hash()
                """;

        Piped watched = Piped.run(duel.folder, watches + lines);
        List<String> rest = watched.out().stream()
                .filter(line -> !line.startsWith("watch "))
                .toList();

        assertThat(watched.err()).isEmpty();
        assertThat(rest).isEqualTo(Piped.run(duel.folder, lines).out());
    }
}
