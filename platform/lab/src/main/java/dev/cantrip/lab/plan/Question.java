package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.report.Figures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a simulation is asked about one result, beyond its mean. */
public sealed interface Question {
    /** A result's name, or a string's share such as {@code winner=mage}. */
    String metric();

    /** Which variant has the most of it, or the least. */
    record Best(String metric, boolean least) implements Question {}

    /**
     * What a point of each parameter adds to it.
     *
     * @param steps how far to move each parameter, or NaN for the usual step
     */
    record Weights(String metric, Map<String, Double> steps) implements Question {
        /** {@code dps:attack,crit=0.05}. */
        public static Weights parse(String text) {
            int colon = text.lastIndexOf(':');
            if (colon < 1) {
                throw new CantripException("Weights are asked for as RESULT:PARAMETER,PARAMETER, such as"
                        + " damage:attack,haste, not " + Names.quote(text) + ".");
            }
            return of(
                    text.substring(0, colon), List.of(text.substring(colon + 1).split(",", -1)));
        }

        /** Each parameter is a name, or {@code NAME=STEP}. */
        public static Weights of(String metric, List<String> params) {
            Map<String, Double> steps = new LinkedHashMap<>();
            for (String param : params) {
                String[] parts = param.split("=", 2);
                String name = parts[0].strip();
                double step = parts.length == 1 ? Double.NaN : Params.number(parts[1]);
                if (parts.length > 1 && (!Double.isFinite(step) || step == 0)) {
                    throw new CantripException("The step of " + Names.quote(name)
                            + " must be a number other than 0, not " + Names.quote(parts[1]) + ".");
                }
                if (steps.put(name, step) != null) {
                    throw new CantripException("The parameter " + Names.quote(name) + " is weighed twice.");
                }
            }
            if (steps.isEmpty() || steps.containsKey("")) {
                throw new CantripException("The weights of " + Names.quote(metric) + " lack the name of a parameter.");
            }
            return new Weights(metric, steps);
        }
    }

    /** Which value of a parameter brings its mean to a target. */
    record Solve(String param, Range range, String metric, double target) implements Question {
        private static final int MOST_VALUES = 1_000_000_000;

        public Solve {
            Numbers.finite("The target", target);
            if (!(range.from() < range.to())) {
                throw new CantripException("A range to solve in goes from a lower value to a higher, not from "
                        + Numbers.format(range.from()) + " to " + Numbers.format(range.to()) + ".");
            }
            if (!Double.isNaN(range.step()) && (range.size() < 2 || range.size() > MOST_VALUES)) {
                throw new CantripException("A range to solve in has from 2 to " + Figures.count(MOST_VALUES)
                        + " values, but this has " + Numbers.format(range.size()) + ".");
            }
        }

        /** {@code armor=0..100}, and {@code wins=50%}. */
        public static Solve parse(String unknown, String goal) {
            String[] parts = unknown.split("=", 2);
            Range range = Range.parse(parts.length == 2 ? parts[1] : "")
                    .orElseThrow(() -> new CantripException(
                            "What to solve is NAME=FROM..TO, such as armor=0..100, not " + Names.quote(unknown) + "."));
            int equals = goal.lastIndexOf('=');
            double target = Params.share(goal.substring(equals + 1));
            if (equals < 1 || !Double.isFinite(target)) {
                throw new CantripException("What to solve for is RESULT=VALUE, such as seconds=30 or wins=50%, not "
                        + Names.quote(goal) + ".");
            }
            return new Solve(parts[0], range, goal.substring(0, equals), target);
        }
    }
}
