package dev.cantrip.lab.study;

import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.stats.Certainty;
import java.util.List;

/** Gives every variant the same runs: one alone, a comparison, a sweep, or every combination of some values. */
record Survey(Plan plan, List<Sample> samples) implements Study {
    Survey(Plan plan) {
        this(plan, Study.samplesOf(plan));
    }

    @Override
    public void conduct(Driver driver) {
        driver.run(samples, 0, running -> new Evidence(plan, running).runsNeeded());
    }

    @Override
    public List<Certainty> certainties() {
        return new Evidence(plan, samples).certainties();
    }

    @Override
    public List<String> varied() {
        return List.copyOf(plan.options.vary.keySet());
    }
}
