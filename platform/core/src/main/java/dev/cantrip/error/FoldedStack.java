package dev.cantrip.error;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays a call stack out in a screenful. Recursion is shown once, with a count, and a long stack loses its middle. */
final class FoldedStack {
    private static final int LONGEST_CYCLE = 8;
    private static final int FEWEST_REPEATS = 2;
    private static final int INNERMOST_LINES = 14;
    private static final int OUTERMOST_LINES = 5;

    /** A line, and the number of calls that it stands for. */
    private record Line(String text, int calls) {}

    private FoldedStack() {}

    static List<String> of(List<ScriptFrame> stack) {
        List<Line> lines = fold(stack);
        if (lines.size() > INNERMOST_LINES + 1 + OUTERMOST_LINES) {
            List<Line> middle = lines.subList(INNERMOST_LINES, lines.size() - OUTERMOST_LINES);
            int calls = middle.stream().mapToInt(Line::calls).sum();
            middle.clear();
            middle.add(new Line(String.format(Locale.ROOT, "… %,d more calls", calls), calls));
        }
        return lines.stream().map(Line::text).toList();
    }

    private static List<Line> fold(List<ScriptFrame> stack) {
        List<Line> lines = new ArrayList<>();
        int at = 0;
        while (at < stack.size()) {
            int cycle = 1;
            int repeats = 0;
            for (int length = 1; length <= LONGEST_CYCLE; length++) {
                int found = repeats(stack, at, length);
                if (found >= FEWEST_REPEATS && (found + 1) * length > (repeats + 1) * cycle) {
                    cycle = length;
                    repeats = found;
                }
            }
            stack.subList(at, at + cycle).forEach(frame -> lines.add(new Line(frame.toString(), 1)));
            if (repeats > 0) {
                String what = cycle == 1 ? "that call" : "those " + cycle + " calls";
                lines.add(new Line(String.format(Locale.ROOT, "… %s %,d more times", what, repeats), repeats * cycle));
            }
            at += cycle * (repeats + 1);
        }
        return lines;
    }

    /** How often the calls from there, that many of them, come again straight afterwards. */
    private static int repeats(List<ScriptFrame> stack, int from, int length) {
        int same = 0;
        while (from + length + same < stack.size() && stack.get(from + same).equals(stack.get(from + length + same))) {
            same++;
        }
        return same / length;
    }
}
