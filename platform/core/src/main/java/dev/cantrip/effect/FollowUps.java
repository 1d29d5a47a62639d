package dev.cantrip.effect;

import dev.cantrip.world.References;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names of the effects that follow another, by when they are applied. */
record FollowUps(List<String> applied, List<String> expired, List<String> removed) {

    static final FollowUps NONE = new FollowUps(List.of(), List.of(), List.of());

    FollowUps plus(Effect.FollowUp when, List<String> more) {
        return switch (when) {
            case APPLIED -> new FollowUps(join(applied, more), expired, removed);
            case EXPIRED -> new FollowUps(applied, join(expired, more), removed);
            case REMOVED -> new FollowUps(applied, expired, join(removed, more));
        };
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    void references(References references) {
        join(applied, join(expired, removed)).forEach(effect -> references.laterRule(Effect.KIND, effect));
    }

    /** Each list that is not empty, in words, under a name such as {@code followUps.applied}. */
    Map<String, String> describe() {
        Map<String, String> words = new LinkedHashMap<>();
        words.put("followUps.applied", String.join(", ", applied));
        words.put("followUps.expired", String.join(", ", expired));
        words.put("followUps.removed", String.join(", ", removed));
        words.values().removeIf(String::isEmpty);
        return words;
    }
}
