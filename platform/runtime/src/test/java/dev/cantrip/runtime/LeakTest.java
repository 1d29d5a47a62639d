package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.Witness;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Reloads of a script and a jar together, every fifth one broken, while the prompt and a lasting effect use both. */
class LeakTest extends Workspace {
    private static final String CONTEXT_CLASS = "com.oracle.truffle.js.runtime.JSRealm";

    @Test
    void twentyReloadsLeaveNothingBehind() throws JMException {
        reloadAndCount(20);
    }

    @Test
    @Tag("slow")
    void fiveHundredReloadsLeaveNothingBehind() throws JMException {
        reloadAndCount(500);
    }

    private void reloadAndCount(int reloads) throws JMException {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        options = options.withTrace(true);
        play(rules(0));
        project.session().eval("var ward = goblin.apply(Ward).active");
        long contexts = contextsAlive();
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
        assertThat(contextsAlive()).isLessThanOrEqualTo(contexts);
        project.close();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    private static String rules(int armor) {
        return Jars.SMITE_EFFECT + "on('attribute', () => {});\n"
                + "effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: () => " + armor
                + " }] });";
    }

    /** From the JVM's histogram of the objects that survive a full collection. */
    private static long contextsAlive() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return histogram
                .lines()
                .map(line -> line.strip().split("\\s+"))
                .filter(columns -> columns.length > 3 && columns[3].equals(CONTEXT_CLASS))
                .mapToLong(columns -> Long.parseLong(columns[1]))
                .sum();
    }
}
