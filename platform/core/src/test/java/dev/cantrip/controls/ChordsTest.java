package dev.cantrip.controls;

import static dev.cantrip.controls.Rig.action;
import static dev.cantrip.controls.Rig.context;
import static dev.cantrip.input.InputTrigger.chord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.input.InputEvent;
import dev.cantrip.input.Mapping;
import dev.cantrip.world.Definition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Of the chords that are held on one key, the longest wins. */
class ChordsTest {
    private static final Mapping TYPE = Mapping.of("S", "onType");
    private static final Mapping SAVE = Mapping.of("S", "onSave").triggers(chord("Ctrl"));
    private static final Mapping SAVE_AS = Mapping.of("S", "onSaveAs").triggers(chord("Ctrl"), chord("Shift"));

    private static Rig editor(Definition... more) {
        Stream<Definition> actions = Stream.of("Ctrl", "Shift", "Alt", "onType", "onSave", "onSaveAs", "onSort")
                .map(Rig::action);
        Definition held = context("Held", Mapping.of("C", "Ctrl"), Mapping.of("H", "Shift"), Mapping.of("A", "Alt"));
        return new Rig(Stream.concat(Stream.concat(actions, Stream.of(held)), Stream.of(more))
                .toArray(Definition[]::new));
    }

    /** Presses those keys, and gives the commands that trigger in the next frame. */
    private static String fired(Rig rig, String keys) {
        keys.chars().forEach(key -> rig.input.press(Character.toString(key)));
        rig.frame("");
        List<String> names = rig.events.stream()
                .filter(event -> event.phase() == InputEvent.Phase.TRIGGERED)
                .map(InputEvent::action)
                .filter(name -> name.startsWith("on"))
                .sorted()
                .toList();
        return String.join(" ", names);
    }

    @ParameterizedTest
    @CsvSource({
        "S, onType",
        "HS, onType",
        "CS, onSave",
        "CHS, onSaveAs",
        "AS, onSort",
        "CAS, onSave onSort",
        "CHAS, onSaveAs"
    })
    void theLongestWinsInAnyOrderOfMappingsAndEqualsBothFire(String keys, String expected) {
        Mapping sort = Mapping.of("S", "onSort").triggers(chord("Alt"));
        assertThat(fired(editor(context("Keys", TYPE, SAVE, sort, SAVE_AS)), keys))
                .isEqualTo(expected);
        assertThat(fired(editor(context("Keys", SAVE_AS, sort, SAVE, TYPE)), keys))
                .isEqualTo(expected);
    }

    @Test
    void lettingGoOfPartOfAChordDoesNotFireTheShorterOne() {
        Rig rig = editor(context("Keys", SAVE, SAVE_AS));
        fired(rig, "CHS");
        rig.input.release("H");
        assertThat(fired(rig, "")).isEmpty();
        rig.input.release("S");
        fired(rig, "");
        assertThat(fired(rig, "S")).isEqualTo("onSave");
    }

    @Test
    void aLongerChordBlocksItsOwnContextAndLowerOnes() {
        assertThat(fired(editor(context("Low", SAVE), context("High", SAVE_AS)), "CHS"))
                .isEqualTo("onSaveAs");
        assertThat(fired(editor(context("Low", SAVE_AS), context("High", SAVE)), "CHS"))
                .isEqualTo("onSave onSaveAs");
    }

    @Test
    void aChordOnTheActionCountsAndSoDoesAChordsOwnChord() {
        Definition onAction = action("onAll", chord("Shift"));
        assertThat(fired(
                        editor(
                                onAction,
                                context("Keys", SAVE, Mapping.of("S", "onAll").triggers(chord("Ctrl")))),
                        "CHS"))
                .isEqualTo("onAll");
        Definition nested = context(
                "Keys",
                SAVE,
                Mapping.of("B", "Both").triggers(chord("Ctrl")),
                Mapping.of("S", "onSaveAs").triggers(chord("Both")));
        assertThat(fired(editor(action("Both"), nested), "CBS")).isEqualTo("onSaveAs");
    }
}
