package dev.cantrip.runtime;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.data.Saves;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A project whose state holds a name of every kind, and what reloads and saves make of it. */
class KeepingStateTest extends Workspace {
    /** Each name that can be renamed starts with "Was". */
    private static final String GAME = """
            import { ability, addPlayer, attributeSet, effect, execution, inputAction, inputContext, machine, renamed,
              retired, spawn, tags, world } from 'cantrip';
            tags('WasKind.Troll', 'WasShared', 'Go', 'Back', 'Busy');
            attributeSet('WasSet', { WasGold: 50, Health: 100, WasPower: 3 });
            effect('WasEdge', { duration: 60, modifiers: [
              { attribute: 'WasPower', add: 1, against: 'WasKind' },
              { attribute: 'WasPower', add: 3, against: { other: 'WasKind', effect: { none: ['WasKind'] } } },
            ] });
            effect('WasBuff', { duration: 9, params: { WasAmount: 1 }, modifiers: [
              { attribute: 'WasGold', add: { param: 'WasAmount' } },
              { attribute: 'Health', add: ({ target }) => target.WasPower + target.count('WasKind') },
            ] });
            execution('burn', ({ source, out }) => out.subtract('Health', source.WasPower + source.count('WasKind')),
              { snapshot: { source: ['WasPower'] } });
            effect('WasBurn', { duration: 9, period: 1, executions: ['burn'] });
            effect('WasHeld', { duration: Infinity, grants: ['Busy'] });
            ability('WasCast', { duration: 5, cooldown: 8, sharedCooldowns: { WasShared: 6 }, effects: ['WasHeld'],
              timeline: { 4: ({ self, params }) => { self.base.WasGold += params.WasAmount; } } });
            machine('WasMood', { states: {
              WasOut: { history: true, on: { Back: 'WasHome' }, states: { Near: { on: { Go: 'WasFar' } }, WasFar: {} } },
              WasHome: { effects: ['WasHeld'], after: [{ delay: 3, to: 'WasOut' }] },
            } });
            inputAction('WasCharge', { triggers: [{ hold: 3 }], send: 'Go' });
            inputContext('WasFoot', [{ key: 'E', action: 'WasCharge', name: 'WasMapping' }]);
            export default function () {
              const [troll, witch] = ['troll', 'witch'].map((name) => spawn(name, {
                sets: ['WasSet'], tags: ['WasKind.Troll'], effects: ['WasEdge'], abilities: ['WasCast'], machines: ['WasMood'],
              }));
              spawn('crate', { body: { shape: { box: [1, 1, 1] }, motion: 'static', channel: 'WasChannel' },
                container: { volume: { box: [1, 1, 1] }, accepts: ['WasKind'], channels: ['WasChannel'] } });
              troll.base.WasGold = 4242;
              troll.links.WasFoe = witch;
              troll.apply('WasBuff', { params: { WasAmount: 7 } });
              witch.base.WasPower = 11;
              troll.apply('WasBurn', { source: witch });
              witch.destroy();
              troll.links.WasSelf = troll;
              troll.activate('WasCast', { params: { WasAmount: 5 } });
              troll.send('Go');
              troll.send('Back');
              world.force('WasStream', true);
              const ann = addPlayer('ann');
              ann.contexts.push('WasFoot');
              ann.remap('WasMapping', 'Q');
              world.frames(1);
              ann.press('Q');
              world.advance(1.5);
            }
            """;

    private static final Map<String, String> NAMES = new TreeMap<>(Map.ofEntries(
            Map.entry("attributeSet", "Set"),
            Map.entry("attribute", "Gold Power"),
            Map.entry("tag", "Kind Shared"),
            Map.entry("effect", "Edge Buff Burn Held"),
            Map.entry("ability", "Cast"),
            Map.entry("machine", "Mood"),
            Map.entry("state", "Out Far Home"),
            Map.entry("inputAction", "Charge"),
            Map.entry("inputContext", "Foot"),
            Map.entry("mapping", "Mapping"),
            Map.entry("param", "Amount"),
            Map.entry("link", "Foe Self"),
            Map.entry("stream", "Stream"),
            Map.entry("channel", "Channel")));

    private static final String RENAMES = NAMES.entrySet().stream()
            .map(kind -> Pattern.compile(" ")
                    .splitAsStream(kind.getValue())
                    .map(name -> "Was" + name + ": 'Now" + name + "'")
                    .collect(Collectors.joining(", ", kind.getKey() + ": { ", " }")))
            .collect(Collectors.joining(", ", "renamed({ ", " });"));

