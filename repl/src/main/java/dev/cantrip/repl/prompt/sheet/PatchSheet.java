package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The part of {@code :show RULE} that says who set each option of a patched rule, and who wraps it. */
public final class PatchSheet {
    private PatchSheet() {}

    /** Empty for a rule that nothing patches. */
    public static List<Text> of(Definition rule, Registry registry) {
        List<Patch.Applied> latestFirst = new ArrayList<>(registry.patchesOf(rule));
        Collections.reverse(latestFirst);
        List<Text> lines = new ArrayList<>();
        if (latestFirst.stream().anyMatch(patch -> !patch.options().isEmpty())) {
            lines.add(Text.of(Style.STRONG, "As patched"));
            options(rule, registry, latestFirst).forEach(line -> lines.add(line.indented()));
        }
        List<Patch.Applied> wrappers =
                latestFirst.stream().filter(Patch.Applied::wraps).toList();
        if (!wrappers.isEmpty()) {
            lines.add(Text.of(Style.STRONG, "Wrapped by")
                    .and(Style.FAINT, wrappers.size() > 1 ? "  outermost first" : ""));
            wrappers.forEach(wrapper -> lines.add(Text.of(placed(wrapper)).indented()));
        }
        return lines;
    }

    private static List<Text> options(Definition rule, Registry registry, List<Patch.Applied> latestFirst) {
        Map<String, String> values = valuesOf(rule);
        Map<String, String> before = valuesOf(registry.unpatched(rule));
        Set<String> names = new LinkedHashSet<>(values.keySet());
        latestFirst.forEach(patch -> names.addAll(patch.options()));
        String owner = registry.sourceOf(rule).map(Source::authorOf).orElse("");
        var table = new Table();
        for (String name : names) {
            String setters = latestFirst.stream()
                    .filter(patch -> patch.options().contains(name))
                    .map(PatchSheet::placed)
                    .collect(Collectors.joining(", after "));
            String value = values.getOrDefault(name, before.containsKey(name) ? "none" : "");
            table.row(
                    Text.of(name),
                    Text.of(value),
                    setters.isEmpty() ? Text.of(Style.FAINT, "set by " + owner) : Text.of("set by " + setters));
        }
        return table.lines();
    }

    /** A set's attributes are patched as its options are. */
    private static Map<String, String> valuesOf(Definition rule) {
        Map<String, String> values = new LinkedHashMap<>(rule.describe());
        if (rule instanceof AttributeSet set) {
            set.parent().ifPresent(parent -> values.put("extends", parent));
            set.attributes().forEach((name, options) -> values.put(name, RuleWords.of(options)));
        }
        return values;
    }

    private static String placed(Patch.Applied patch) {
        String place = patch.origin().isKnown() ? " (" + patch.origin().brief() + ")" : "";
        return Source.authorOf(patch.source()) + place;
    }
}
