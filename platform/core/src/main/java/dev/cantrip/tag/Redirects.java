package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.TagList.Redirect;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Old names, each with the name at the end of its chain of redirects. A redirect renames the descendants of its old name
 * too, and the nearest one above a name applies. One that leads to its own descendant, such as {@code Attack} to {@code
 * Attack.Melee}, splits a tag instead of renaming it, and is for that name alone.
 */
final class Redirects {
    private static final int MOST_SHOWN = 10;

    /** Any name may be asked about, so there is a limit to how many answers are kept. */
    private static final int MOST_KEPT = 1 << 18;

    private Map<Tag, Redirect> steps = Map.of();
    private Map<Tag, Tag> ends = new HashMap<>();

    /** Adds all of them, or throws and adds none. */
    void add(List<Redirect> more, boolean replacing) {
        if (more.isEmpty()) {
            return;
        }
        Map<Tag, Redirect> nextSteps = new LinkedHashMap<>(steps);
        for (Redirect redirect : more) {
            Redirect earlier = nextSteps.put(redirect.from(), redirect);
            if (earlier != null && !replacing && !earlier.to().equals(redirect.to())) {
                throw new CantripException(
                        "The tag " + quote(redirect.from()) + " is redirected twice: to " + quote(redirect.to())
                                + " here, and to " + quote(earlier.to())
                                + (earlier.origin().isKnown()
                                        ? " at " + earlier.origin().brief()
                                        : "") + ".",
                        redirect.origin());
            }
        }
        Map<Tag, Tag> nextEnds = new HashMap<>();
        nextSteps.keySet().forEach(first -> follow(first, nextSteps, nextEnds));
        steps = nextSteps;
        ends = nextEnds;
    }

    /** Stops at a name whose end is known, so that a long chain is walked once. */
    private static Tag follow(Tag first, Map<Tag, Redirect> steps, Map<Tag, Tag> ends) {
        Set<Tag> chain = new LinkedHashSet<>();
        Tag last = first;
        for (Redirect step = stepFor(last, steps);
                step != null && !ends.containsKey(last);
                step = stepFor(last, steps)) {
            chain.add(last);
            last = moved(last, step.from(), step.to());
            if (chain.contains(last) || last.depth() > Tag.DEEPEST) {
                throw loop(chain, last, step);
            }
        }
        Tag end = ends.getOrDefault(last, last);
        chain.forEach(old -> ends.put(old, end));
        return end;
    }

    private static @Nullable Redirect stepFor(Tag tag, Map<Tag, Redirect> steps) {
        for (Tag above = tag; above != null; above = above.parent()) {
            Redirect step = steps.get(above);
            if (step != null && (above.equals(tag) || !step.to().satisfies(above))) {
                return step;
            }
        }
        return null;
    }

    /** The tag that stands under {@code to} as this one does under {@code from}. */
    private static Tag moved(Tag tag, Tag from, Tag to) {
        return tag.equals(from) ? to : new Tag(moved(Objects.requireNonNull(tag.parent()), from, to), tag.segment());
    }

    /** @param last a name that the chain has had already, or one that has grown too deep */
    private static CantripException loop(Set<Tag> chain, Tag last, Redirect closing) {
        boolean closed = chain.contains(last);
        List<Tag> loop =
                chain.stream().dropWhile(tag -> closed && !tag.equals(last)).toList();
        String shown = loop.stream().limit(MOST_SHOWN).map(Tag::name).collect(Collectors.joining(" → "));
        String end = closed ? (loop.size() > MOST_SHOWN ? " → … → " : " → ") + last + "." : " → …";
        return new CantripException("Tag redirects make a loop: " + shown + end, closing.origin());
    }

    private static String quote(Tag tag) {
        return Names.quote(tag.name());
    }

    Tag resolve(Tag tag) {
        if (steps.isEmpty()) {
            return tag;
        }
        Tag end = ends.get(tag);
        if (end != null || stepFor(tag, steps) == null) {
            return end == null ? tag : end;
        }
        return follow(tag, steps, ends.size() < MOST_KEPT ? ends : new HashMap<>());
    }

    /** The redirected names, and the old names that those tags have as their descendants. */
    List<Tag> oldNames(Collection<Tag> tags) {
        Map<Tag, List<Tag>> byEnd = steps.keySet().stream().collect(Collectors.groupingBy(this::resolve));
        Set<Tag> names = new LinkedHashSet<>(steps.keySet());
        for (Tag tag : tags) {
            for (Tag above = tag.parent(); above != null; above = above.parent()) {
                for (Tag old : byEnd.getOrDefault(above, List.of())) {
                    Tag name = moved(tag, above, old);
                    if (resolve(name).equals(tag)) {
                        names.add(name);
                    }
                }
            }
        }
        return List.copyOf(names);
    }
}
