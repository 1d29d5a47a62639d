package dev.cantrip.repl.prompt.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Any text can be typed or pasted, so none may throw. {@code -Dcantrip.fuzz=N} runs N times as many cases. */
@Timeout(3600)
class SyntaxFuzzTest {
    private static final int CASES = 1_000 * Integer.getInteger("cantrip.fuzz", 1);

    private static final List<String> PIECES = List.of(
            ("import export default from as const let var class function async with extends for if return a b scene"
                            + " 'cantrip' \"./x.js\" ' \" ` ${ { } { } ( ) [ ] ; , : . ?. ... * = => / /* */ // /[/]/g \\ ++"
                            + " 1 0x .5e 5n # @ é 😀 \ud83d \0 \u200b \u00ad \u0085 \u2028 \ufeff \r \n \n")
                    .split(" "));

    private static void forAnyText(Consumer<String> check) {
        Map<String, String> shortestOfEachFault = new TreeMap<>();
        for (int seed = 0; seed < CASES; seed++) {
            var dice = new SplittableRandom(seed);
            var text = new StringBuilder();
            for (int left = dice.nextInt(12); left >= 0; left--) {
                text.append(PIECES.get(dice.nextInt(dice.nextBoolean() ? 30 : PIECES.size())));
                text.append(dice.nextInt(4) == 0 ? "" : " ");
            }
            try {
                check.accept(text.toString());
            } catch (RuntimeException | AssertionError fault) {
                shortestOfEachFault.merge(
                        fault.getClass() + " at " + fault.getStackTrace()[0],
                        text.toString(),
                        (a, b) -> a.length() <= b.length() ? a : b);
            }
        }
        assertThat(shortestOfEachFault).isEmpty();
    }

    @Test
    void tokensCoverAllButTheSpaces() {
        forAnyText(text -> {
            int at = 0;
            for (Token token : Tokenizer.tokens(text)) {
                assertThat(text.substring(at, token.start()).matches("[\\s\\p{Z}\\ufeff]*"))
                        .isTrue();
                assertThat(!token.text().isEmpty() && text.startsWith(token.text(), token.start()))
                        .isTrue();
                at = token.end();
            }
            assertThat(text.substring(at).matches("[\\s\\p{Z}\\ufeff]*")).isTrue();
        });
    }

    @Test
    void rewritingKeepsEveryLinesNumber() {
        forAnyText(text -> assertThat(Snippet.of(text).code().split("\n", -1)).hasSameSizeAs(text.split("\n", -1)));
    }

    @Test
    void theWordAtTheCursorIsTheEndOfTheText() {
        forAnyText(text -> assertThat(text).endsWith(Cursor.after(text).word()));
    }

    @Test
    void anExportedStatementIsIndented() {
        forAnyText(text -> assertThat(Statements.indented("a " + text)).startsWith("  a"));
    }
}
