package dev.cantrip.tag;

import dev.cantrip.error.Origin;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tags to be declared together, as a tag file lists them.
 *
 * @param comments what some of the tags are for
 */
public record TagList(List<Tag> tags, Map<Tag, String> comments, List<Redirect> redirects) {
    /** Makes an old name mean a new one, which is declared if nothing else declares it. Descendants keep their names. */
    public record Redirect(Tag from, Tag to, Origin origin) {}

    /** Throws if the redirects make a loop, or give one name two meanings. */
    public TagList {
        tags = List.copyOf(tags);
        comments = Collections.unmodifiableMap(new HashMap<>(comments));
        redirects = List.copyOf(redirects);
        new Redirects().add(redirects, false);
    }

    public static TagList of(String... names) {
        return new TagList(Tag.all(names), Map.of(), List.of());
    }
}
