package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExtensionPointsTest extends Workspace {
    private static final TestJar OWNER =
            TestJar.compile("public interface Digit extends ExtensionPoint { int value(); }", """
            public class Digits implements CalculationExtension {
                static final java.util.List<Digit> ALL = PluginContext.of(Digits.class).extensions(Digit.class);
                public Digits() { Witness.saw(this, "owner"); }
                public String name() { return "digits"; }
                public double calculate(Inputs in) { return ALL.stream().mapToInt(Digit::value).reduce(0, (a, b) -> 10 * a + b); }
            }""", """
            public class EffectEach implements RegistryExtension {
                public void register(Source rules) {
                    for (Digit digit : Digits.ALL) rules.add(Effect.named("Digit" + digit.value()).build());
                }
            }""", """
            public class Eager extends Plugin {
                public Eager(PluginWrapper wrapper) { super(wrapper); }
                public void start() { wrapper.getPluginManager().getExtensions(Digit.class).size(); }
            }""");

    private static final TestJar OTHERS = OWNER.compileAgainst(
            "@Extension(plugins = \"owner\") public class One implements Digit { { Witness.saw(this, \"1\"); } public int value() { return 1; } }",
            "public class Two implements Digit { { Witness.saw(this, \"2\"); } public int value() { return 2; } }",
            "@Extension(ordinal = -1) public class Three implements Digit { { Witness.saw(this, \"3\"); } public int value() { return 3; } }",
            "public class Broken implements Digit { public int value() { throw new IllegalStateException(\"no digit\"); } }");

    private static final String RULES =
            "effect('Aura', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 'digits' }] });";

    private Path owner(String version) {
        return OWNER.withExtensions("Digits", "EffectEach").as("owner", version).write(root.resolve("owner.jar"));
    }

    private Path other(String id, String extension) {
        return OTHERS.withExtensions(extension)
                .as(id, "1.0.0")
                .with("Plugin-Dependencies", "owner?")
                .write(root.resolve(id + ".jar"));
    }

    private void assertDigits(int expected, String... effects) {
        assertThat(goblin().get("Armor")).isEqualTo(expected);
        assertThat(project.plugins().list().stream()
                        .filter(plugin -> plugin.id().equals("owner"))
                        .flatMap(plugin -> plugin.provides().stream())
                        .filter(line -> line.startsWith("effect ")))
                .isEqualTo(
                        List.of(effects).stream().map(name -> "effect " + name).toList());
    }

    @Test
    void theOwnerFollowsEveryChangeAndKeepsNoLoader() {
        play("");
        project.plugins().install(other("b", "One"));
        project.plugins().install(owner("1.0.0"));
        edit(RULES);
        Effects.of(goblin()).apply("Aura");
        assertDigits(1, "Digit1");

        project.plugins().install(other("a", "Two"));
        assertDigits(21, "Digit2", "Digit1");
        project.plugins().install(owner("2.0.0"));
        assertDigits(21, "Digit2", "Digit1");
        project.plugins().install(other("z", "Three"));
        assertDigits(321, "Digit3", "Digit2", "Digit1");

        assertThatThrownBy(() -> project.plugins().install(other("a", "Broken")))
                .hasMessageContaining("no digit");
        project.reload();
        assertDigits(321, "Digit3", "Digit2", "Digit1");

        project.plugins().install(other("z", "Three"));
        project.plugins().remove("a");
        project.plugins().remove("z");
        assertDigits(1, "Digit1");
        assertThat(Witness.loadersAlive(2)).isEqualTo(2);
    }

    @Test
    void askingTooEarlyIsPointedOut() {
        OWNER.withExtensions("Digits")
                .with("Plugin-Class", "sample.Eager")
                .as("owner", "1.0.0")
                .write(folder.resolve("plugins/owner.jar"));
        play("");

        assertThat(logged).singleElement().asString().startsWith("[owner] There are no extensions of Digit yet");
    }
}
