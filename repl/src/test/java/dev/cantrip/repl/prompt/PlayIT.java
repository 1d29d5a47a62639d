package dev.cantrip.repl.prompt;

import static dev.cantrip.repl.prompt.PseudoTerminal.CTRL_C;
import static dev.cantrip.repl.prompt.PseudoTerminal.CTRL_D;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
@Tag("slow")
class PlayIT {
    private static final String PANEL_ON = "\033[?1049h";
    private static final String PANEL_OFF = "\033[?1049l";
    private static final String KITTY_OFF = "\033[<";

    private Path scratch;
    private Porter porter;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        scratch = folder;
        porter = new Porter(folder);
    }

    @Test
    void theJanitorWalksCleansIsTooHurtToSleepAndDrives() throws Exception {
        String janitor = Path.of("../scripts/janitor").toAbsolutePath().toString();
        try (var terminal = new PseudoTerminal(scratch, scratch, Map.of(), "play", janitor)) {
            terminal.await("movement keys latch");
            terminal.type("w");
            terminal.await("Move W S A D triggered [0, 1]");
            terminal.await("OnFeet › Walking");
            terminal.type("s");
            terminal.awaitLine("Held S W");
            terminal.await("OnFeet › Standing");
            terminal.type("ws");
            terminal.await("Held none");

            terminal.type("m");
            terminal.await("Contexts FloorCleaning over OnFoot");
            terminal.type("e");
            terminal.await("Standing → Cleaning");
            terminal.await("TilesCleaned 1");

            terminal.type("f");
            terminal.await("Contexts Driving");
            terminal.type("w");
            terminal.await("Parked → Rolling");
            terminal.type("wf");
            terminal.await("context Driving off");

            terminal.type("x");
            terminal.await("janitor.Health 100 → 75");
            terminal.type("z");
            terminal.await("Sleep triggered");
            terminal.type("\033");
            terminal.await("Played for");
            terminal.enter(":why player", "healthAbove");
            terminal.type(CTRL_D);

            assertThat(terminal.exitStatus()).isZero();
            assertThat(terminal.raw()).containsSubsequence(PANEL_ON, PANEL_OFF);
        }
    }

    @Test
    void playSurvivesAFailingRuleAndItsMendingAndCanBeUndone() throws Exception {
        porter.edit("self.base.Rings += 1", "self.base.Rigns += 1");
        try (var terminal = new PseudoTerminal(porter.folder, scratch, Map.of())) {
            terminal.type(":play\r");
            terminal.await("movement keys latch");
            terminal.type("e");
            terminal.await("'Rigns'");
            porter.edit("Rings += 1", "Rings += 70");
            terminal.await("Reloaded main.js");
            terminal.type("e");
            terminal.await("Rings 70");
            terminal.type(CTRL_C);
            terminal.await("Played for");
            terminal.enter("porter.Rings * 100", "7000");
            terminal.enter(":undo", "Undid :play");
            terminal.enter("porter.Rings + 1234", "\n1234");
        }
    }

    @Test
    void reportedReleasesAreUsedAndWhatWasPlayedExportsAsATest() throws Exception {
        try (var terminal = new PseudoTerminal(porter.folder, scratch, Map.of())) {
            terminal.speakKitty();
            terminal.type("porter.base.Stamina = 1\r");
            terminal.await("10 → 1");
            terminal.awaitPrompt();
            terminal.type(":play\r");
            terminal.await("Held none");
            assertThat(terminal.text()).doesNotContain("latch");
            terminal.type("\033[114u");
            terminal.await("porter Shift Resting");
            terminal.awaitLine("Held R");
            terminal.type("\033[114;1:3u\033[119u");
            terminal.awaitLine("Held W");
            terminal.type("\033[O");
            terminal.await("Held none");
            terminal.type("\033[101u\033[101;1:3u");
            terminal.await("Rings 1");
            terminal.type("\033[27u");
            terminal.await("Played for");
            terminal.enter(":export rest.test.js", "and it passes");

            assertThat(terminal.raw()).containsSubsequence(PANEL_ON, KITTY_OFF, PANEL_OFF);
            assertThat(porter.folder.resolve("rest.test.js"))
                    .content()
                    .contains("press('R')", "expect(porter.Rings).toBe(1)");
        }
    }

    @Test
    void keysDoNotStickWhereTheFlagsAreTakenButNoReleaseComes() throws Exception {
        try (var terminal = new PseudoTerminal(porter.folder, scratch, Map.of())) {
            terminal.actAsZellij();
            terminal.type(":play\r");
            terminal.await("movement keys latch");
            terminal.type("e");
            terminal.await("Rings 1");
            terminal.type("w");
            terminal.awaitLine("Held W");
            terminal.type("\033[101u");
            terminal.await("Rings 2");
            terminal.type("w");
            terminal.await("Held none");
        }
    }

    @Test
    void theTerminalIsPutBackWhenTheProcessIsToldToEnd() throws Exception {
        try (var terminal = new PseudoTerminal(porter.folder, scratch, Map.of())) {
            terminal.speakKitty();
            terminal.type(":play\r");
            terminal.await("Held none");
            terminal.terminate();

            assertThat(terminal.exitStatus()).isNotZero();
            assertThat(terminal.raw()).containsSubsequence(PANEL_ON, KITTY_OFF, PANEL_OFF);
        }
    }
}
