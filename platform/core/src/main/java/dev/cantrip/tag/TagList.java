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
 * @param kept those that not every client is sent
 */
public record TagList(List<Tag> tags, Map<Tag, String> comments, List<Redirect> redirects, Map<Tag, KeptTo> kept) {
    /** Who alone knows that an entity has a tag, or one of its descendants. The later is the stricter. */
    public enum KeptTo {
        /** The server, and the client whose player possesses the entity. */
        OWNER,
        SERVER
    }

    /** Makes an old name mean a new one, which is declared if nothing else declares it. Descendants keep their names. */
    public record Redirect(Tag from, Tag to, Origin origin) {}

    /** Throws if the redirects make a loop, or give one name two meanings. */
    public TagList {
        tags = List.copyOf(tags);
        comments = Collections.unmodifiableMap(new HashMap<>(comments));
        redirects = List.copyOf(redirects);
        kept = Map.copyOf(kept);
        new Redirects().add(redirects, false);
    }

    /** Tags that every client is sent. */
    public TagList(List<Tag> tags, Map<Tag, String> comments, List<Redirect> redirects) {
        this(tags, comments, redirects, Map.of());
    }

    /** A copy whose tags are all kept so. */
    public TagList keptTo(KeptTo keeper) {
        Map<Tag, KeptTo> all = new HashMap<>();
        tags.forEach(tag -> all.put(tag, keeper));
        return new TagList(tags, comments, redirects, all);
    }

    public static TagList of(String... names) {
        return new TagList(Tag.all(names), Map.of(), List.of());
    }
}
