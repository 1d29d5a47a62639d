package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Players and machines at the prompt. */
class InputTest {
    private Porter porter;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        porter = new Porter(folder);
    }

    private List<String> run(String input) {
        Piped piped = Piped.run(porter.folder, input);
        assertThat(piped.err()).isEmpty();
        return piped.out();
    }

    @Test
    void aKeyIsFollowedToTheStateItChanges() {
        assertThat(
                        run(
                                "porter.base.Stamina = 1; you.press('R')\n:advance 2\nvoid you.contexts.push('Lift')\nyou.remove()"))
                .containsExactly(
                        "porter.Stamina 10 → 1",
                        "0.5s you Rest triggered",
                        "0.5s porter Standing → Resting Shift",
                        "you context Lift on",
                        "you left");
    }

    @Test
    void whySaysWhereAKeyStopped() {
        assertThat(run("you.press('R')\n:advance 0.2\n:why"))
                .anyMatch(line -> line.contains("ongoing") && line.contains("hold"));
        assertThat(run("you.press('R')\n:advance 1\n:why")).anyMatch(line -> line.contains("tired"));
        assertThat(run("you.contexts.push(Lift); you.press('W')\n:advance 1\n:why you"))
                .anyMatch(line -> line.endsWith("hidden by Lift"));
    }

    @Test
    void aMachineIsShownWithItsActiveStateAndTimeout() {
        assertThat(run("porter.base.Stamina = 1; porter.send('Input.Rest')\n:advance 100\n:show Shift"))
                .endsWith(
                        "machine Shift main.js:11",
                        "on Input.Ring stays",
                        "○ Working",
                        "on Input.Rest → Resting if guard 'tired'",
                        "○ Standing",
                        "● Resting porter for 100s",
                        "after 600s → Working in 500s");
        assertThat(run(":show porter"))
                .startsWith("porter played by you")
                .endsWith("States", "Shift Working › Standing");
    }

    @Test
    void aPlayerIsShownWithLiveAndHiddenMappings() {
        assertThat(
                        run(
                                ":advance 2\nyou.contexts.push(Lift); you.remap('rest', 'Z'); you.press('W')\n:advance 1\n:show you"))
                .endsWith(
                        "player you as porter",
                        "Held W",
                        "Lift priority 1, pushed at 2s",
                        "W Ring triggered",
                        "Lobby priority 0, pushed at 0s",
                        "W Walk hidden by Lift",
                        "E Ring",
                        "Z Rest named 'rest'");
    }

    @Test
    void undoBringsBackAHalfFinishedHold() {
        assertThat(run("porter.base.Stamina = 1; you.press('R')\n:advance 0.3\nyou.flush()\n:undo\n:advance 0.3"))
                .containsSubsequence("you Rest canceled", "Undid you.flush()", "0.5s porter Standing → Resting Shift");
    }

    @Test
    void resetSetsAScenesPlayersAgain() {
        assertThat(run("you.contexts.push(Lift)\n:reset\nyou.contexts.current + you.entity.name"))
                .endsWith("'Lobbyporter'");
    }

    @Test
    void playNeedsATerminal() {
        assertThat(Piped.run(porter.folder, ":play yuo\n:play").err())
                .containsExactly(
                        "line 1 There is no player 'yuo'. Did you mean 'you'?",
                        "line 2 Playing needs a terminal. Without one, a script can press a player's keys.");
    }
}