    private World open(String script) {
        closeProject();
        write("main.js", script);
        project = Project.open(folder, options);
        return project.game().world();
    }

    private World played(String script) {
        World world = open(script);
        project.runScene();
        return world;
    }

    /** The reference is the same scene played under the new names from the start. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRenamedWorldIsTheOneThatTheNewNamesWouldHaveMade(boolean throughSave) {
        String next = GAME.replace("Was", "Now");
        World reference = played(next);
        reference.frames().run(1);
        String expected = reference.hash();
        reference.advance(12);
        String expectedLater = reference.hash();

        World world = played(GAME);
        if (throughSave) {
            Saves.write(world, root.resolve("save.json"));
            world = open(next + RENAMES);
            Saves.read(world, root.resolve("save.json"));
        } else {
            write("main.js", next + RENAMES);
            Update update = project.reload();
            assertThat(messages(update.mistakes())).isEmpty();
            assertThat(update.rules().ended()).isEmpty();
        }
        world.frames().run(1);
        assertThat(world.hash()).isEqualTo(expected);
        world.advance(12);
        assertThat(world.hash()).isEqualTo(expectedLater);
        assertThat(logged).isEmpty();
    }

    /** The last line of a refusal is the one that drops what would be lost. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Set", "Gold", "Kind", "Shared", "Buff", "Cast", "Mood", "Home", "Far", "Charge", "Foot", "Mapping", ""
            })
    void anyOneLostNameIsRefusedAndTheSuggestedLineMendsIt(String name) {
        World world = played(GAME);
        String hash = world.hash();
        Path save = root.resolve("save.json");
        Saves.write(world, save);
        String next = GAME.replace("Was" + name, "Now" + name);

        write("main.js", next);
        String refusal = project.reload().mistakes().get(0).sentence();
        assertThat(refusal).startsWith("The new rules would lose the ").contains("Was" + name);
        assertThat(world.hash()).isEqualTo(hash);
        String line = refusal.substring(refusal.lastIndexOf('\n'));
        write("main.js", next + line);
        assertThat(messages(project.reload().mistakes())).isEmpty();

        World other = open(next);
        assertThatThrownBy(() -> Saves.read(other, save)).hasMessageEndingWith(line);
        write("main.js", next + line);
        project.reload();
        Saves.read(other, save);
        assertThat(other.entity("troll")).isPresent();
    }

    @Test
    void aScriptThatIsEmptyForAWhileLosesNothingAndItsReturnIsNoReload() throws InterruptedException {
        World world = played(GAME);
        String hash = world.hash();
        Registry rules = world.registry();

        write("main.js", "");
        assertThat(messages(awaitUpdate().mistakes()))
                .singleElement()
                .asString()
                .contains("'WasSet' on troll");
        write("main.js", GAME);
        assertThat(awaitUpdate().ok()).isTrue();

        assertThat(project.mistakes()).isEmpty();
        assertThat(world.registry()).isSameAs(rules);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aFileWhoseBytesAreTheSameReloadsNothing() throws IOException, InterruptedException {
        Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        play("effect('A', {});");
        Path main = folder.resolve("main.js");
        Files.setLastModifiedTime(folder.resolve("plugins/smite.jar"), FileTime.fromMillis(1_000_000));
        Files.move(Files.copy(main, folder.resolve("main.tmp")), main, REPLACE_EXISTING);
        assertNothingToReload();

        script("main.js", GOBLIN + "effect('B', {});");
        assertThat(awaitUpdate().rules().added()).containsExactly("effect 'B'");
    }

    @Test
    void aClampIsAmongTheWarningsOfItsReload() {
        play("");
        script("main.js", GOBLIN.replace("Health: 100", "Health: { base: 10, max: 60 }"));
        assertThat(project.reload().warnings())
                .containsExactly("goblin.Health was clamped from 100 to 60, by its max 60.");
    }

    @Test
    void aMistakeInARenameHasItsLine() {
        play("");
        assertThat(messages(edit("renamed({ efect: { A: 'B' } });").mistakes()))
                .singleElement()
                .asString()
                .startsWith("main.js:4")
                .endsWith("Did you mean 'effect'?");
        assertThat(messages(edit("\nretired({ effect: [1] });").mistakes()))
                .singleElement()
                .asString()
                .startsWith("main.js:5")
                .contains("must be a string");
    }
}
