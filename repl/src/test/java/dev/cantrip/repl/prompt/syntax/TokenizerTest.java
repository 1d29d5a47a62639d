package dev.cantrip.repl.prompt.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TokenizerTest {
    private static List<String> texts(String code, Kind kind) {
        return Tokenizer.tokens(code).stream()
                .filter(token -> token.kind() == kind)
                .map(Token::text)
                .toList();
    }

    @Test
    void aQuoteInACommentOpensNothing() {
        assertThat(texts("a // it's\n/* \" */ b", Kind.NAME)).containsExactly("a", "b");
    }

    @Test
    void aSlashDividesAfterAValueAndOtherwiseStartsARegex() {
        assertThat(texts("a / b / (c) / 2 / d[0] / e++ / f", Kind.REGEX)).isEmpty();
        assertThat(texts("x = /[/']\\//g; if (x) /{/.test(y); return /a/", Kind.REGEX))
                .containsExactly("/[/']\\//g", "/{/", "/a/");
    }

    @Test
    void substitutionsInATemplateAreCode() {
        String code = "`a ${ {b: `c${d}`}.b } e` f";
        assertThat(texts(code, Kind.NAME)).containsExactly("b", "d", "b", "f");
        assertThat(Tokenizer.tokens(code)).last().extracting(Token::depth).isEqualTo(0);
    }

    @Test
    void aKeywordAfterADotIsAName() {
        assertThat(texts("a.class; b?.const; let c", Kind.KEYWORD)).containsExactly("let");
    }

    @Test
    void numbersKeepTheirPointsAndExponents() {
        assertThat(texts("1.5e-3 + .5 - 0xFF * 1_000 + (a?.5:1)", Kind.NUMBER))
                .containsExactly("1.5e-3", ".5", "0xFF", "1_000", ".5", "1");
    }

    @Test
    void tellsWhatCanBeAVariable() {
        assertThat(List.of("hero", "$x", "héros2")).allMatch(Tokenizer::isName);
        assertThat(List.of("", "class", "orc 2", "orc#2", "2H", " a")).noneMatch(Tokenizer::isName);
    }

    @Test
    void anyTextIsSplitWithoutLossAndSurvivesRewritingAndAnalysis() {
        String[] pieces =
                "'|\"|`|${|{|}|(|)|[|]|/|*|\\|\n| |.|,|:|;|a|1|let |class |export |default |import |as |from |function |😀"
                        .split("\\|", -1);
        var random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            var typed = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.length).forEach(i -> typed.append(pieces[i]));
            String code = typed.toString();

            String joined = String.join(
                    "", Tokenizer.tokens(code).stream().map(Token::text).toList());
            assertThat(joined.replaceAll("\\s", "")).as(code).isEqualTo(code.replaceAll("\\s", ""));
            assertThat(Snippet.of(code).code().split("\n", -1).length)
                    .as(code)
                    .isGreaterThanOrEqualTo(code.split("\n", -1).length);
            assertThat(code).endsWith(Cursor.after(code).word());
        }
    }
}
