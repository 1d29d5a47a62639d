package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.cli.Block;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's step that saves a file while the prompt is open, which a transcript cannot do. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
@Tag("slow")
class TutorialIT {
    private static List<String> blocksStartingWith(String start, List<Block> page) {
        return page.stream()
                .map(Block::code)
                .filter(code -> code.startsWith(start))
                .toList();
    }

    @Test
    void savingTheBetterFormulaChangesTheWatchAndKeepsTheFight(@TempDir Path scratch) throws Exception {
        List<Block> page = Block.in(Files.readString(Path.of("../docs/tutorial.md")));
        Path duel = Files.createDirectory(scratch.resolve("duel"));
        List<String> formulas = blocksStartingWith("// duel/damage.js", page);
        Files.writeString(duel.resolve("damage.js"), formulas.get(0));
        Files.writeString(
                duel.resolve("main.js"),
                blocksStartingWith("// duel/main.js", page).get(0));
        String reloaded = blocksStartingWith("Reloaded", page).get(0).replaceAll("(?m)^ +| +(?= )", "");

        try (var terminal = new PseudoTerminal(duel, scratch, Map.of())) {
            terminal.enter("orc.base.Armor = 60", "25 → 60");
            terminal.enter("orc.apply(Strike, { source: knight })", "100 → 120");
            terminal.enter(blocksStartingWith(":watch", page).get(0).strip(), "change('Health') 20");
            Files.writeString(duel.resolve("damage.js"), formulas.get(1));
            terminal.await("was 20");
            terminal.enter("orc.Health * 10", "1200");

            assertThat(terminal.text()).containsSubsequence(reloaded.lines().toList());
        }
    }
}
