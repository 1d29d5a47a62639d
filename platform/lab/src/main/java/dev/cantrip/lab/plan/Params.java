package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.report.Figures;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A value for each of a scenario's parameters. Changes are checked against the names and types that it has. */
public record Params(String scenario, Map<String, Object> values) {
    private static final int MOST_VARIANTS = 10_000;

    Params with(Map<String, Object> changes) {
        Map<String, Object> changed = new LinkedHashMap<>(values);
        changes.forEach((name, value) -> changed.put(name, like(get(name), name, value)));
        return new Params(scenario, Collections.unmodifiableMap(changed));
    }

    Object get(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw new CantripException(
                    "The scenario " + Names.quote(scenario) + " has no parameter " + Names.quote(name) + "."
                            + (values.isEmpty() ? " It declares none." : Names.hint(name, values.keySet())));
        }
        return value;
    }

    /** @param purpose ends the sentence that refuses another type */
    double numberFor(String name, String purpose) {
        if (get(name) instanceof Double number) {
            return number;
        }
        throw new CantripException("The parameter " + Names.quote(name) + " is not a number, so " + purpose + ".");
    }

    /** {@code armor=30 elite=true}. */
    String label(Collection<String> names) {
        Map<String, Object> named = new LinkedHashMap<>();
        names.forEach(name -> named.put(name, get(name)));
        return Figures.params(named);
    }

    /** With every combination of those values, the last parameter's changing fastest. */
    List<Params> combinations(Map<String, List<?>> choices) {
        List<Params> all = List.of(this);
        for (Map.Entry<String, List<?>> each : choices.entrySet()) {
            Set<Object> spelt = spellOut(each.getKey(), each.getValue());
            checkCount((long) all.size() * spelt.size());
            all = all.stream()
                    .flatMap(params -> spelt.stream().map(value -> params.with(Map.of(each.getKey(), value))))
                    .toList();
        }
        return all;
    }

    /** A value that is given twice, as where two ranges meet, counts once. */
    private Set<Object> spellOut(String name, List<?> given) {
        Object before = get(name);
        Set<Object> spelt = new LinkedHashSet<>();
        for (Object item : given) {
            Optional<Range> range =
                    before instanceof Double && item instanceof String text ? Range.parse(text) : Optional.empty();
            range.ifPresentOrElse(
                    each -> spelt.addAll(each.values("A range", 1, MOST_VARIANTS)),
                    () -> spelt.add(like(before, name, item)));
            checkCount(spelt.size());
        }
        return spelt;
    }

    private static void checkCount(long variants) {
        if (variants > MOST_VARIANTS) {
            throw new CantripException("The varied values make " + Figures.count(variants)
                    + " variants or more, past the limit of " + Figures.count(MOST_VARIANTS) + ".");
        }
    }

    private static Object like(Object before, String name, Object value) {
        if (before instanceof Double) {
            double number = value instanceof Number given ? given.doubleValue() : number(value.toString());
            return Double.isFinite(number) ? number : wrongType(name, "a finite number", value);
        }
        if (before instanceof Boolean) {
            String word = value.toString().toLowerCase(Locale.ROOT);
            return word.equals("true") || word.equals("false")
                    ? word.equals("true")
                    : wrongType(name, "true or false", value);
        }
        return value instanceof String ? value : wrongType(name, "a string", value);
    }

    /** Stricter than {@link Double#parseDouble}, which takes {@code 5d} and hexadecimal. NaN if it is none. */
    static double number(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** A number, or a percentage such as {@code 50%}. NaN if it is neither. */
    public static double share(String text) {
        String digits = text.strip();
        return number(
                digits.endsWith("%") ? digits.substring(0, digits.length() - 1).strip() + "e-2" : digits);
    }

    private static Object wrongType(String name, String wanted, Object value) {
        String given = value instanceof Number number
                ? Numbers.format(number.doubleValue())
                : value instanceof String text ? Names.quote(text) : value.toString();
        throw new CantripException(
                "The parameter " + Names.quote(name) + " must be " + wanted + ", not " + given + ".");
    }
}
