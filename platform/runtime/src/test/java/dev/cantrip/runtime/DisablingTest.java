package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.data.Saves;
import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.world.Params;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A disabled plugin does nothing, and loses nothing. */
class DisablingTest extends Workspace {
    /** Each entity remembers a rival, until a timer of 3 seconds ends. It notes when that will be. */
    private static final TestJar GRUDGE =
            TestJar.compile("""
            public class Grudge implements FeatureExtension {
                public static class Held { Entity self; Entity rival; long until; Held(Entity self) { this.self = self; } }
                public record Saved(Entity rival, long until) {}
                static final dev.cantrip.feature.state.StateKey<Entity, Held> KEY =
                        dev.cantrip.feature.state.StateKey.perEntity("grudge", Held.class, Held::new);
                public void declare(dev.cantrip.feature.Declarations game) {
                    Witness.saw(this, "declared");
                    var codec = dev.cantrip.feature.state.Codecs.record(Saved.class)
                            .optional("rival", dev.cantrip.feature.state.Codecs.ENTITY)
                            .optional("until", dev.cantrip.feature.state.Codecs.FUTURE, 0L);
                    game.state(KEY)
                            .stored(codec, held -> new Saved(held.rival, held.until), (held, saved) -> { held.rival = saved.rival(); held.until = saved.until(); })
                            .timer("forgive", held -> { Witness.saw(this, "forgave " + held.rival.name()); held.rival = null; held.until = 0; });
                    game.rules().tags("Insult").on(SentEvent.class, event -> {
                        Held held = KEY.of(event.entity());
                        held.rival = event.entity().world().entity("rival").orElseThrow();
                        held.until = event.entity().now() + 3 * 705_600_000L;
                        KEY.startTimer(event.entity(), "forgive", 3);
                    });
                }
            }""").as("grudge", "1.0.0").withExtensions("Grudge");

    private static final String RAGE = """
            import { ability, machine } from 'cantrip';
            tags('Rage.Marked', 'Rage.On');
            attributeSet('Rage', { Fury: 0 });
            effect('Enraged', { duration: 4, grants: ['Rage.On'], modifiers: [{ attribute: 'Armor', add: 5 }] });
            effect('Seething', { duration: Infinity, period: 1, modifiers: [{ attribute: 'Fury', add: 1 }] });
            ability('Roar', { cooldown: 10 });
            machine('Mood', { initial: 'Calm', states: { Calm: { effects: ['Ward'] } } });
            """;

    private World world() {
        return project.game().world();
    }

    private String eval(String code) {
        return project.session().eval(code).text();
    }

    private void enrage() {
        scriptPlugin("plugins/rage", "1.0.0", "", RAGE);
        play("effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 100 }] });");
        eval("""
                goblin.addSet('Rage'); goblin.addTag('Rage.Marked'); goblin.timeScale = 2;
                goblin.apply('Enraged'); goblin.apply('Seething'); goblin.grant('Roar'); goblin.activate('Roar');
                goblin.addMachine('Mood');""");
        world().advance(0.5);
    }

    /** One of the goblin's own seconds has passed for the plugin, however long it was disabled. */
    private void assertOneSecondIn() {
        assertThat(eval("[goblin.Fury, goblin.Armor, goblin.cooldown('Roar'), goblin.has('Rage.Marked')].join()"))
                .contains("1,105,9,true");
        world().advance(1.5);
        assertThat(eval("[goblin.Fury, goblin.Armor, goblin.has('Rage.On')].join()"))
                .contains("4,100,false");
    }

    private void reopenFrom(Path save) {
        project.close();
        project = Project.open(folder, options);
        Saves.read(world(), save);
    }

