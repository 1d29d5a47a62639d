package dev.cantrip.lab;

import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Scenarios with known answers, in the parameters {@code a}, {@code b} and {@code p}. */
final class Formulas {
    private Formulas() {}

    static Scenario scenario(Consumer<Trial> code) {
        return Scenario.named("f").param("a", 0).param("b", 0).param("p", 0.5).runs(code);
    }

    static Report ask(SimOptions options, Consumer<Trial> code) {
        try (Lab lab = Lab.with(scenario(code))) {
            return lab.simulate("f", options);
        }
    }

    static List<Report> overSeeds(int seeds, SimOptions options, Consumer<Trial> code) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> ask(options.withSeed(seed).withThreads(1), code))
                .toList();
    }

    /** Uniform, with mean 0 and variance 1. Each set of parameters draws its own, so pairing does not cancel it. */
    static double noise(Trial trial) {
        long draw = Double.doubleToLongBits(Kills.roll(trial));
        long variant = new SplittableRandom(trial.params().toString().hashCode()).nextLong();
        return (new SplittableRandom(draw ^ variant).nextDouble() - 0.5) * Math.sqrt(12);
    }
}
