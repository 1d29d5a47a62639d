package dev.cantrip.script.testing;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.script.context.ScriptContext;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Watches one test for a stream that it forces under a misspelt name, which leaves the real one to luck. */
final class ForcedStreams implements DrawWatcher {
    private final ScriptContext context;
    private final Map<String, Origin> forced = new LinkedHashMap<>();
    private final Set<String> drawn = new LinkedHashSet<>();

    ForcedStreams(ScriptContext context) {
        this.context = context;
    }

    @Override
    public void forced(String stream) {
        forced.computeIfAbsent(stream, name -> context.caller());
    }

    @Override
    public void asked(String stream) {
        drawn.add(stream);
    }

    /** The first stream that was forced and never drawn, and whose name is close to that of one that was drawn. */
    Optional<CantripException> misspelt() {
        List<String> named = drawn.stream().filter(name -> !name.isEmpty()).toList();
        return forced.entrySet().stream()
                .filter(each -> !each.getKey().isEmpty() && !drawn.contains(each.getKey()))
                .flatMap(each -> named.stream()
                        .filter(name -> Names.isSlip(each.getKey(), name))
                        .map(nearest -> new CantripException(
                                "The stream " + Names.quote(each.getKey()) + " is forced but never drawn. Did you mean "
                                        + Names.quote(nearest) + "?",
                                each.getValue())))
                .findFirst();
    }
}
