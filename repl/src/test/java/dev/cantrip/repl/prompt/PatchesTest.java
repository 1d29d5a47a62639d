package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code patch} and {@code around} at the prompt, whose context is not that of the rules they change. */
class PatchesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, calculation, effect, patch, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                const blow = calculation('blow', () => 10);
                effect('Burn', { duration: 2, period: 1, modifiers: [{ attribute: 'Health', subtract: blow }],
                  start: ({ self }) => console.log(self.name, 'catches fire') });
                patch('effect', 'Burn', { duration: 3 });
                export default () => spawn('rat', { sets: [Stats] });
                """);
    }

    @Test
    void aTypedPatchCanCallTheOldFunctionsAndIsUndone() {
        Piped piped = Piped.run(folder, """
                patch('effect', 'Burn', (old) => ({ ...old, duration: 1, start(step) { old.start(step); console.log('ouch') } }))
                :show Burn
                rat.apply(Burn)
                :advance 5
                rat.Health
                :undo
                :undo
                :undo
                rat.apply(Burn)
                :advance 5
                rat.Health
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSubsequence("patched effect 'Burn'", "As patched", "period 1 set by the project")
                .containsSubsequence("rat catches fire", "ouch", "90", "rat catches fire", "70")
                .containsOnlyOnce("ouch")
                .anyMatch(line -> line.matches("duration 1 set by .*, after the project \\(main.js:6\\)"));
    }

    @Test
    void aTypedWrapperOutlastsAReloadAndIsExplained() {
        Piped piped = Piped.run(folder, """
                around('calculation', 'blow', (inputs, next) => next() * 1.5)
                :reload
                rat.apply(Burn)
                :advance 1
                :why
                :show blow
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .contains("patched calculation 'blow'", "└ blow itself = 10 main.js:3", "Wrapped by")
                .noneMatch(line -> line.contains("replaced"))
                .anyMatch(line -> line.contains("= 10 → 15"));
    }

    @Test
    void aPatchedSetShowsEachAttribute() {
        Piped piped = Piped.run(
                folder, "patch('attributeSet', 'Stats', { Luck: { base: 2, min: 0, max: 'Health' } })\n:show Stats");

        assertThat(piped.out())
                .contains("Health base 100 set by the project")
                .anyMatch(line -> line.startsWith("Luck base 2, min 0, max Health set by "));
    }
}
