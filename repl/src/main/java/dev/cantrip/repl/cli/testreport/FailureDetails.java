package dev.cantrip.repl.cli.testreport;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.runtime.TestResult.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What follows the error of a failed test: a diff, and the explanation of the last hit. */
final class FailureDetails {
    private static final int CONTEXT = 5;
    private static final int MOST_SHOWN = 80;
    private static final int WIDEST = 500;

    /** A diff's time grows with the square of the lines that differ. */
    private static final int MOST_COMPARED = 2000;

    record Line(Style style, String text) {}

    private FailureDetails() {}

    /** Each part starts with an empty line. */
    static List<Line> of(Evidence evidence) {
        List<Line> lines = new ArrayList<>();
        if (!evidence.expected().equals(evidence.received())) {
            lines.add(new Line(Style.PLAIN, ""));
            lines.add(new Line(Style.GOOD, "- Expected"));
            lines.add(new Line(Style.BAD, "+ Received"));
            lines.add(new Line(Style.PLAIN, ""));
            lines.addAll(shortened(diff(linesOf(evidence.expected()), linesOf(evidence.received()))));
        }
        if (!evidence.explanation().isEmpty()) {
            lines.add(new Line(Style.PLAIN, ""));
            lines.add(new Line(Style.FAINT, "The last hit:"));
            lines.addAll(shortened(linesOf(evidence.explanation()).stream()
                    .map(line -> new Line(Style.PLAIN, "  " + line))
                    .toList()));
        }
        return lines;
    }

    private static List<String> linesOf(String text) {
        return List.of(text.split("\n", -1));
    }

    private static List<Line> diff(List<String> expected, List<String> received) {
        int shared = Math.min(expected.size(), received.size());
        int firstChange = IntStream.range(0, shared)
                .filter(i -> !expected.get(i).equals(received.get(i)))
                .findFirst()
                .orElse(shared);
        int from = Math.max(0, firstChange - CONTEXT);
        List<String> before = expected.subList(from, Math.min(expected.size(), from + MOST_COMPARED));
        List<String> after = received.subList(from, Math.min(received.size(), from + MOST_COMPARED));
        // The first two lines would name the files, and the third opens the first hunk.
        return UnifiedDiffUtils.generateUnifiedDiff("", "", before, DiffUtils.diff(before, after), CONTEXT).stream()
                .skip(from == 0 ? 3 : 2)
                .map(line -> switch (line.charAt(0)) {
                    case '@' -> new Line(Style.FAINT, "…");
                    case '-' -> new Line(Style.GOOD, "- " + line.substring(1));
                    case '+' -> new Line(Style.BAD, "+ " + line.substring(1));
                    default -> new Line(Style.PLAIN, " " + line);
                })
                .toList();
    }

    private static List<Line> shortened(List<Line> lines) {
        List<Line> shown = new ArrayList<>();
        for (Line line : lines.subList(0, Math.min(lines.size(), MOST_SHOWN))) {
            String text = line.text.length() > WIDEST ? line.text.substring(0, WIDEST) + "…" : line.text;
            shown.add(new Line(line.style, SafeText.line(text)));
        }
        if (lines.size() > MOST_SHOWN) {
            shown.add(new Line(Style.FAINT, "… " + (lines.size() - MOST_SHOWN) + " more lines"));
        }
        return shown;
    }
}
