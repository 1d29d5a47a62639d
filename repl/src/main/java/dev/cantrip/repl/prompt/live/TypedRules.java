package dev.cantrip.repl.prompt.live;

import dev.cantrip.world.Registry;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Notices the rules and tags that a line defines, and which of the project's own they hide. */
final class TypedRules {
    private final Game game;
    private final Set<String> hiding = new HashSet<>();

    TypedRules(Game game) {
        this.game = game;
    }

    /** Returns what reports the definitions that are made from now until it is called. */
    Supplier<List<Text>> watch() {
        var rules = new HashMap<String, Definition>();
        Registry before = game.registry();
        before.all().forEach(rule -> rules.put(rule.toString(), before.unpatched(rule)));
        Set<Tag> tags = Set.copyOf(before.tags().all());
        return () -> since(before, rules, tags);
    }

private static long typedPatches(Registry registry, Definition rule) {
        return registry.patchesOf(rule).stream()
                .filter(patch -> patch.source().equals(Registry.DEFINED))
                .count();
    }

    private List<Text> since(Registry before, Map<String, Definition> rules, Set<Tag> tags) {
        List<Definition> fresh = game.registry().all().stream()
                .map(game.registry()::unpatched)
                .filter(rule -> !rule.equals(rules.get(rule.toString())))
                .toList();
        List<String> names = fresh.stream().map(Definition::toString).toList();
        for (String name : names) {
            Definition earlier = rules.get(name);
            if (earlier != null && !earlier.origin().file().equals(Reports.TYPED)) {
                hiding.add(name);
            }
        }

        List<String> replaced = names.stream().filter(rules::containsKey).toList();
        List<String> defined =
                names.stream().filter(name -> !rules.containsKey(name)).toList();
        List<String> declared = game.registry().tags().all().stream()
                .filter(tag -> !tags.contains(tag))
                .map(tag -> "tag '" + tag + "'")
                .toList();
        List<String> patched = game.registry().all().stream()
                .filter(rule -> typedPatches(game.registry(), rule) > typedPatches(before, rule))
                .map(Definition::toString)
                .toList();
        return Reports.definitions(declared, defined, replaced, patched);
    }

    /** The project's rules that an edit cannot reach, because one that was typed stands in their place. */
    List<String> hiding() {
        return game.registry().all().stream()
                .filter(rule ->
                        hiding.contains(rule.toString()) && rule.origin().file().equals(Reports.TYPED))
                .map(Definition::toString)
                .toList();
    }
}
