package dev.cantrip.repl.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PaletteTest {
    @Test
    void colorNeedsATerminalThatWantsIt() {
        assertThat(Palette.of(true, Map.of())).isEqualTo(Palette.COLOR);
        assertThat(Palette.of(true, Map.of("NO_COLOR", ""))).isEqualTo(Palette.COLOR);
        assertThat(Palette.of(true, Map.of("NO_COLOR", "1"))).isEqualTo(Palette.PLAIN);
        assertThat(Palette.of(true, Map.of("TERM", "dumb"))).isEqualTo(Palette.PLAIN);
        assertThat(Palette.of(false, Map.of())).isEqualTo(Palette.PLAIN);
    }

    @Test
    void theOnlyEscapeSequencesAreItsOwn() {
        assertThat(Palette.COLOR.paint(Style.BAD, "a\033[2Jb")).isEqualTo("\033[31ma\\x1b[2Jb\033[0m");
        assertThat(Palette.PLAIN.paint(Style.BAD, "a\033[2Jb")).isEqualTo("a\\x1b[2Jb");
    }

    @Test
    void textCannotMoveTheCursorOrReorderItself() {
        String text = "a\rb" + (char) 0x9b + "c" + (char) 0x202e;
        assertThat(SafeText.of(text)).isEqualTo("a\\x0db\\x9bc\\u202e");
    }

    @Test
    void lineBreaksAndTabsStayUnlessOneLineIsWanted() {
        assertThat(SafeText.of("é\t火\r\nb")).isEqualTo("é\t火\nb");
        assertThat(SafeText.line("a\tb\nc")).isEqualTo("a\\tb\\nc");
    }
}
