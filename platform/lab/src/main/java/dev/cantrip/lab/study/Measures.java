package dev.cantrip.lab.study;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.lab.batch.Column;
import dev.cantrip.lab.stats.Measure;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds what has a mean among some samples' results. */
final class Measures {
    /** A result that none of this many runs gave is taken for a slip in its name. */
    private static final int PATIENCE = 100;

    private Measures() {}

    /** In the order that results were first returned, with a string's words in alphabetical order. */
    static List<Measure> of(List<Sample> samples) {
        Map<String, Set<Measure>> byResult = new LinkedHashMap<>();
        Comparator<Measure> byName = Comparator.comparing(Measure::name);
        for (Sample sample : samples) {
            sample.series.forEach((name, series) -> {
                Set<Measure> found = byResult.computeIfAbsent(name, absent -> new TreeSet<>(byName));
                series.words().forEach(word -> found.add(new Measure(name, word)));
                if (series.type() != Column.Type.STRING) {
                    found.add(new Measure(name, null));
                }
            });
        }
        return byResult.values().stream().flatMap(Set::stream).toList();
    }

    static Optional<Measure> find(String name, List<Sample> samples) {
        return of(samples).stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** As {@link #find}, but throws if the result is still missing after enough runs to show it, or after the last. */
    static Optional<Measure> await(String name, List<Sample> samples, int cap) {
        Optional<Measure> found = find(name, samples);
        if (found.isPresent() || samples.get(0).runs < Math.min(cap, PATIENCE)) {
            return found;
        }
        List<Measure> all = of(samples);
        for (Measure each : all) {
            if (each.result().equals(name)) {
                throw new CantripException("The result " + Names.quote(name)
                        + " is a string: name one of its shares, such as " + Names.quote(each.name()) + ".");
            }
        }
        throw new CantripException("No run gave a result " + Names.quote(name) + "."
                + Names.hint(name, all.stream().map(Measure::name).toList()));
    }
}
