package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.world.Definition;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Refuses an action that waits for itself, through the chords and combos of any action or context. */
final class ActionCycles {
    private ActionCycles() {}

    static void references(Definition owner, String action, Pipeline pipeline, References references) {
        pipeline.actions().forEach(awaited -> references.rule(InputAction.KIND, awaited));
        if (pipeline.actions().findAny().isPresent()) {
            references.require(registry -> check(owner, action, pipeline, registry));
        }
    }

    private static void check(Definition owner, String action, Pipeline pipeline, Registry registry) {
        Map<String, List<String>> awaits = new HashMap<>();
        BiConsumer<String, Pipeline> note =
                (name, each) -> each.actions().forEach(awaits.computeIfAbsent(name, key -> new ArrayList<>())::add);
        registry.all(InputAction.KIND).forEach(each -> note.accept(each.name(), each.pipeline));
        registry.all(InputContext.KIND)
                .forEach(context ->
                        context.mappings().forEach(mapping -> note.accept(mapping.action(), mapping.pipeline)));
        Map<String, String> awaitedBy = new HashMap<>();
        ArrayDeque<String> frontier = new ArrayDeque<>();
        pipeline.actions()
                .filter(first -> awaitedBy.putIfAbsent(first, action) == null)
                .forEach(frontier::add);
        while (!frontier.isEmpty() && !awaitedBy.containsKey(action)) {
            String next = frontier.remove();
            awaits.getOrDefault(next, List.of()).stream()
                    .filter(further -> awaitedBy.putIfAbsent(further, next) == null)
                    .forEach(frontier::add);
        }
        if (awaitedBy.containsKey(action)) {
            List<String> chain = new ArrayList<>(List.of(action));
            do {
                chain.add(0, Objects.requireNonNull(awaitedBy.get(chain.get(0))));
            } while (!chain.get(0).equals(action));
            throw new CantripException(
                    owner + " makes a cycle of chords or combos: " + String.join(" → ", chain) + ".", owner.origin());
        }
    }
}
