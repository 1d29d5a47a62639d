package dev.cantrip.repl.prompt.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.terminal.Palette;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @Test
    void columnsLineUpAroundWideCharactersAndEscapes() {
        var table = new Table().row(Text.of("火球"), Text.of("1")).row(Text.of("a\033"), Text.of("2"));

        assertThat(table.lines()).map(Text::toString).containsExactly("火球   1", "a\\x1b  2");
    }

    @Test
    void textIsAsWideAsTheLineEditorDrawsIt() {
        for (String sample : List.of("Ünï×−→█░●›…", "e\u0301", "火球", "한글", "カナｶﾅ", "ＡＢ", "🔥", "𠀀", "Жар")) {
            assertThat(Text.of(sample).width()).as(sample).isEqualTo(new AttributedString(sample).columnLength());
        }
    }

    @Test
    void codeIsColoredLineByLine() {
        assertThat(Coloring.lines("let a = f(1) /* b\nc */"))
                .map(line -> Palette.COLOR.paint(line).replace("\033", ""))
                .containsExactly("[35mlet[0m a = [94mf[0m([33m1[0m) [2m/* b[0m", "[2mc */[0m");
    }

    @ParameterizedTest
    @CsvSource({
        "100, 100",
        "0.30000000000000004, 0.3",
        "-0.0, 0",
        "33.33333, 33.333",
        "0.00012345, 0.000123",
        "1234567.8, 1234567.8",
        "1e21, 1e+21",
        "1.5e-9, 1.5e-9",
        "Infinity, Infinity"
    })
    void numbersAreShort(double value, String shown) {
        assertThat(Figures.number(value)).isEqualTo(shown);
    }
}
