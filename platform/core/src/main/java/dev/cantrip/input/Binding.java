package dev.cantrip.input;

import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mapping of one of a player's active contexts, as the next frame will have it.
 *
 * @param key after any remap; null if it has none
 * @param hiddenBy the higher context that takes its key, or empty if it is live
 */
public record Binding(
        InputContext context,
        Mapping mapping,
        InputAction action,
        @Nullable Key key,
        String hiddenBy) {
    public boolean isLive() {
        return hiddenBy.isEmpty();
    }

    /** The actions that must be triggered beside it. */
    List<String> chords() {
        return Stream.concat(mapping.pipeline.chords(), action.pipeline.chords())
                .toList();
    }

    boolean shares(@Nullable Key other) {
        return key != null && other != null && key.overlaps(other);
    }

    /** Every mapping of those contexts, which come highest first. */
    static List<Binding> of(List<Contexts.Entry> contexts, Map<String, Optional<Key>> remaps, Registry registry) {
        List<Binding> bindings = new ArrayList<>();
        Map<Key, String> taken = new LinkedHashMap<>();
        for (Contexts.Entry entry : contexts) {
            InputContext context = registry.get(InputContext.KIND, entry.name());
            int first = bindings.size();
            for (Mapping mapping : context.mappings()) {
                Key key = mapping.name().map(remaps::get).orElse(mapping.key()).orElse(null);
                String hiddenBy = taken.entrySet().stream()
                        .filter(each -> key != null && key.overlaps(each.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("");
                bindings.add(
                        new Binding(context, mapping, registry.get(InputAction.KIND, mapping.action()), key, hiddenBy));
            }
            for (Binding binding : bindings.subList(first, bindings.size())) {
                if (binding.key != null
                        && binding.isLive()
                        && binding.action.consumes
                        && binding.chords().isEmpty()) {
                    taken.putIfAbsent(binding.key, context.name());
                }
            }
        }
        return bindings;
    }
}
