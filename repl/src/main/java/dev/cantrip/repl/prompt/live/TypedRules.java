package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/** Notices the rules and tags that a line defines, and which of the project's own they hide. */
public final class TypedRules {
    private final Game game;
    private final Map<Definition, Line> lines = new WeakHashMap<>();

    TypedRules(Game game) {
        this.game = game;
    }

    /** Those in force, in order of kind. */
    public List<Definition> all() {
        return game.registry().all().stream().filter(this::isTyped).toList();
    }

    private boolean isTyped(Definition rule) {
        return game.registry().sourceOf(rule).filter(Registry.DEFINED::equals).isPresent();
    }

    /** The line that defined a rule. */
    public Optional<Line> lineOf(Definition rule) {
        return Optional.ofNullable(lines.get(game.registry().unpatched(rule)));
    }

    /** Where the project's or a plugin's rule is, if this one was typed and stands in its place. */
    public Optional<Origin> hiddenBy(Definition rule) {
        return isTyped(rule) ? game.inSources(rule).map(Definition::origin) : Optional.empty();
    }

    public boolean isPatchedHere(Definition rule) {
        return typedPatches(game.registry(), rule) > 0;
    }

    /** Returns what reports the definitions that a line makes, from now until it is called. */
    Supplier<List<Text>> notice(Line line) {
        var rules = new HashMap<String, Definition>();
        Registry before = game.registry();
        before.all().forEach(rule -> rules.put(rule.toString(), before.unpatched(rule)));
        Set<Tag> tags = Set.copyOf(before.tags().all());
        return () -> since(before, rules, tags, line);
    }

    private static long typedPatches(Registry registry, Definition rule) {
        return registry.patchesOf(rule).stream()
                .filter(patch -> patch.source().equals(Registry.DEFINED))
                .count();
    }

    private List<Text> since(Registry before, Map<String, Definition> rules, Set<Tag> tags, Line line) {
        List<Definition> fresh = game.registry().all().stream()
                .map(game.registry()::unpatched)
                .filter(rule -> !rule.equals(rules.get(rule.toString())))
                .toList();
        fresh.forEach(rule -> lines.put(rule, line));
        List<String> names = fresh.stream().map(Definition::toString).toList();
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
        return all().stream()
                .filter(rule -> hiddenBy(rule).isPresent())
                .map(Definition::toString)
                .toList();
    }
}
