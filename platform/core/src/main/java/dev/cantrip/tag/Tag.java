package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dot-separated name such as {@code State.Debuff.Stun}. Two tags that differ only in case are equal. */
public final class Tag {
    /** The most segments in a tag, and the deepest nesting of a query. */
    @Internal
    public static final int DEEPEST = 32;

    private final String name;
    private final String key;
    private final @Nullable Tag parent;
    private final int depth;
    private final int hash;

    Tag(@Nullable Tag parent, String segment) {
        this.parent = parent;
        this.name = parent == null ? segment : parent.name + "." + segment;
        this.key = name.toLowerCase(Locale.ROOT).intern();
        this.depth = parent == null ? 1 : parent.depth + 1;
        // Spread, since names that differ only at the end differ only in the low bits.
        this.hash = key.hashCode() * 0x9E3779B9;
    }

    public static Tag of(String name) {
        String[] segments = Names.check("a tag", name).split("\\.", -1);
        if (segments.length > DEEPEST) {
            throw new CantripException(
                            "The tag " + Names.quote(name) + " is nested deeper than the limit of " + DEEPEST + ".")
                    .about(name);
        }
        Tag tag = new Tag(null, checked(name, segments[0]));
        for (int i = 1; i < segments.length; i++) {
            tag = new Tag(tag, checked(name, segments[i]));
        }
        return tag;
    }

    /** Like {@link #of(String)}, for many tags at once: each ancestor is made once, and kept in the map by name. */
    @Internal
    public static Tag of(String name, Map<String, Tag> ancestors) {
        int dot = name.lastIndexOf('.');
        Tag parent = dot < 0 ? null : ancestors.get(name.substring(0, dot));
        if (parent != null && parent.depth < DEEPEST) {
            return new Tag(parent, checked(Names.check("a tag", name), name.substring(dot + 1)));
        }
        Tag tag = of(name);
        for (Tag each = tag.parent; each != null; each = each.parent) {
            ancestors.putIfAbsent(each.name, each);
        }
        return tag;
    }

    public static List<Tag> all(String... names) {
        return Arrays.stream(names).map(Tag::of).toList();
    }

    private static String checked(String name, String segment) {
        if (segment.isEmpty()) {
            throw invalid(name, "is empty");
        }
        if (!segment.strip().equals(segment)) {
            throw invalid(name, "starts or ends with a space");
        }
        if (segment.indexOf('"') >= 0 || segment.indexOf('\'') >= 0 || segment.indexOf(',') >= 0) {
            throw invalid(name, "holds a quote or a comma");
        }
        return segment;
    }

    private static CantripException invalid(String name, String fault) {
        return new CantripException(Names.quote(name) + " is not a valid tag: a part of it " + fault + ".").about(name);
    }

    public String name() {
        return name;
    }

    public @Nullable Tag parent() {
        return parent;
    }

    /** How many segments it has. */
    public int depth() {
        return depth;
    }

    /** Is this that tag, or one of its descendants? */
    public boolean satisfies(Tag other) {
        Tag tag = this;
        while (tag != null && tag.depth > other.depth) {
            tag = tag.parent;
        }
        return other.equals(tag);
    }

    String segment() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Keys are interned.
    public boolean equals(@Nullable Object other) {
        return other instanceof Tag tag && key == tag.key;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
