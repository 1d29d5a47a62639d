package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.Simulator;
import dev.cantrip.world.Game;
import java.util.Map;

/** Runs a script's {@code simulate} in the script's own game. It is public only to be loaded as a service. */
@Internal
public final class ScriptSimulator implements Simulator {
    /** The greatest whole number that a script holds exactly. */
    private static final double LARGEST_SEED = 0x1p53;

    @Override
    public Map<String, Object> simulate(Game game, String scenario, Map<String, Object> given) {
        SimOptions options = SimOptions.defaults().withSeed(game.world().seed());
        for (Map.Entry<String, Object> option : given.entrySet()) {
            options = with(options, option.getKey(), option.getValue());
        }
        try (Lab lab = Lab.in(game)) {
            Report report = lab.simulate(scenario, options);
            if (report.interrupted()) {
                throw new StoppedException();
            }
            return ReportData.of(report);
        }
    }

    private static SimOptions with(SimOptions options, String name, Object value) {
        if (value instanceof Map<?, ?> params) {
            SimOptions all = options;
            for (Map.Entry<?, ?> param : params.entrySet()) {
                String key = (String) param.getKey();
                all = name.equals("set") ? all.withSet(key, param.getValue()) : all.withCompare(key, param.getValue());
            }
            return all;
        }
        return switch (name) {
            case "runs" -> options.withRuns(((Double) value).longValue());
            case "precision" ->
                value instanceof Double share ? options.withPrecision(share) : options.withPrecision(value.toString());
            case "seed" -> options.withSeed(whole((Double) value));
            case "sweep" -> options.withSweep((String) value);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static long whole(double seed) {
        if (seed != Math.rint(seed) || Math.abs(seed) > LARGEST_SEED) {
            throw new CantripException(
                    "A seed is a whole number of up to 15 digits, not " + Numbers.format(seed) + ".");
        }
        return (long) seed;
    }
}
