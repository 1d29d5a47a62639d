package dev.cantrip.repl.cli.testreport;

import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.script.testing.Coverage.Point;
import dev.cantrip.script.testing.Coverage.Reach;
import dev.cantrip.script.testing.Coverage.Sort;
import java.util.List;

/** Prints what no test reached, and the totals. */
public final class CoverageReport {
    private CoverageReport() {}

    public static void print(List<Reach> all, Output output) {
        List<Reach> gaps = all.stream()
                .filter(each -> reached(each) < sides(each.point().sort()))
                .toList();
        output.result("");
        if (all.isEmpty()) {
            output.result(Style.WARNING, "Coverage: no rule was loaded from outside a test file.");
            return;
        }
        if (!gaps.isEmpty()) {
            output.result(Style.STRONG, "Not reached by any test:");
        }
        int width =
                gaps.stream().mapToInt(gap -> place(gap.point()).length()).max().orElse(0);
        for (Reach gap : gaps) {
            String place = place(gap.point());
            String padding = " ".repeat(width - place.length() + 2);
            output.result(SafeText.line("  " + place + padding + gap.point().what() + missing(gap)));
        }
        output.result(
                gaps.isEmpty() ? Style.GOOD : Style.WARNING,
                "Coverage: " + share(all, Sort.RULE) + " rules, " + share(all, Sort.GUARD) + " guards' answers, "
                        + share(all, Sort.CHANCE) + " sides of chances");
    }

    private static String place(Point point) {
        return Output.shown(point.file()) + (point.line() > 0 ? ":" + point.line() : "");
    }

    private static String missing(Reach gap) {
        return switch (gap.point().sort()) {
            case RULE -> "";
            case GUARD -> gap.yes() ? " never said no" : gap.no() ? " never said yes" : " was never asked";
            case CHANCE -> gap.yes() ? " never missed" : gap.no() ? " never succeeded" : " was never drawn";
        };
    }

    private static String share(List<Reach> all, Sort sort) {
        List<Reach> some =
                all.stream().filter(each -> each.point().sort() == sort).toList();
        return some.stream().mapToInt(CoverageReport::reached).sum() + " of " + some.size() * sides(sort);
    }

    private static int sides(Sort sort) {
        return sort == Sort.RULE ? 1 : 2;
    }

    private static int reached(Reach reach) {
        return (reach.yes() ? 1 : 0) + (reach.no() ? 1 : 0);
    }
}
