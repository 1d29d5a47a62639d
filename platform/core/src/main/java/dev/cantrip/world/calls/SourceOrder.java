package dev.cantrip.world.calls;

import dev.cantrip.world.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The order of what several sources add to one thing, as patches to a rule or listeners to an event. */
public final class SourceOrder {
    /** By a source's name: the names of all that it depends on, directly or not. */
    private final Map<String, Set<String>> dependencies = new HashMap<>();

    public SourceOrder(Collection<Source> sources) {
        Map<String, Source> byPlugin = new HashMap<>();
        sources.forEach(source -> byPlugin.put(source.plugin(), source));
        for (Source source : sources) {
            Set<String> found = new HashSet<>();
            var waiting = new ArrayDeque<>(source.dependencies());
            while (!waiting.isEmpty()) {
                Source next = byPlugin.get(waiting.remove());
                if (next != null && found.add(next.name())) {
                    waiting.addAll(next.dependencies());
                }
            }
            dependencies.put(source.name(), found);
        }
    }

    /** Does the first source depend on the second? In a circle, neither does. */
    public boolean dependsOn(String source, String other) {
        return dependencies.getOrDefault(source, Set.of()).contains(other)
                && !dependencies.getOrDefault(other, Set.of()).contains(source);
    }

    /** Each item comes after all those of its source's dependencies, then by rising priority, then as given. */
    public <T> List<T> sort(List<T> items, Function<T, String> sourceOf, ToDoubleFunction<T> priorityOf) {
        // Adding 0 makes -0 equal to 0.
        Comparator<Integer> order = Comparator.<Integer>comparingDouble(i -> priorityOf.applyAsDouble(items.get(i)) + 0)
                .thenComparing(Comparator.naturalOrder());
        Map<String, ArrayDeque<Integer>> waiting = new LinkedHashMap<>();
        IntStream.range(0, items.size())
                .boxed()
                .sorted(order)
                .forEach(i -> waiting.computeIfAbsent(sourceOf.apply(items.get(i)), name -> new ArrayDeque<>())
                        .add(i));
        List<T> sorted = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<ArrayDeque<Integer>> free = waiting.entrySet().stream()
                    .filter(each -> waiting.keySet().stream().noneMatch(other -> dependsOn(each.getKey(), other)))
                    .map(Map.Entry::getValue)
                    .toList();
            ArrayDeque<Integer> next;
            do {
                next = free.stream()
                        .min(Comparator.comparing(ArrayDeque::element, order))
                        .orElseThrow();
                sorted.add(items.get(next.remove()));
            } while (!next.isEmpty());
            waiting.values().removeIf(ArrayDeque::isEmpty);
        }
        return sorted;
    }
}
