package dev.cantrip.tag.index;

import dev.cantrip.tag.Tag;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Things filed under tags. One may be under several. */
public final class ByTag<T> {
    private final Map<Tag, Set<T>> filed = new HashMap<>();

    public void add(Tag tag, T thing) {
        filed.computeIfAbsent(tag, key -> new LinkedHashSet<>()).add(thing);
    }

    public void remove(Tag tag, T thing) {
        filed.computeIfPresent(tag, (key, things) -> things.remove(thing) && things.isEmpty() ? null : things);
    }

    /** Those under that very tag. The set is not to be changed. */
    public Set<T> get(Tag tag) {
        return filed.getOrDefault(tag, Set.of());
    }
}
