package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, calculation, effect, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                function half(n) { return n / 2; }
                const Damage = calculation('damage', () => half(half(8)));
                effect('Hit', { modifiers: [{ attribute: 'Health', subtract: Damage }] });
                effect('Burn', { duration: 9, period: 1, modifiers: [{ attribute: 'Health', subtract: 1 }] });
                export default () => { spawn('bat', { sets: [Stats] }); };
                """);
    }

    /** The tables' rows, without their times. */
    private List<String> rows(String input) {
        Piped piped = Piped.run(folder, input);
        assertThat(piped.err()).isEmpty();
        return piped.out().stream()
                .filter(line -> line.matches("[\\d,.]+ [\\d,.]+ \\d+ .*"))
                .map(line -> line.split(" ", 3)[2])
                .toList();
    }

    @Test
    void itCountsWhatRunsBetweenItsStartAndItsStop() {
        assertThat(rows("""
                        bat.apply(Hit)
                        :profile
                        bat.apply(Hit)
                        :reload
                        bat.apply(Hit)
                        :profile stop
                        bat.apply(Hit)
                        :profile all
                        """))
                .filteredOn(row -> row.matches(".*(half|damage).*"))
                .containsExactly(
                        "2 calculation 'damage' main.js:4",
                        "4 half main.js:3",
                        "2 calculation 'damage' main.js:4",
                        "4 half main.js:3");
    }

    @Test
    void itMeasuresOneLineOrCommand() {
        assertThat(rows(":profile bat.apply(Burn)\n:profile :advance 3"))
                .containsExactly("1 effect 'Burn' main.js:6", "3 effect 'Burn': period main.js:6");
    }

    @Test
    void aLineThatFailsLeavesItOff() {
        assertThat(Piped.run(folder, ":profile nope()\n:profile stop").err())
                .anyMatch(line -> line.contains("Nothing is being measured."));
    }
}
