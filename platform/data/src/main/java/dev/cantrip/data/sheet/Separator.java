package dev.cantrip.data.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what a CSV file has between its cells. Counting each candidate fails on decimal commas and on comments, but a
 * row's name seldom holds one, so the mark that ends the first cell of most rows wins.
 */
final class Separator {
    private static final String CANDIDATES = ",;\t";
    private static final int ROWS_ASKED = 200;
    private static final Pattern DECLARED = Pattern.compile("(?im)(?:\\A\"?sep=|^ *+\"?---\"? *+)([,;\t])");
    private static final Pattern ROW = Pattern.compile("(?:\"[^\"]*+\"|[^\n])++");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    /** A comma that is followed by a space is part of a name, if a semicolon or a tab comes later. */
    private static final Pattern MARK = Pattern.compile("[;\t]|,(?! [^;\t]{0,200}+[;\t])");

    private Separator() {}

    static char of(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.find()) {
            return declared.group(1).charAt(0);
        }
        int[] votes = new int[CANDIDATES.length()];
        int winner = 0;
        Matcher row = ROW.matcher(text);
        for (int asked = 0; asked < ROWS_ASKED && row.find(); asked++) {
            Matcher mark = MARK.matcher(QUOTED.matcher(row.group()).replaceAll(""));
            if (mark.find()) {
                int candidate = CANDIDATES.indexOf(mark.group());
                // A tie goes to the later rows, since titles come first.
                winner = ++votes[candidate] >= votes[winner] ? candidate : winner;
            }
        }
        return CANDIDATES.charAt(winner);
    }
}
