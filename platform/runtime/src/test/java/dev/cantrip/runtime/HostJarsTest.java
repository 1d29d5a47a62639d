package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Types;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.runtime.loading.PortableProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The commands know a host's API and rules from its jar. */
class HostJarsTest extends Workspace {
    private static final TestJar CLASSES = TestJar.compile("""
            public class Farm implements dev.cantrip.runtime.HostApi {
                public void declare(dev.cantrip.feature.Declarations game) {
                    game.rules().add(dev.cantrip.effect.Calculation.named("frost").computes(in -> 12));
                    game.exports().function("weather", "Gives it.", "weather()")
                            .returns(dev.cantrip.feature.value.Types.TEXT, world -> "rain");
                }
            }""", """
            public class Needy extends Farm { public Needy(String server) {} }""", """
            public class Rash extends Farm { public Rash() { throw new IllegalStateException("no server"); } }""");

    private static final String RULES = """
            import { weather } from 'host';
            effect('Chill', { modifiers: [{ attribute: 'Health', subtract: 'frost' }] });
            export const today = () => weather();
            """;

    private Path jarNaming(String type) {
        return CLASSES.withEntry("META-INF/services/dev.cantrip.runtime.HostApi", type.getBytes(UTF_8))
                .write(root.resolve("my server/farm.jar"));
    }

    @Test
    void checkTestsAndTypingsKnowItsApiAndRules() {
        options = options.withHost(jarNaming("sample.Farm"));
        play(RULES);
        script("a.test.js", "import { weather } from 'host'; test('wet', () => expect(weather()).toBe('rain'));");

        assertThat(damageOf("Chill")).isEqualTo(12);
        assertThat(Project.check(folder, options)).isEmpty();
        assertThat(project.typings().text(false)).contains("export function weather(): string;");
        try (var runner = TestRunner.of(List.of(folder), options)) {
            assertThat(runner.run(result -> {})).singleElement().matches(TestResult::passed);
        }
    }

    @Test
    void aProjectRemembersItsHost() {
        script("main.js", GOBLIN + RULES);
        assertThat(messages(Project.check(folder, options)))
                .singleElement()
                .asString()
                .contains("main.js:4", "--host-jar JAR", "host.txt");

        jarNaming("sample.Farm");
        write("host.txt", "\ufeff# Built by Maven.\r\n\r\n  ..\\my server\\farm.jar \r\n");
        play(RULES);
        assertThat(project.call("today")).isEqualTo("rain");
    }

    @Test
    void aHostTravelsWithItsProject() throws IOException {
        script("main.js", GOBLIN + RULES);
        Path jar = jarNaming("sample.Farm");
        write("host.txt", "../my server/farm.jar");
        List<Path> carried = new ArrayList<>();
        PortableProject portable = PortableProject.of(folder, options, path -> {
            carried.add(path);
            return root.relativize(path).toString();
        });

        assertThat(carried).contains(jar);
        assertThat(portable.hosts()).containsExactly(root.relativize(jar).toString());
    }

    @Test
    void theRealHostDoesNotReadTheList() {
        write("host.txt", "missing.jar");
        options = options.withFeature(game ->
                game.exports().function("weather", "Gives it.", "weather()").returns(Types.TEXT, world -> "sun"));
        play("export { weather } from 'host';");

        assertThat(project.call("weather")).isEqualTo("sun");
    }

    @Test
    void aBadLineOfTheListIsAMistakeThere() {
        jarNaming("sample.Farm");
        write("host.txt", "\n../my server/fram.jar");
        assertThatThrownBy(() -> play("")).hasMessageContainingAll("host.txt:2", "does not exist", "farm.jar'?");
        write("host.txt", "main.js");
        assertThatThrownBy(() -> play("")).hasMessageContainingAll("host.txt:1", "is not a jar");
    }

    @Test
    void aJarThatCannotDeclareSaysWhy() {
        script("main.js", "");
        assertRefused("", "declares nothing");
        assertRefused("sample.Frm", "sample.Frm not found");
        assertRefused("sample.Needy", "needs the public constructor sample.Needy()");
        assertRefused("sample.Rash", "no server");

        byte[] future = CLASSES.entry("sample/Farm.class");
        future[7] = 120;
        Path jar = CLASSES.withEntry("sample/Farm.class", future)
                .withEntry("META-INF/services/dev.cantrip.runtime.HostApi", "sample.Farm".getBytes(UTF_8))
                .write(root.resolve("future.jar"));
        assertThatThrownBy(() -> Project.open(folder, options.withHost(jar))).hasMessageContaining("a later Java");
    }

    private void assertRefused(String type, String why) {
        assertThatThrownBy(() -> Project.open(folder, options.withHost(jarNaming(type))))
                .isInstanceOf(CantripException.class)
                .hasMessageContainingAll("farm.jar", why);
    }
}
