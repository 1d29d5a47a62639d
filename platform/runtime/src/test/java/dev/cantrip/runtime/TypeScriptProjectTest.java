package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effects;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypeScriptProjectTest extends Workspace {
    private static final String FORTIFY = """
            import { armor } from './armor.js';
            effect('Fortify', { duration: 9, modifiers: [{ attribute: 'Armor', add: armor as number }] });
            """;

    @Test
    void itReloadsAndFollowsTheInstallingOfAPackage() throws InterruptedException {
        write("armor.ts", "export const armor: number = 10;");
        script("main.ts", GOBLIN + FORTIFY);
        project = Project.open(folder, options);
        project.runScene();
        Effects.of(goblin()).apply("Fortify");

        write("armor.ts", "export { armor } from 'plate';");
        assertThat(messages(awaitUpdate().mistakes()))
                .singleElement()
                .asString()
                .contains("armor.ts:1", "not installed");
        assertThat(goblin().get("Armor")).isEqualTo(10);

        write("node_modules/plate/index.js", "export const armor = 25;");
        write("node_modules/plate/package.json", "{}");
        assertThat(awaitUpdate().ok()).isTrue();
        assertThat(goblin().get("Armor")).isEqualTo(25);
    }

    @Test
    void itsTestsAreFoundAndLoadAfterItsMain() {
        script("main.ts", GOBLIN);
        script(
                "deep/a.test.ts",
                "test('has rules', (): void => expect(spawn({ sets: ['Vitals'] }).Health).toBe(100));");
        try (TestRunner runner = TestRunner.of(List.of(folder), options)) {
            assertThat(runner.run(result -> {})).singleElement().matches(TestResult::passed);
        }
    }

    @Test
    void aFolderWithBothMainsIsRefused() {
        for (Path opened : List.of(folder, write("main.js", ""), write("main.ts", ""))) {
            assertThatThrownBy(() -> Project.open(opened, options))
                    .hasMessageContaining("has both main.js and main.ts");
        }
    }
}