    @Test
    void itsStateStandsStillInARunningWorld() throws InterruptedException {
        enrage();
        Update off = project.plugins().disable("rage");
        assertThat(off.plugins()).containsExactly("disabled rage 1.0.0");
        assertThat(off.rules().ended()).isEmpty();
        assertThat(running()).isEmpty();
        assertThat(goblin().get("Armor")).isZero();
        assertThat(goblin().sets()).hasSize(1);
        assertThat(folder.resolve("plugins/disabled.txt")).hasContent("rage");
        assertNothingToReload();

        world().advance(60);
        assertThat(project.reload().ok()).isTrue();
        assertThat(project.plugins().enable("rage").plugins()).containsExactly("enabled rage 1.0.0");
        assertThat(folder.resolve("plugins/disabled.txt")).doesNotExist();
        assertOneSecondIn();
    }

    /** Takes the goblin out through a file, and brings it into a world that has another time and other entities. */
    private void moveGoblin(Runnable meanwhile) {
        Path file = root.resolve("goblin.json");
        Saves.write(goblin().export(), file);
        world().reset();
        meanwhile.run();
        world().advance(30);
        eval("spawn('imp', { sets: ['Vitals'] })");
        world().importEntity(Saves.readExport(file));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void itsStateTravelsWithAnEntity(boolean offAtExport, boolean offAtImport) {
        enrage();
        List<String> warnings = new ArrayList<>();
        project.game().sendWarningsTo(warnings::add);
        if (offAtExport) {
            project.plugins().disable("rage");
            world().advance(5);
        }
        moveGoblin(() -> {
            if (!offAtImport) {
                project.plugins().enable("rage");
            } else if (!offAtExport) {
                project.plugins().disable("rage");
            }
        });
        if (offAtImport) {
            assertThat(goblin().get("Armor")).isZero();
            world().importEntity(goblin().export(), "twin");
            world().advance(7);
            Path save = root.resolve("save.json");
            Saves.write(world(), save);
            reopenFrom(save);
            project.plugins().enable("rage");
            assertThat(world().entity("twin").orElseThrow().get("Armor")).isEqualTo(105);
            // The two must not share an age, or the save would not open.
            Saves.write(world(), save);
            reopenFrom(save);
        }
        assertThat(eval("world.entity('goblin').cooldown('Roar')")).isEqualTo("9");
        assertThat(List.of(goblin().get("Fury"), goblin().get("Armor"))).containsExactly(1.0, 105.0);
        world().advance(1.5);
        assertThat(List.of(goblin().get("Fury"), goblin().get("Armor"))).containsExactly(4.0, 100.0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTravellersStateStillMeansTheEntitiesThatItMeant() {
        GRUDGE.write(folder.resolve("plugins/grudge.jar"));
        play("");
        world().spawn("bystander");
        world().spawn("rival");
        goblin().send("Insult");
        goblin().sendAfter(60, "Insult", null, Params.none());
        world().advance(1);
        project.plugins().disable("grudge");
        moveGoblin(() -> List.of("a", "b", "c").forEach(name -> world().spawn(name)));

        project.plugins().enable("grudge");
        world().advance(1.5);
        assertThat(Witness.events()).doesNotContain("forgave rival");
        world().advance(0.5);
        assertThat(Witness.events()).endsWith("forgave rival");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExportTellsNothingOfAnEntityWhoseIdIsOnlyANumberInItsState(boolean throughASave) {
        TestJar.compile("""
                public class Tally implements FeatureExtension {
                    public static class Count { long insults; }
                    public record Saved(long insults) {}
                    static final dev.cantrip.feature.state.StateKey<Entity, Count> KEY =
                            dev.cantrip.feature.state.StateKey.perEntity("tally", Count.class, entity -> new Count());
                    public void declare(dev.cantrip.feature.Declarations game) {
                        var codec = dev.cantrip.feature.state.Codecs.record(Saved.class)
                                .optional("insults", dev.cantrip.feature.state.Codecs.whole(0, 9), 0L);
                        game.state(KEY).stored(codec, count -> new Saved(count.insults), (count, saved) -> count.insults = saved.insults());
                        game.rules().tags("Insult").on(SentEvent.class, event -> Witness.saw(this, "insult " + ++KEY.of(event.entity()).insults));
                    }
                }""").as("tally", "1.0.0").withExtensions("Tally").write(folder.resolve("plugins/tally.jar"));
        play("");
        // It is the second entity, and the goblin counts two insults.
        eval("spawn('bystander', { sets: ['Vitals'] }).base.Armor = 4321");
        eval("goblin.send('Insult'); goblin.send('Insult')");
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        project.plugins().disable("tally");
        if (throughASave) {
            reopenFrom(save);
        }
        moveGoblin(() -> {});
        assertThat(root.resolve("goblin.json")).content().doesNotContain("bystander", "4321");

        project.plugins().enable("tally");
        goblin().send("Insult");
        assertThat(Witness.events()).endsWith("insult 3");
    }

    @Test
    void whatEndsWithASourceThatIsGoneMeanwhileEnds() {
        scriptPlugin("plugins/bond", "1.0.0", "", """
                import { ability } from 'cantrip';
                effect('Bond', { duration: Infinity, endsWithSource: true, modifiers: [{ attribute: 'Armor', add: 5 }] });
                effect('Scar', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 1 }] });
                ability('Stare', { duration: 100 });""");
        play("");
        eval("""
                var witch = spawn('witch'); goblin.apply('Bond', { source: witch }); goblin.apply('Scar', { source: witch });
                goblin.grant('Stare'); goblin.activate('Stare', { target: witch });""");
        project.plugins().disable("bond");
        moveGoblin(() -> {});
        project.plugins().enable("bond");

        assertThat(goblin().get("Armor")).isEqualTo(1);
        assertThat(Effects.of(goblin()).active().get(0).source().name()).isEqualTo("witch");
        assertThat(Abilities.of(goblin()).isRunning("Stare")).isFalse();
    }

    @Test
    void aTravellerIsMigratedFromItsOwnVersion() {
        String rules = "import { rulesVersion } from 'cantrip'; attributeSet('Purse', { Gold: 5 });";
        scriptPlugin("plugins/coins", "1.0.0", "", rules + "rulesVersion(1);");
        play("");
        eval("goblin.addSet('Purse')");
        project.plugins().disable("coins");
        var old = goblin().export();
        scriptPlugin(
                "plugins/coins",
                "2.0.0",
                "",
                rules + "rulesVersion(2, ({ entity, base }) => { entity.base.Gold = base.Gold * 100; });");
        project.plugins().enable("coins");
        project.plugins().disable("coins");
        var twin = world().importEntity(old, "twin");
        project.plugins().enable("coins");

        assertThat(List.of(goblin().get("Gold"), twin.get("Gold"))).containsExactly(500.0, 500.0);
    }

    /** The goblin has been in the plugin's state for 1 of its 4 seconds. */
    private void enterPatchedState() {
        scriptPlugin("plugins/fury", "1.0.0", "", """
                import { patch } from 'cantrip';
                effect('Horns', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 5 }] });
                patch('machine', 'Mood', (old) => ({ ...old, states: { ...old.states, Awake: { history: true, on: old.states.Awake.on, states: {
                  Calm: { on: { Poke: 'Furious' } },
                  Furious: { effects: ['Horns'], after: { delay: 4, to: 'Calm' } },
                } } } }));""");
        play("""
                import { machine } from 'cantrip';
                tags('Poke', 'Lull');
                machine('Mood', { states: {
                  Awake: { history: true, on: { Lull: 'Asleep' }, states: { Calm: {} } },
                  Asleep: { on: { Poke: 'Awake' } },
                } });""");
        eval("goblin.addMachine('Mood'); goblin.send('Poke')");
        world().advance(1);
    }

    private List<Object> moodAndArmor() {
        return List.of(eval("goblin.state('Mood')").replace("'", ""), goblin().get("Armor"));
    }

    @Test
    void aMachineGoesBackToAStateThatItPatchedIn() {
        enterPatchedState();
        project.plugins().disable("fury");
        assertThat(moodAndArmor()).containsExactly("Calm", 0.0);
        world().advance(60);
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        reopenFrom(save);

        project.plugins().enable("fury");
        world().advance(2.75);
        assertThat(moodAndArmor()).containsExactly("Furious", 5.0);
        world().advance(0.25);
        assertThat(moodAndArmor()).containsExactly("Calm", 0.0);
    }

    @Test
    void aMachineThatHasMovedOnStaysWhereItIs() {
        enterPatchedState();
        project.plugins().disable("fury");
        goblin().send("Lull");
        project.plugins().enable("fury");
        assertThat(moodAndArmor()).containsExactly("Asleep", 0.0);
    }

    @Test
    void aMachinesHistoryKeepsAStateThatItPatchedIn() {
        enterPatchedState();
        goblin().send("Lull");
        project.plugins().disable("fury");
        assertThat(project.reload().ok()).isTrue();
        project.plugins().enable("fury");
        goblin().send("Poke");
        assertThat(moodAndArmor()).containsExactly("Furious", 5.0);
    }

    @Test
    void anAttributeThatItPatchedIntoAnothersSetIsItsOwnState() {
        scriptPlugin("plugins/luck", "1.0.0", "", """
                import { patch } from 'cantrip';
                patch('attributeSet', 'Vitals', { Luck: 7 });
                """);
        play("");
        assertThat(project.plugins().list().get(0).provides()).containsExactly("patches attributeSet Vitals");
        goblin().setBase("Luck", 9);
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        assertThat(project.plugins().disable("luck").rules().ended()).isEmpty();
        assertThat(project.plugins().enable("luck").ok()).isTrue();
        assertThat(goblin().get("Luck")).isEqualTo(9);

        write("plugins/disabled.txt", "luck");
        reopenFrom(save);
        project.plugins().enable("luck");
        assertThat(goblin().get("Luck")).isEqualTo(9);

        assertThatThrownBy(() -> project.plugins().remove("luck"))
                .hasMessageContaining("retired({ plugin: ['luck'] })");
    }

    @Test
    void offAndOnAtOnceChangesNothing() {
        enrage();
        var before = world().hash();
        project.plugins().disable("rage");
        project.plugins().enable("rage");
        assertThat(world().hash()).isEqualTo(before);
    }

    @Test
    void itsStateGoesThroughSavesInBothDirections() {
        enrage();
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        write("plugins/disabled.txt", "\uFEFF# for now\r\n\r\n rage \r\n");
        reopenFrom(save);
        assertThat(goblin().get("Armor")).isZero();
        // This takes the place in the order of effects that one of the plugin's had.
        eval("goblin.apply('Ward').active.remove(); spawn('imp', { sets: ['Vitals'], effects: ['Ward'] })");
        world().advance(7);
        Saves.write(world(), save);

        write("plugins/disabled.txt", "# for now\n");
        reopenFrom(save);
        assertOneSecondIn();
    }

    @Test
    void aFeaturesStateKeepsItsEntitiesAndTimers() {
        GRUDGE.write(folder.resolve("plugins/grudge.jar"));
        play("");
        var bystander = world().spawn("bystander");
        world().spawn("rival");
        goblin().send("Insult");
        world().advance(1);
        project.plugins().disable("grudge");
        assertThat(Witness.loadersAlive(0)).isZero();

        bystander.destroy();
        world().spawn("newcomer");
        world().advance(10);
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        reopenFrom(save);
        assertThat(Witness.events()).containsExactly("declared");
        project.plugins().enable("grudge");
        world().advance(1.5);
        assertThat(Witness.events()).doesNotContain("forgave rival");
        world().advance(0.5);
        assertThat(Witness.events()).endsWith("forgave rival");
    }

    @Test
    void anUpgradeWhileItIsDisabledMigratesItsValuesOnce() {
        String rules = "import { rulesVersion } from 'cantrip'; attributeSet('Purse', { Gold: 5 });";
        scriptPlugin("plugins/coins", "1.0.0", "", rules + "rulesVersion(1);");
        play("");
        eval("goblin.addSet('Purse')");
        project.plugins().disable("coins");
        scriptPlugin(
                "plugins/coins",
                "2.0.0",
                "",
                rules + "rulesVersion(2, ({ entity, base }) => { entity.base.Gold = base.Gold * 100; });");
        for (int round = 0; round < 2; round++) {
            project.plugins().enable("coins");
            assertThat(goblin().get("Gold")).isEqualTo(500);
            project.plugins().disable("coins");
        }
    }

    @Test
    void aPlayerKeepsItsContextsAndRemapsEvenWithAKeyHeld() {
        scriptPlugin("plugins/pyro", "1.0.0", "", """
                import { inputAction, inputContext } from 'cantrip';
                inputContext('Pyro', [{ key: 'F', action: inputAction('Flame', {}), name: 'Fire' }]);""");
        play("on('input', ({ phase }) => phase === 'started' && console.log(world.time >= 1 ? 'again' : 'first'));"
                + "import { world } from 'cantrip';");
        eval("var ann = addPlayer('ann'); ann.contexts.push('Pyro'); ann.remap('Fire', 'G'); ann.press('G')");
        world().advance(0.5);
        assertThat(project.plugins().disable("pyro").rules().ended()).isEmpty();
        eval("ann.release('G')");
        world().advance(0.5);
        project.plugins().enable("pyro");
        world().advance(0.5);
        eval("ann.press('G')");
        world().advance(0.5);
        assertThat(logged).containsExactly("first", "again");
    }

    @Test
    void undoEnablesItAgain() {
        enrage();
        try (ReloadUndo before = project.prepareUndo()) {
            project.plugins().disable("rage");
            before.undo();
        }
        assertThat(project.plugins().disabled()).isEmpty();
        assertThat(folder.resolve("plugins/disabled.txt")).doesNotExist();
        assertOneSecondIn();
    }

    @Test
    void undoBringsBackADisabledJarThatWasRemovedOrUpgraded() throws IOException {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        byte[] bytes = Files.readAllBytes(jar);
        play("");
        project.plugins().disable("smite");
        for (Runnable change : List.<Runnable>of(
                () -> project.plugins().remove("smite"),
                () -> project.plugins().install(Jars.SMITE_2.write(root.resolve("new.jar"))))) {
            try (ReloadUndo before = project.prepareUndo()) {
                change.run();
                assertThat(project.plugins().disabled()).isEmpty();
                before.undo();
            }
            assertThat(jar).hasBinaryContent(bytes);
            assertThat(folder.resolve("plugins/disabled.txt")).hasContent("smite");
        }
    }

    @Test
    void oneThatCannotStartStaysDisabled() {
        enrage();
        project.plugins().disable("rage");
        script("plugins/rage/main.js", "oops(");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> project.plugins().enable("rage")).hasMessageContaining("did not load");
        }
        assertThat(project.plugins().disabled()).containsExactly("rage");
        script("plugins/rage/main.js", RAGE);
        project.plugins().enable("rage");
        assertOneSecondIn();
    }

    @Test
    void whatNeedsItIsNamed() {
        Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        write("plugins/broken.jar", "PK");
        play("");
        assertThatThrownBy(() -> project.plugins().disable("smite"))
                .hasMessage("Cannot disable the plugin 'smite', which is needed by plugin 'fan'.");
        assertThatThrownBy(() -> project.plugins().disable("smiet")).hasMessageEndingWith("Did you mean 'smite'?");
        project.plugins().disable("fan");
        project.plugins().disable("smite");
        assertThat(project.plugins().disable("broken").warnings()).isEmpty();
        assertThatThrownBy(() -> project.plugins().enable("fan"))
                .hasMessage("The plugin 'fan' 1.0.0 needs the plugin 'smite', which is disabled.");
        assertThat(messages(edit("requirePlugin('smite');").mistakes()))
                .singleElement()
                .asString()
                .endsWith("The plugin 'smite' is disabled.");

        project.plugins().remove("fan");
        assertThat(project.plugins().disabled()).containsExactly("broken", "smite");
    }

    @Test
    void anExtraPluginIsDisabledWithoutWritingToTheProject() {
        options = options.withPlugin(Jars.SMITE_1.write(root.resolve("smite.jar")));
        play("");
        project.plugins().disable("smite");
        assertThat(running()).isEmpty();
        assertThat(folder.resolve("plugins")).doesNotExist();
        project.plugins().enable("smite");
        assertThat(running()).containsExactly("smite 1.0.0");
    }
}
