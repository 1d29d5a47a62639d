package dev.cantrip.repl.prompt.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.input.Key;
import dev.cantrip.repl.prompt.console.Keystroke.Motion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeystrokeTest {
    /** A caret stands for the escape character. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w                | W           | PRESS   | false
            W                | W           | PRESS   | true
            ' '              | SpaceBar    | PRESS   | false
            7                | Seven       | PRESS   | false
            /                | Slash       | PRESS   | false
            '\r'             | Enter       | PRESS   | false
            '\t'             | Tab         | PRESS   | false
            ^                | Escape      | PRESS   | false
            ^[A              | Up          | PRESS   | false
            ^OD              | Left        | PRESS   | false
            ^OP              | F1          | PRESS   | false
            ^[5~             | PageUp      | PRESS   | false
            ^[119u           | W           | PRESS   | false
            ^[119;1:2u       | W           | REPEAT  | false
            ^[119;1:3u       | W           | RELEASE | false
            ^[32;1:3u        | SpaceBar    | RELEASE | false
            ^[1094::119u     | W           | PRESS   | false
            ^[1;1:3A         | Up          | RELEASE | false
            ^[127u           | BackSpace   | PRESS   | false
            ^[57441;2u       | LeftShift   | PRESS   | true
            ^[57448;5u       | RightControl| PRESS   | false
            ^[57400u         | NumPadOne   | PRESS   | false
            ^[27u            | Escape      | PRESS   | false
            ^[99;5u          | Escape      | PRESS   | false
            """)
    void namesKeysAsTheEngineDoes(String sequence, String key, Motion motion, boolean shifted) {
        assertThat(Keystroke.parse(sequence.replace('^', '\033')))
                .contains(new Keystroke(Key.of(key).name(), motion, shifted));
    }
}
