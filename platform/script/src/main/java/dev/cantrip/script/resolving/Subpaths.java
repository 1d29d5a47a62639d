package dev.cantrip.script.resolving;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code exports} or {@code imports} of a {@code package.json}, read by Node's rules for patterns and conditions. */
record Subpaths(Map<?, ?> targets) {
    private static final Set<String> CONDITIONS = Set.of("import", "module", "default");

    /** Tried only if nothing else is offered. What they give may well run, and if not, its own file shows why. */
    private static final Set<String> LAST_RESORT = Set.of("import", "module", "default", "node", "browser", "require");

    List<String> names() {
        return targets.keySet().stream().map(Object::toString).toList();
    }

    /** What a subpath such as {@code ./dice} or {@code #dice} stands for. Empty if it is not listed, or is shut. */
    Optional<String> target(String subpath) {
        if (targets.containsKey(subpath) && !subpath.contains("*")) {
            return choose(targets.get(subpath));
        }
        return names().stream()
                .filter(pattern -> matches(pattern, subpath))
                .max(Comparator.comparingInt((String pattern) -> pattern.indexOf('*'))
                        .thenComparingInt(String::length))
                .flatMap(pattern -> {
                    int star = pattern.indexOf('*');
                    String part = subpath.substring(star, star + subpath.length() - pattern.length() + 1);
                    return choose(targets.get(pattern)).map(target -> target.replace("*", part));
                });
    }

    private static boolean matches(String pattern, String subpath) {
        int star = pattern.indexOf('*');
        return star >= 0
                && subpath.length() >= pattern.length()
                && subpath.startsWith(pattern.substring(0, star))
                && subpath.endsWith(pattern.substring(star + 1));
    }

    private static Optional<String> choose(@Nullable Object offered) {
        return choose(offered, CONDITIONS)
                .or(() -> choose(offered, LAST_RESORT))
                .filter(String.class::isInstance)
                .map(String.class::cast);
    }

    /** A string, or {@link Manifest#NOTHING} where the subpath is shut. Empty if no condition holds. */
    private static Optional<Object> choose(@Nullable Object offered, Set<String> conditions) {
        if (offered instanceof Map<?, ?> byCondition) {
            return byCondition.entrySet().stream()
                    .filter(entry -> conditions.contains(entry.getKey().toString()))
                    .flatMap(entry -> choose(entry.getValue(), conditions).stream())
                    .findFirst();
        }
        if (offered instanceof List<?> alternatives) {
            return alternatives.stream()
                    .flatMap(each -> choose(each, conditions).stream())
                    .filter(String.class::isInstance)
                    .findFirst();
        }
        return Optional.ofNullable(offered);
    }
}
