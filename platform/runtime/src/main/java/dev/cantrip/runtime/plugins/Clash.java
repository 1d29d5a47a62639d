package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.RuleEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Two plugins that want the same name, by their ids, with a mistake that gives both places. */
record Clash(String earlier, String later, CantripException mistake) {
    private record Holder(String plugin, Origin place) {}

    /** The first one, if there is any. The map gives each plugin's source by its id, in order of loading. */
    static Optional<Clash> among(Map<String, Source> plugins) {
        return plugins.size() < 2 ? Optional.empty() : ofFeatures(plugins).or(() -> ofRules(plugins));
    }

    private static Optional<Clash> ofRules(Map<String, Source> plugins) {
        Map<List<Object>, Holder> holders = new HashMap<>();
        for (Map.Entry<String, Source> plugin : plugins.entrySet()) {
            for (RuleEntry entry : plugin.getValue().entries()) {
                Definition rule = entry.definition();
                Holder first = holders.putIfAbsent(
                        List.of(rule.kind().id(), rule.name(), entry.replaces()),
                        new Holder(plugin.getKey(), rule.origin()));
                if (first != null && !first.plugin.equals(plugin.getKey())) {
                    String sentence = rule + (entry.replaces() ? " is replaced twice: by " : " is defined twice: by ")
                            + words(first) + " and by " + words(new Holder(plugin.getKey(), rule.origin())) + ".";
                    return Optional.of(new Clash(first.plugin, plugin.getKey(), new CantripException(sentence)));
                }
            }
        }
        return Optional.empty();
    }

    private static String words(Holder holder) {
        return "plugin " + Names.quote(holder.plugin)
                + (holder.place.isKnown() ? " (" + holder.place.brief() + ")" : "");
    }

    private static Optional<Clash> ofFeatures(Map<String, Source> plugins) {
        List<String> ofAll = sentences(mistakesIn(List.copyOf(plugins.values())));
        if (ofAll.isEmpty()) {
            return Optional.empty();
        }
        List<String> seen = new ArrayList<>();
        for (Map.Entry<String, Source> later : plugins.entrySet()) {
            for (String earlier : seen) {
                Source one = Objects.requireNonNull(plugins.get(earlier));
                // What is wrong with either alone is no clash.
                List<String> own = sentences(mistakesIn(List.of(one)));
                own.addAll(sentences(mistakesIn(List.of(later.getValue()))));
                for (CantripException mistake : mistakesIn(List.of(one, later.getValue()))) {
                    if (ofAll.contains(mistake.sentence()) && !own.contains(mistake.sentence())) {
                        return Optional.of(new Clash(earlier, later.getKey(), mistake));
                    }
                }
            }
            seen.add(later.getKey());
        }
        return Optional.empty();
    }

    private static List<CantripException> mistakesIn(List<Source> sources) {
        try {
            FeatureSet.of(sources);
            return List.of();
        } catch (CantripException e) {
            return e.mistakes();
        }
    }

    private static List<String> sentences(List<CantripException> mistakes) {
        return mistakes.stream().map(CantripException::sentence).collect(Collectors.toCollection(ArrayList::new));
    }
}
