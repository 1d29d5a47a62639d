package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.feature.Feature;
import dev.cantrip.feature.value.Types;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What scripts import from an embedder and from plugins. */
class FeaturesTest extends Workspace {
    private static final Feature WEATHER = game -> game.exports()
            .function("weather", "Gives today's weather.", "weather()")
            .returns(Types.TEXT, world -> "rain");

    private static TestJar dice(String export, int roll, String version) {
        return TestJar.compile("""
                @Extension public class Dice implements FeatureExtension {
                    public void declare(dev.cantrip.feature.Declarations game) {
                        Witness.saw(this, "declared");
                        var number = dev.cantrip.feature.value.Types.INTEGER;
                        game.exports().function("%1$s", "Rolls.", "%1$s()").returns(number, world -> %2$d);
                        game.entities().property("luck", "Its luck.", number, entity -> %2$d);
                    }
                }""".formatted(export, roll)).as("dice", version);
    }

    private static final TestJar DICE = dice("roll", 4, "1.0.0");
    private static final String ROLLING = "import { roll } from 'plugin:dice'; console.log(roll());";

    private String eval(String line) {
        return project.session().eval(line).text();
    }

    @Test
    void scriptsImportTheHostsApi() {
        options = options.withFeature(WEATHER);
        play("import { weather } from 'host'; console.log(weather());");

        assertThat(logged).containsExactly("rain");
    }

    @Test
    void anImportThatNothingSuppliesIsAMistakeAtItsLine() {
        DICE.write(root.resolve("bundled/dice.jar"));
        play("");

        assertThat(messages(edit("import { weather } from 'host';").mistakes()))
                .singleElement()
                .asString()
                .startsWith("main.js:4")
                .contains("declares none");
        assertThat(messages(edit("import { roll } from 'plugin:dize';").mistakes()))
                .singleElement()
                .asString()
                .startsWith("main.js:4")
                .endsWith("Did you mean 'dice'?");
        assertThat(messages(edit("import { rol } from 'plugin:dice';").mistakes()))
                .singleElement()
                .asString()
                .startsWith("main.js:4")
                .endsWith("Did you mean 'roll'?");
        assertThat(project.plugins().list()).isEmpty();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void importingABundledPluginLoadsItOnceAndDroppingTheImportUnloadsIt() {
        DICE.write(root.resolve("bundled/dice.jar"));
        play("");

        assertThat(edit(ROLLING).plugins()).containsExactly("loaded dice 1.0.0");
        assertThat(edit(ROLLING + " ").plugins()).isEmpty();
        assertThat(Witness.events()).containsExactly("declared");
        assertThat(eval("goblin.luck")).isEqualTo("4");

        assertThat(edit("").plugins()).containsExactly("removed dice 1.0.0");
        assertThatThrownBy(() -> eval("goblin.luck")).hasMessageContaining("'luck'");
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void anUpgradeRunsItsImportersAgainAndIsRefusedIfItLacksWhatTheyImport() {
        DICE.write(folder.resolve("plugins/dice.jar"));
        play(ROLLING);

        project.plugins().install(dice("roll", 6, "2.0.0").write(root.resolve("two.jar")));
        assertThat(logged).containsExactly("4", "6");
        assertThat(eval("goblin.luck")).isEqualTo("6");

        Path renamed = dice("toss", 1, "3.0.0").write(root.resolve("three.jar"));
        assertThatThrownBy(() -> project.plugins().install(renamed)).hasMessageContainingAll("main.js:4", "'roll'");
        assertThat(eval("goblin.luck")).isEqualTo("6");
        assertThat(Witness.loadersAlive(1)).isOne();
    }

    @Test
    void aNameThatTwoFeaturesClaimIsAMistakeThatGivesBoth() {
        options = options.withFeature(game -> game.entities().property("luck", "Luck.", Types.INTEGER, entity -> 1));
        play("");
        Path jar = DICE.write(root.resolve("dice.jar"));

        assertThatThrownBy(() -> project.plugins().install(jar))
                .hasMessageContainingAll(
                        "Both host (FeaturesTest.java:", "plugin 'dice' (Dice.java:8)", "the member 'luck'");
        assertThat(eval("goblin.luck")).isEqualTo("1");
    }

    @Test
    void installedPluginsThatClashLeaveAProjectThatCanBeRepaired() {
        DICE.write(folder.resolve("plugins/dice.jar"));
        DICE.as("cards", "1.0.0").write(folder.resolve("plugins/cards.jar"));
        script("main.js", GOBLIN);

        assertThat(messages(Project.check(folder, options)))
                .singleElement()
                .asString()
                .contains("plugin 'cards'", "plugin 'dice'");
        project = Project.openForRepair(folder, options);
        project.plugins().remove("cards");

        assertThat(project.mistakes()).isEmpty();
    }
}
