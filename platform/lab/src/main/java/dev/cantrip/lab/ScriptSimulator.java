package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.net.Request;
import dev.cantrip.lab.report.ReportData;
import dev.cantrip.scenario.Simulator;
import dev.cantrip.world.Game;
import java.util.Map;

/** Runs a script's {@code simulate} in the script's own game. It is public only to be loaded as a service. */
@Internal
public final class ScriptSimulator implements Simulator {
    /** The greatest whole number that a script holds exactly. */
    private static final double LARGEST_SEED = 0x1p53;

    @Override
    public Map<String, Object> simulate(Game game, String scenario, Request request) {
        SimOptions options = optionsOf(request, game);
        try (Lab lab = Lab.in(game)) {
            Report report = lab.simulate(scenario, options);
            if (report.interrupted()) {
                throw new StoppedException();
            }
            return ReportData.of(report);
        }
    }

    private static SimOptions optionsOf(Request request, Game game) {
        SimOptions options = SimOptions.defaults();
        if (request.runs() != null) {
            options = options.withRuns(request.runs());
        }
        if (request.precision() != null) {
            options = request.precision() instanceof Double share
                    ? options.withPrecision(share)
                    : options.withPrecision(request.precision().toString());
        }
        options = options.withSeed(request.seed() == null ? game.world().seed() : whole(request.seed()));
        if (request.sweep() != null) {
            options = options.withSweep(request.sweep());
        }
        for (Map.Entry<String, Object> param : request.set().entrySet()) {
            options = options.withSet(param.getKey(), param.getValue());
        }
        for (Map.Entry<String, Object> param : request.compare().entrySet()) {
            options = options.withCompare(param.getKey(), param.getValue());
        }
        for (Varied each : request.vary()) {
            options = each.values() == null
                    ? options.withVary(each.param())
                    : options.withVary(each.param(), each.values());
        }
        for (String tag : request.group()) {
            options = options.withGroup(tag);
        }
        options = request.best() == null ? options : options.withBest(request.best());
        options = request.least() == null ? options : options.withLeast(request.least());
        options = request.weights() == null ? options : options.withWeights(request.weights());
        if (request.solve() != null && request.target() != null) {
            return options.withSolve(request.solve(), request.target());
        }
        if (request.solve() != null || request.target() != null) {
            throw new CantripException(
                    "The options 'solve' and 'for' go together, as in { solve: 'armor=0..100', for: 'wins=50%' }.");
        }
        return options;
    }

    private static long whole(double seed) {
        if (seed != Math.rint(seed) || Math.abs(seed) > LARGEST_SEED) {
            throw new CantripException(
                    "A seed is a whole number of up to 15 digits, not " + Numbers.format(seed) + ".");
        }
        return (long) seed;
    }
}
