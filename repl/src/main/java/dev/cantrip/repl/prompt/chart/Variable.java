package dev.cantrip.repl.prompt.chart;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What is varied, and the values that it takes in turn. They are counted in decimal, so that steps of 0.1 land on 0.3.
 *
 * @param name a JavaScript variable, or an entity's attribute
 */
public record Variable(String name, List<Double> values) {
    private static final int MOST_POINTS = 10_000;
    /** Where no step is given: how many a variable may take when it is alone, and when there are two. */
    private static final int MOST_WHOLE_STEPS = 200;

    private static final int MOST_STEPS_OF_TWO = 20;
    /** The same between fractions, in a chart and in a table. */
    private static final int MOST_STEPS_DRAWN = 100;

    private static final int MOST_STEPS_LISTED = 20;

    private static final String NUMBER = "([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d{1,3})?)";
    private static final String NAME = "\\s*([^\\s=,]+)\\s*=\\s*";
    private static final String BOUNDS =
            NUMBER + "\\s*\\.\\.(?!\\.)\\s*" + NUMBER + "(?:(?:\\s*:|\\s+step\\s)\\s*" + NUMBER + ")?";
    private static final String LIST = "(" + NUMBER + "(?:\\s*,\\s*" + NUMBER + ")++)";
    private static final String END = "(?:\\s*,|\\s+(?:and|over)\\s|\\s|$)";

    /** Its groups are the name, the start, the end and the step, and then a list in place of those three. */
    private static final Pattern RANGE = Pattern.compile(NAME + "(?:" + BOUNDS + "|" + LIST + ")" + END);

    private static final Pattern ATTRIBUTE = Pattern.compile("([^.]+)(?:\\.base)?\\.([^.]+)");

    /** Reads one or two of {@code NAME=FROM..TO:STEP} and {@code NAME=1,5,10}, for a chart or for a table. */
    public static List<Variable> parse(String text, boolean drawn) {
        var ranges = new ArrayList<MatchResult>();
        Matcher range = RANGE.matcher(text);
        for (int at = 0; ranges.isEmpty() || !text.substring(at).isBlank(); at = range.end()) {
            if (!range.region(at, text.length()).lookingAt()) {
                throw new CantripException(Names.quote(text.substring(at).strip())
                        + " is not a range. Give NAME=FROM..TO in numbers, such as armor=0..100,"
                        + " with a step armor=0..100:10, or a list armor=0,25,100."
                        + (text.contains("csv") ? " To write a file, add --csv FILE." : ""));
            }
            ranges.add(range.toMatchResult());
        }
        if (ranges.size() > 2) {
            throw new CantripException("There can be one or two variables, not " + ranges.size() + ".");
        }
        Variable first = of(ranges.get(0), drawn, ranges.size() == 1 || drawn ? MOST_WHOLE_STEPS : MOST_STEPS_OF_TWO);
        if (ranges.size() == 1) {
            return List.of(first);
        }
        Variable second = of(ranges.get(1), false, MOST_STEPS_OF_TWO);
        if (first.base().orElse(first.name).equals(second.base().orElse(second.name))) {
            throw new CantripException(Names.quote(second.name) + " is varied twice.");
        }
        checkCount(first.name + " and " + second.name + " have", (double) first.values.size() * second.values.size());
        return List.of(first, second);
    }

    private static Variable of(MatchResult range, boolean drawn, int mostSteps) {
        String name = range.group(1);
        Matcher attribute = ATTRIBUTE.matcher(name);
        if (attribute.matches()
                ? !Tokenizer.isName(attribute.group(1)) || !Tokenizer.isWord(attribute.group(2))
                : !Tokenizer.isName(name)) {
            throw new CantripException(Names.quote(name)
                    + " cannot be varied. Give a variable, such as armor, or an attribute, such as goblin.Armor.");
        }
        if (range.group(5) != null) {
            return new Variable(name, listed(name, range.group(5), drawn));
        }
        BigDecimal from = number(range.group(2));
        BigDecimal to = number(range.group(3));
        if (range.group(4) != null) {
            return new Variable(
                    name, stepped(name, from, to, number(range.group(4)).abs()));
        }
        BigDecimal span = to.subtract(from).abs();
        // A line between only 0 and 1 would show nothing of a chance or a share.
        boolean whole = from.scale() <= 0 && to.scale() <= 0 && !(drawn && span.compareTo(BigDecimal.ONE) == 0);
        BigDecimal step = whole
                ? Figures.roundStep(span, mostSteps).max(BigDecimal.ONE)
                : Figures.roundStep(span, drawn ? MOST_STEPS_DRAWN : MOST_STEPS_LISTED);
        return new Variable(name, endsAndMultiples(from, to, step));
    }

    private static BigDecimal number(String text) {
        Numbers.finite("Each number of a range", Double.parseDouble(text));
        return new BigDecimal(text);
    }

    /** A line is drawn through them, so a chart has them in order. */
    private static List<Double> listed(String name, String list, boolean drawn) {
        List<Double> values = Pattern.compile(",")
                .splitAsStream(list)
                .map(each -> number(each.strip()).doubleValue())
                .distinct()
                .toList();
        checkCount(name + " has", values.size());
        return drawn ? values.stream().sorted().toList() : values;
    }

    private static List<Double> stepped(String name, BigDecimal from, BigDecimal to, BigDecimal size) {
        if (size.signum() == 0) {
            throw new CantripException("The step of " + name + " cannot be 0.");
        }
        double count = to.subtract(from).abs().divideToIntegralValue(size).doubleValue() + 1;
        checkCount(name + " has", count);
        BigDecimal step = to.compareTo(from) < 0 ? size.negate() : size;
        return IntStream.range(0, (int) count)
                .mapToObj(i -> from.add(step.multiply(BigDecimal.valueOf(i))).doubleValue())
                .distinct()
                .toList();
    }

    private static void checkCount(String subject, double count) {
        if (count > MOST_POINTS) {
            String points = count < 1e15 ? String.format(Locale.ROOT, "%,.0f", count) : "countless";
            throw new CantripException(String.format(
                    Locale.ROOT,
                    "%s %s points, and the limit is %,d. Give a larger step.",
                    subject,
                    points,
                    MOST_POINTS));
        }
    }

    private static List<Double> endsAndMultiples(BigDecimal from, BigDecimal to, BigDecimal step) {
        BigDecimal high = from.max(to);
        var values = new ArrayList<Double>();
        for (BigDecimal next = from.min(to);
                next.compareTo(high) < 0;
                next = next.divide(step, 0, RoundingMode.FLOOR)
                        .add(BigDecimal.ONE)
                        .multiply(step)) {
            values.add(next.doubleValue());
        }
        values.add(high.doubleValue());
        if (to.compareTo(from) < 0) {
            Collections.reverse(values);
        }
        return values.stream().distinct().toList();
    }

    /** For an attribute, the JavaScript that names its base. */
    public Optional<String> base() {
        Matcher attribute = ATTRIBUTE.matcher(name);
        return attribute.matches() ? Optional.of(attribute.group(1) + ".base." + attribute.group(2)) : Optional.empty();
    }

    /** {@code armor=30}. */
    String at(double value) {
        return name + "=" + Numbers.format(value);
    }
}
