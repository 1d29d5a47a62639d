package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.store.Data;
import dev.cantrip.tag.TagHolder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An attribute as it stood at one moment. It keeps the modifiers rather than their result, so that {@code against} and
 * scoped modifiers still apply to a later read.
 */
public record Capture(
        Attribute attribute,
        double base,
        double min,
        double max,
        boolean mostNegative,
        @Nullable Rounding rounding,
        List<Term> terms) {
    private static final List<String> FIELDS =
            List.of("attribute", "base", "min", "max", "mostNegative", "round", "modifiers");

    public double read(Formula formula, int upTo, TagHolder other, List<Term> scoped) {
        return Formula.bound(rounded(unbounded(formula, upTo, other, scoped)), min, max);
    }

    private double rounded(double value) {
        return Formula.round(rounding, value, base, min, max);
    }

    private double unbounded(Formula formula, int upTo, TagHolder other, List<Term> scoped) {
        formula.start(base, mostNegative);
        add(terms, formula, upTo, other);
        add(scoped, formula, upTo, other);
        return formula.result();
    }

    /** Adds those that count. */
    public static void add(List<Term> terms, Formula formula, int upTo, @Nullable TagHolder other) {
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (term.counts(upTo, other)) {
                formula.add(term);
            }
        }
    }

    /** How {@link #read} comes to its value, such as {@code base 15, +10 Fortify}; empty if it is just the base. */
    public String describe(int upTo, TagHolder other, List<Term> scoped) {
        Formula formula = new Formula();
        double value = unbounded(formula, upTo, other, scoped);
        List<String> parts = new ArrayList<>();
        int index = 0;
        for (Term term : Stream.concat(terms.stream(), scoped.stream())
                .filter(each -> each.channel() <= upTo)
                .toList()) {
            String part = term.op().describe(term.magnitude()) + " " + term.from();
            if (!term.counts(upTo, other)) {
                parts.add("not " + part + " (only against " + term.against() + ")");
                continue;
            }
            String unless = formula.isOutweighed(index)
                    ? "a stronger one counts"
                    : formula.isOverridden(index) ? "overridden" : "";
            parts.add(unless.isEmpty() ? part : "not " + part + " (" + unless + ")");
            index++;
        }
        double whole = rounded(value);
        if (!Numbers.format(whole).equals(Numbers.format(value))) {
            parts.add(Numbers.format(value) + " rounded to " + Numbers.format(whole));
        }
        double bounded = Formula.bound(whole, min, max);
        if (bounded != whole) {
            parts.add(
                    Numbers.format(whole) + " held to " + (bounded == min ? "min " : "max ") + Numbers.format(bounded));
        }
        return parts.isEmpty() ? "" : "base " + Numbers.format(base) + ", " + String.join(", ", parts);
    }

    public Data toData() {
        Data data = new Data().put("attribute", attribute.name()).put("base", base);
        if (Double.isFinite(min)) {
            data.put("min", min);
        }
        if (Double.isFinite(max)) {
            data.put("max", max);
        }
        if (rounding != null) {
            data.put("round", Names.word(rounding));
        }
        return data.putFlag("mostNegative", mostNegative)
                .putAny("modifiers", terms.stream().map(Term::toData).toList());
    }

    public static Capture fromData(Data data) {
        return new Capture(
                Attribute.of(data.only(FIELDS).text("attribute")),
                data.number("base"),
                data.has("min") ? data.number("min") : Double.NEGATIVE_INFINITY,
                data.has("max") ? data.number("max") : Double.POSITIVE_INFINITY,
                data.flag("mostNegative"),
                data.has("round") ? roundingIn(data) : null,
                data.children("modifiers").stream().map(Term::fromData).toList());
    }

    private static Rounding roundingIn(Data data) {
        String word = data.text("round");
        return Stream.of(Rounding.values())
                .filter(each -> Names.word(each).equals(word))
                .findFirst()
                .orElseThrow(() -> new CantripException(
                        "'round' must be 'down', 'up' or 'nearest', not " + Names.quote(word) + ".", data.origin()));
    }
}
