package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Gives each part of some JavaScript its style. */
public final class Coloring {
    private Coloring() {}

    /**
     * Hands over all of the code, piece by piece and in order.
     *
     * @param isOfTheGame tells the names of entities and rules, which stand out
     */
    public static void split(String code, Predicate<String> isOfTheGame, BiConsumer<Style, String> pieces) {
        List<Token> tokens = Tokenizer.tokens(code);
        int done = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Style style = switch (token.kind()) {
                case KEYWORD -> Style.KEYWORD;
                case NUMBER -> Style.NUMBER;
                case STRING, TEMPLATE, REGEX -> Style.STRING;
                case COMMENT -> Style.FAINT;
                case PUNCTUATION -> Style.PLAIN;
                case NAME -> name(tokens, i, isOfTheGame);
            };
            if (style != Style.PLAIN) {
                pieces.accept(Style.PLAIN, code.substring(done, token.start()));
                pieces.accept(style, token.text());
                done = token.end();
            }
        }
        pieces.accept(Style.PLAIN, code.substring(done));
    }

    public static List<Text> lines(String code) {
        var lines = new ArrayList<>(List.of(Text.EMPTY));
        split(code.replace("\t", "    "), name -> false, (style, piece) -> {
            String[] parts = piece.split("\r?\n", -1);
            for (int i = 0; i < parts.length; i++) {
                Text begun = i == 0 ? lines.remove(lines.size() - 1) : Text.EMPTY;
                lines.add(begun.and(style, parts[i]));
            }
        });
        return lines;
    }

    private static Style name(List<Token> tokens, int i, Predicate<String> isOfTheGame) {
        if (i + 1 < tokens.size() && tokens.get(i + 1).is("(")) {
            return Style.FUNCTION;
        }
        boolean member = i > 0 && tokens.get(i - 1).is(".");
        return !member && isOfTheGame.test(tokens.get(i).text()) ? Style.NAME : Style.PLAIN;
    }
}
