package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A scenario and its options, checked against each other and laid out as variants to run. */
final class Plan {
    private static final int USUAL_RUNS = 1_000;
    private static final int USUAL_CAP = 100_000;

    static final int SMALLEST_BATCH = 25;

    final String scenario;
    final SimOptions options;

    /** The rules, then any that they are set against. */
    final List<Lab> versions = new ArrayList<>();

    /** The baseline, then what it is compared with or the points of the sweep. */
    final List<Arm> arms = new ArrayList<>();

    /** Of each arm; with a precision, at most. */
    final int runs;

    /**
     * One variant to run.
     *
     * @param label how it differs from the baseline; for the baseline, from what it is compared with
     */
    record Arm(String label, int version, Map<String, Object> params, boolean itemised) {}

    Plan(Lab lab, String scenario, SimOptions options) {
        this.scenario = scenario;
        this.options = options;
        versions.add(lab);
        Map<String, Object> baseline = lay(options.set, lab.outline(scenario).params());
        Lab other = options.against;
        if (other != null) {
            addAgainst(lab, other, baseline);
        } else {
            arms.add(new Arm(label(options.compare.keySet(), baseline), 0, baseline, true));
            if (isComparison()) {
                Map<String, Object> changed = lay(options.compare, baseline);
                arms.add(new Arm(label(options.compare.keySet(), changed), 0, changed, true));
            }
        }
        Sweep sweep = options.sweep;
        if (sweep != null) {
            for (double value : sweep.values()) {
                Map<String, Object> params = lay(Map.of(sweep.param(), value), baseline);
                arms.add(new Arm(label(Set.of(sweep.param()), params), 0, params, false));
            }
        }
        int most = SimOptions.MOST_RUNS / arms.size();
        runs = options.runs > 0 ? options.runs : Math.min(most, options.precision > 0 ? USUAL_CAP : USUAL_RUNS);
        if (runs > most) {
            throw new CantripException(Figures.count(runs) + " runs of each of " + arms.size()
                    + " variants are past the limit of " + Figures.count(SimOptions.MOST_RUNS) + " in all.");
        }
    }

    private void addAgainst(Lab lab, Lab other, Map<String, Object> baseline) {
        Map<String, Object> theirs;
        try {
            theirs = lay(
                    options.compare, lay(options.set, other.outline(scenario).params()));
        } catch (CantripException e) {
            throw e.within("In " + Names.quote(other.name()));
        }
        versions.add(other);
        arms.add(new Arm(lab.name(), 0, baseline, true));
        arms.add(new Arm((other.name() + " " + label(options.compare.keySet(), theirs)).strip(), 1, theirs, true));
    }

    boolean isComparison() {
        return options.against != null || !options.compare.isEmpty();
    }

    /** Batches grow, so that a short simulation uses every core and a long one hands few over. Only runs decide it. */
    Batch batchAfter(int done, Arm arm) {
        int size = done < 1_000 ? SMALLEST_BATCH : done < 10_000 ? 100 : 1_000;
        return batch(arm, done + 1, Math.min(size, runs - done), arm.itemised);
    }

    Batch alone(Arm arm, int run) {
        return batch(arm, run, 1, true);
    }

    private Batch batch(Arm arm, int first, int count, boolean itemised) {
        return new Batch(scenario, arm.params, options.seed, first, count, options.timeLimit, itemised);
    }

    List<Rules> rules() {
        return versions.stream().map(Lab::rules).toList();
    }

    /** Where that arm's scenario is defined. */
    Origin origin(Arm arm) {
        return versions.get(arm.version).outline(scenario).origin();
    }

    /** {@code Run 17 of scenario 'duel' (armor=10)}. */
    String describe(Arm arm, int run) {
        return "Run " + run + " of scenario " + Names.quote(scenario)
                + (arm.label.isEmpty() ? "" : " (" + arm.label + ")");
    }

    private static String label(Set<String> names, Map<String, Object> params) {
        Map<String, Object> named = new LinkedHashMap<>(params);
        named.keySet().retainAll(names);
        return Figures.params(named);
    }

    private Map<String, Object> lay(Map<String, Object> changes, Map<String, Object> under) {
        Map<String, Object> params = new LinkedHashMap<>(under);
        changes.forEach((name, value) -> {
            Object before = under.get(name);
            if (before == null) {
                throw new CantripException("The scenario " + Names.quote(scenario) + " has no parameter "
                        + Names.quote(name) + "."
                        + (under.isEmpty() ? " It declares none." : Names.hint(name, under.keySet())));
            }
            params.put(name, like(before, name, value));
        });
        return Collections.unmodifiableMap(params);
    }

    private static Object like(Object before, String name, Object value) {
        if (before instanceof Double) {
            double number = value instanceof Number given ? given.doubleValue() : parse(value.toString());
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

    /** Stricter than {@link Double#parseDouble}, which takes {@code 5d} and hexadecimal. */
    private static double parse(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static Object wrongType(String name, String wanted, Object value) {
        String given = value instanceof Number number
                ? Numbers.format(number.doubleValue())
                : value instanceof String text ? Names.quote(text) : value.toString();
        throw new CantripException(
                "The parameter " + Names.quote(name) + " must be " + wanted + ", not " + given + ".");
    }
}
