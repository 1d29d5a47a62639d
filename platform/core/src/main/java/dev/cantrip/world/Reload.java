package dev.cantrip.world;

import java.util.List;

/**
 * What a change of rules did. Rules are given as {@code effect 'Burn'}.
 *
 * @param ended what the world lost because its rule is gone, such as {@code effect 'Burn' on goblin}
 */
public record Reload(List<String> added, List<String> changed, List<String> removed, List<String> ended) {
    public static final Reload NOTHING = new Reload(List.of(), List.of(), List.of(), List.of());
}
