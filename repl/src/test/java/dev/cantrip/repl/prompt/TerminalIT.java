package dev.cantrip.repl.prompt;

import static dev.cantrip.repl.prompt.PseudoTerminal.CTRL_C;
import static dev.cantrip.repl.prompt.PseudoTerminal.CTRL_D;
import static dev.cantrip.repl.prompt.PseudoTerminal.CTRL_U;
import static dev.cantrip.repl.prompt.PseudoTerminal.UP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
@Tag("slow")
class TerminalIT {
    private Path scratch;
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        scratch = folder;
        duel = new Duel(folder);
    }

    private PseudoTerminal open() throws Exception {
        return new PseudoTerminal(duel.folder, scratch, Map.of());
    }

    @Test
    void theBannersLinesWorkWhenPastedAndABundledPluginInstalls() throws Exception {
        try (var terminal = new PseudoTerminal(scratch, scratch, Map.of())) {
            terminal.await("goblin.apply(Fireball, { source: hero })");
            terminal.paste("goblin.apply(Fireball, { source: hero })\n:why\n:advance 4");
            terminal.enter("", "goblin −State.Burning Burn expired");
            terminal.await("arena · 4s · seed 0");

            terminal.enter(":plugin install minecraft-armor", "added execution 'minecraftArmor'");
            // 25 points of armor count as 20 at most, which stops four fifths.
            terminal.enter("hero.base.Armor = 99", "99");
            terminal.enter(
                    "hero.apply(effect('Axe', { executions: ['minecraftArmor'] }), { params: { Damage: 10 } })",
                    "hero.Health 120 → 118");
            terminal.type(CTRL_D);
            assertThat(terminal.exitStatus()).isZero();
        }
    }

    @Test
    void tabCompletesAndDescribes() throws Exception {
        try (var terminal = open()) {
            terminal.complete("gob", "> goblin");
            terminal.complete(".rem", "> goblin.remove");
            terminal.complete("", "removeTag Undoes one addTag");
            terminal.complete(CTRL_U + "goblin.addT", "> goblin.addTag");
            terminal.complete("('State.Bu", "'State.Burning");
            terminal.enter("')", "goblin +State.Burning");
            terminal.complete(":wh", "> :why");
            terminal.complete("go", ":why goblin");
            terminal.complete("Arm", ":why goblin Armor");
            terminal.enter("", "base 10");

            assertThat(terminal.text()).contains("0s> goblin.addTag('State.Burning')", "0s> :why goblin Armor");
            assertThat(terminal.raw()).contains("\033[36mgoblin");
        }
    }

    @Test
    void aTabInAPasteWithoutBracketsIsATab() throws Exception {
        try (var terminal = open()) {
            terminal.enter("const gob\t= [\r\t\t'a\tb',\r]; gob[0].charCodeAt(1) * 1001", "9009");
        }
    }

    @Test
    void anEditorHasTheTerminalUntilItEndsAndWhatItSavedIsReloaded() throws Exception {
        String editor = "f() { echo \"at $1?\"; read -r armor; sed -i.old \"s/target.Armor/$armor/\" \"$2\"; }; f";
        try (var terminal = new PseudoTerminal(duel.folder, scratch, Map.of("VISUAL", editor, "EDITOR", "false"))) {
            terminal.enter(":watch goblin.apply(Strike, { source: hero }), goblin.Health", "goblin.Health 80");
            terminal.type(":edit damage\r");
            terminal.await("at +7?");
            terminal.enter("23", "goblin.Health 93 was 80");
            assertThat(terminal.text()).containsOnlyOnce("Reloaded main.js");
        }
    }

    @Test
    void blocksAreEditedAsTypedAndRememberedByTheNextPrompt() throws Exception {
        try (var terminal = open()) {
            terminal.type("[ // it's open\r");
            terminal.awaitLine("…");
            terminal.enter("'\\t!! )'.length * 111 ][0]", "555");
            terminal.type(":quit\r");
            assertThat(terminal.exitStatus()).isZero();
        }
        try (var terminal = new PseudoTerminal(duel.folder, scratch, Map.of("NO_COLOR", "1"))) {
            terminal.enter(UP + UP, "555");

            assertThat(terminal.raw()).doesNotContainPattern("\033\\[[\\d;]*[39][1-7]m");
        }
    }

    @Test
    void ctrlCStopsALineAndASecondEndsOneThatCannotBeStopped() throws Exception {
        try (var terminal = open()) {
            terminal.type("goblin.base.Health = 1; console.log(6 * 7); while (true) {}\r");
            terminal.awaitLine("42");
            terminal.type(CTRL_C);
            terminal.await("Stopped.\nThe line's changes were rolled back.");
            terminal.enter("goblin.Health + 1000", "1100");

            terminal.enter("hero.apply(effect('Hum', { duration: Infinity, period: 0.001 })); 7 * 7", "\n49");
            terminal.enter("on('tag', ({ present }) => present || console.log(8 * 8)); goblin.apply(Burn)", "Burn, 4s");
            terminal.type(":advance 1e9\r");
            terminal.awaitLine("64");
            terminal.type(CTRL_C);
            terminal.awaitPrompt();
            terminal.enter("world.time + 2000", "\n2000");

            terminal.type("console.log(9 * 9); Array.prototype.indexOf.call({ length: 2 ** 50 })\r");
            terminal.awaitLine("81");
            Thread.sleep(500);
            terminal.type(CTRL_C);
            terminal.await("Still running.");
            terminal.type(CTRL_C);
            assertThat(terminal.exitStatus()).isEqualTo(130);
            assertThat(duel.folder.resolve("rescued.json")).content().contains("goblin");
        }
    }

    @Test
    void anEditInMidFightTakesOverAndABrokenOneDoesNot() throws Exception {
        try (var terminal = open()) {
            terminal.enter("const foe = goblin; foe.apply(Burn, { stacks: 2 }); foe.apply(Fortify)", "Fortify, 10s");
            terminal.enter(":advance 1", "100 → 94");

            terminal.type(":adva");
            terminal.awaitLine("1s> :adva");
            duel.edit("subtract: 3", "subtract: 10");
            terminal.await("Reloaded main.js\nchanged effect 'Burn'");
            terminal.enter("nce 1", "2s goblin.Health 94 → 74");

            duel.edit("period: 1", "peroid: 1");
            terminal.await("main.js:12:16");
            terminal.await("the old rules run on");
            terminal.await("the last edit did not load");
            terminal.enter(":advance 1", "3s goblin.Health 74 → 54");

            duel.edit("effect('Fortify'", "effect('Brace'");
            terminal.await("ended effect 'Fortify' on goblin");
            terminal.await("goblin.Armor 15 → 10");
            terminal.enter("foe.Health * 100", "5400");
            terminal.enter(":undo", "Undid the reload of main.js");
            terminal.enter("foe.Armor * 100", "1500");
        }
    }

    @Test
    void aProjectThatOpensBrokenGetsItsSceneOnceItIsMended() throws Exception {
        duel.edit("period: 1", "peroid: 1");
        try (var terminal = open()) {
            duel.edit("MaxHealth: 100", "MaxHealth: 77");
            terminal.await("The scene is set.");
            terminal.enter("goblin.Health * 10", "770");
        }
    }

    @Test
    void aPluginIsUpgradedInPlace() throws Exception {
        Path first = smite("1.0.0", 7);
        Path second = smite("1.1.0", 9);
        try (var terminal = open()) {
            terminal.enter(":plugin install " + first, "Installed smite 1.0.0");
            terminal.enter(
                    "goblin.apply(effect('Wrath', { duration: 9, period: 1, executions: ['smite'] }))",
                    "Wrath applied");
            terminal.enter(":advance 1", "100 → 93");

            try (var installed = Files.list(duel.folder.resolve("plugins"))) {
                Files.copy(second, installed.findFirst().orElseThrow(), StandardCopyOption.REPLACE_EXISTING);
            }
            terminal.await("Upgraded smite 1.0.0 → 1.1.0");
            terminal.enter(":advance 1", "93 → 84");
            terminal.enter(":plugin remove smite", "'Wrath'");
            terminal.enter(":plugin list", "smite 1.1.0\nexecution smite");
        }
    }

    /** A real plugin jar, whose execution takes a fixed amount of Health. */
    private Path smite(String version, int damage) throws IOException {
        Path build = Files.createDirectory(scratch.resolve(version));
        Path source = Files.writeString(build.resolve("Smite.java"), """
                import dev.cantrip.attribute.Attribute;
                import dev.cantrip.effect.*;

                @org.pf4j.Extension
                public class Smite implements dev.cantrip.plugin.ExecutionExtension {
                    public String name() { return "smite"; }
                    public void execute(Inputs in, Outputs out) { out.subtract(Attribute.of("Health"), %d); }
                }
                """.formatted(damage));
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        assertThat(status).isZero();

        var manifest = new Manifest();
        Map.of("Manifest-Version", "1.0", "Plugin-Id", "smite", "Plugin-Version", version)
                .forEach(manifest.getMainAttributes()::putValue);
        Path jar = build.resolve("smite.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new JarEntry("Smite.class"));
            Files.copy(build.resolve("Smite.class"), out);
            out.putNextEntry(new JarEntry("META-INF/extensions.idx"));
            out.write("Smite\n".getBytes(UTF_8));
        }
        return jar;
    }
}
