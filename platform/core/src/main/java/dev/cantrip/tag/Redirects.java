package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.TagList.Redirect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Old names, each with the name at the end of its chain of redirects. */
final class Redirects {
    private static final int MOST_SHOWN = 10;

    private Map<Tag, Redirect> steps = Map.of();
    private Map<Tag, Tag> ends = Map.of();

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
        nextSteps.values().forEach(first -> follow(first, nextSteps, nextEnds));
        steps = nextSteps;
        ends = nextEnds;
    }

    /** Stops at a name whose end is known, so that a long chain is walked once. */
    private static void follow(Redirect first, Map<Tag, Redirect> steps, Map<Tag, Tag> ends) {
        Set<Tag> chain = new LinkedHashSet<>();
        Tag last = first.from();
        for (Redirect step = first; step != null && !ends.containsKey(last); step = steps.get(last)) {
            chain.add(last);
            last = step.to();
            if (chain.contains(last)) {
                throw loop(chain, step);
            }
        }
        Tag end = ends.getOrDefault(last, last);
        chain.forEach(old -> ends.put(old, end));
    }

    private static CantripException loop(Set<Tag> chain, Redirect closing) {
        List<Tag> loop =
                chain.stream().dropWhile(tag -> !tag.equals(closing.to())).toList();
        String shown = loop.stream().limit(MOST_SHOWN).map(Tag::name).collect(Collectors.joining(" → "));
        return new CantripException(
                "Tag redirects make a loop: " + shown + (loop.size() > MOST_SHOWN ? " → … → " : " → ") + closing.to()
                        + ".",
                closing.origin());
    }

    private static String quote(Tag tag) {
        return Names.quote(tag.name());
    }

    Tag resolve(Tag tag) {
        return ends.isEmpty() ? tag : ends.getOrDefault(tag, tag);
    }

    List<Tag> oldNames() {
        return List.copyOf(steps.keySet());
    }
}
