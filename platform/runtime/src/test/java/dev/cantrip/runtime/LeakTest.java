package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.Witness;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Reloads of a script and a jar together, every fifth one broken, while the prompt and a lasting effect use both. */
class LeakTest extends Workspace {
    private static final String CONTEXT_CLASS = "com.oracle.truffle.js.runtime.JSRealm";
    private static final String LOADER_CLASS = "dev.cantrip.plugin.running.JarLoader";
    private static final String ARCHIVE_CLASS = "jdk.nio.zipfs.ZipFileSystem";

    @Test
    void twentyReloadsLeaveNothingBehind() throws JMException {
        reloadAndCount(20);
    }

    @Test
    @Tag("slow")
    void fiveHundredReloadsLeaveNothingBehind() throws JMException {
        reloadAndCount(500);
    }

    @Test
    void tenUpgradesOfPluginsWithScriptsLeaveNothingBehind() throws JMException {
        upgradeAndCount(10);
    }

    /** A jar with classes and a script, and a folder that imports from it. Every fifth version of the folder is broken. */
    private void upgradeAndCount(int upgrades) throws JMException {
        writePlugins(0, "");
        play("import { Ward } from 'plugin:wards';");
        Effects.of(goblin()).apply("Ward");
        long contexts = alive(CONTEXT_CLASS);
        long loaders = alive(LOADER_CLASS);
        long archives = alive(ARCHIVE_CLASS);
        assertThat(List.of(contexts, loaders, archives)).doesNotContain(0L);

        for (int i = 1; i <= upgrades; i++) {
            boolean broken = i % 5 == 1;
            writePlugins(i, broken ? "throw new Error('broken');" : "");
            assertThat(project.reload().ok()).isEqualTo(!broken);
            goblin().setBase("Health", 100);
            assertThat(damageOf("Smite")).isEqualTo(1);
        }

        assertThat(goblin().get("Armor")).isEqualTo(2 * upgrades);
        assertThat(Witness.loadersAlive(1)).isOne();
        assertThat(alive(CONTEXT_CLASS)).isLessThanOrEqualTo(contexts);
        assertThat(alive(LOADER_CLASS)).isLessThanOrEqualTo(loaders);
        assertThat(alive(ARCHIVE_CLASS)).isLessThanOrEqualTo(archives);
        project.close();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    private void writePlugins(int version, String fault) {
        String main = IMPORTS + Jars.SMITE_EFFECT + "on('attribute', () => {}); export const armor = " + version;
        Jars.SMITE_1
                .as("smite", "1.0." + version)
                .withEntry("main.js", main.getBytes(UTF_8))
                .write(folder.resolve("plugins/smite.jar"));
        scriptPlugin("plugins/wards", "1.0." + version, "plugin.dependencies=smite@^1.0.0", """
                import { armor } from 'plugin:smite';
                export const Ward = effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: () => 2 * armor }] });
                """ + fault);
    }

    private void reloadAndCount(int reloads) throws JMException {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        options = options.withTrace(true);
        play(rules(0));
        project.session().eval("var ward = goblin.apply(Ward).active");
        long contexts = alive(CONTEXT_CLASS);
        assertThat(contexts).isPositive();

        for (int i = 1; i <= reloads; i++) {
            boolean broken = i % 5 == 1;
            Jars.SMITE_1.as("smite", "1.0." + i).write(jar);
            Update update = edit(rules(i) + (broken ? "effect('Bad', { executions: ['absent'] });" : ""));
            assertThat(update.ok()).isEqualTo(!broken);
            project.session().eval("goblin.apply(Smite); Ward.name");
        }

        assertThat(goblin().get("Armor")).isEqualTo(reloads);
        assertThat(goblin().get("Health")).isEqualTo(100 - reloads);
        assertThat(Effects.of(goblin()).active()).hasSize(1);
        assertThat(Witness.loadersAlive(1)).isOne();
        assertThat(alive(CONTEXT_CLASS)).isLessThanOrEqualTo(contexts);
        project.close();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    private static String rules(int armor) {
        return Jars.SMITE_EFFECT + "on('attribute', () => {});\n"
                + "effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: () => " + armor
                + " }] });";
    }

    /** From the JVM's histogram of the objects that survive a full collection. */
    private static long alive(String className) throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return histogram
                .lines()
                .map(line -> line.strip().split("\\s+"))
                .filter(columns -> columns.length > 3 && columns[3].equals(className))
                .mapToLong(columns -> Long.parseLong(columns[1]))
                .sum();
    }
}
