package dev.cantrip.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PluginGameTest {
    @TempDir
    static Path build;

    @RegisterExtension
    final PluginGame game = PluginGame.of(build.resolve("target/sting.jar"))
            .withRules(AttributeSet.named("Vitals").with("Health", 100).build())
            .withRules(Effect.named("Sting").execute("sting").build())
            .withScript("import { spawn } from 'cantrip'; export default () => spawn('bear', { sets: ['Vitals'] });");

    @BeforeAll
    static void buildTheJar() {
        TestJar.compile("""
                @Extension public class Sting implements ExecutionExtension {
                    final PluginContext plugin = PluginContext.of(Sting.class);
                    final double damage = plugin.settings().number("damage", 3, 0, 10, "");
                    public Sting() { plugin.log().info("{} files", plugin.dataFolder().toFile().list().length); }
                    public String name() { return "sting"; }
                    public void execute(Inputs in, Outputs out) { out.subtract(Attribute.of("Health"), damage); }
                }""").as("sting", "1.0.0").write(build.resolve("target/sting.jar"));
    }

    @RepeatedTest(2)
    void eachTestHasItsOwnWorldSettingsAndData() throws IOException {
        Files.createTempFile(game.dataFolder(), "", "");
        assertThat(game.log()).containsExactly("[sting] 1 files");
        Entity bear = game.world().entity("bear").orElseThrow();

        Effects.of(bear).apply("Sting");
        game.setSettings("{ \"damage\": 10 }");
        Effects.of(bear).apply("Sting");
        assertThatThrownBy(() -> game.setSettings("{ \"damage\": 11 }")).hasMessageContaining("from 0 to 10, not 11");
        Effects.of(bear).apply("Sting");

        assertThat(bear.get("Health")).isEqualTo(100 - 3 - 10 - 10);
    }

    @Test
    void theBuiltJarIsTheOnlyMainOne(@TempDir Path project) throws IOException {
        assertThatThrownBy(() -> BuiltJar.in(project)).hasMessageContaining("build it before the tests run");

        Path libs = Files.createDirectories(project.resolve("build/libs"));
        for (String name : new String[] {"a.jar", "a-sources.jar", "a-javadoc.jar", "original-a.jar", "a.txt"}) {
            Files.createFile(libs.resolve(name));
        }
        assertThat(BuiltJar.in(project)).isEqualTo(libs.resolve("a.jar"));

        Files.createFile(libs.resolve("b.jar"));
        assertThatThrownBy(() -> BuiltJar.in(project)).hasMessageContaining("several jars, [a.jar, b.jar]");
    }

    @Test
    void oneThatIsNotRegisteredSaysSo() {
        assertThatThrownBy(PluginGame.ofBuiltJar()::world).hasMessageContaining("@RegisterExtension");
    }
}
