package dev.cantrip.repl.prompt;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
@Tag("slow")
class TrashBinIT {
    @Test
    void aLoadedBinIsCarriedAndTippedFromTheKeyboard(@TempDir Path scratch) throws Exception {
        try (var terminal = new PseudoTerminal(Path.of("../scripts/trash-bin").toAbsolutePath(), scratch, Map.of())) {
            terminal.enter(
                    "sludge.body.teleport([0.8, 0.2, 0]); janitor.body.teleport([1, 0.8, -1]); world.frames()",
                    "gains sludge");
            terminal.type(":play\r");
            terminal.await("A sludge");
            terminal.type("e");
            terminal.await("Carrying");
            terminal.await("Health 9");
            terminal.type("t");
            terminal.await("a sludge");
            terminal.type("\033");
            terminal.await("Played for");
            terminal.enter("`${janitor.hand.holding} has ${bin.Contamination}`", "bin has 0");
        }
    }
}
