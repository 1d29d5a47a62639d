package dev.cantrip.feature.prompt;

import dev.cantrip.trace.Step;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** An explanation as styled lines. */
public final class StepText {
    private StepText() {}

    /** One line for each step, laid out as {@link Step#render} does. */
    public static List<Text> lines(Step root) {
        var lines = new ArrayList<Text>();
        Iterator<String> rendered = root.render().lines().iterator();
        style(root, rendered, lines);
        rendered.forEachRemaining(line -> lines.add(Text.of(line)));
        return lines;
    }

    private static void style(Step step, Iterator<String> rendered, List<Text> lines) {
        String line = rendered.hasNext() ? rendered.next() : "";
        int label = line.indexOf(step.label());
        int labelEnd = label + step.label().length();
        int detail =
                line.endsWith(step.detail()) ? line.length() - step.detail().length() : line.length();
        if (label < 0 || detail < labelEnd) {
            lines.add(Text.of(line));
        } else {
            boolean result =
                    step.kind() == Step.Kind.CHANGE || step.kind() == Step.Kind.TAG || step.kind() == Step.Kind.OUTCOME;
            lines.add(Text.of(Style.FAINT, line.substring(0, label))
                    .and(result ? Style.STRONG : step.children().isEmpty() ? Style.PLAIN : Style.NAME, step.label())
                    .and(Style.NUMBER, line.substring(labelEnd, detail))
                    .and(result ? Style.PLAIN : Style.FAINT, line.substring(detail)));
        }
        step.children().forEach(child -> style(child, rendered, lines));
    }
}
