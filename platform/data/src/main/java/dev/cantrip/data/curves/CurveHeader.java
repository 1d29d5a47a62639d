package dev.cantrip.data.curves;

import dev.cantrip.data.sheet.Sheet;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.text.Cell;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a curve table's header from a curve, since both are a word and then numbers. */
final class CurveHeader {
    /** What people call the rows or the x values, in the common languages. */
    private static final Pattern LABEL = Pattern.compile("(?iu)(?:x|s|id|(?:row|curve)?name|row|curve|key"
            + "|level|lvl?|rank|tier|time|second|wave|stat|attribute|abilit(?:y|ie)|spell|skill|item|effect"
            + "|stufe|kurve|zeit|nom|niveau|courbe|nombre|nome|nivel|nível|livello|curva|naam|namn|navn|nivå|nazwa|poziom"
            + "|имя|название|уровень|名前|名称|レベル|等级|이름|레벨)s?");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}.]++");

    private CurveHeader() {}

    /**
     * Throws unless the first line is surely a header. It is if its first cell has no word but labels. It also is if that cell is
     * spelt unlike every row's name, and the numbers rise from 0 or 1 as levels do.
     *
     * @param xs the numbers of the first line
     */
    static void require(Sheet sheet, Cell corner, List<Double> xs) {
        boolean labelled = WORD.matcher(corner.text())
                .results()
                .allMatch(word -> LABEL.matcher(word.group()).matches());
        if (!labelled && !(riseLikeLevels(xs) && isUnlikeTheNames(corner, sheet))) {
            throw corner.mistake("The curve table has no header: its first row, " + corner.quoted()
                    + ", looks like a curve. Add a row of x values above it, such as ---,1,5,10."
                    + " If this row is the header, write --- in its first cell.");
        }
    }

    private static boolean riseLikeLevels(List<Double> xs) {
        return !xs.isEmpty() && xs.get(0) <= 1 && xs.equals(xs.stream().sorted().toList());
    }

    private static boolean isUnlikeTheNames(Cell corner, Sheet sheet) {
        return !corner.text().contains(".")
                && sheet.rows()
                        .get()
                        .map(Row::name)
                        .allMatch(name -> name.text().contains(".")
                                || (corner.text().contains(" ") && !name.text().contains(" ")));
    }
}
