package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tags that one game has declared, each in the spelling it first had. */
public final class TagTable {
    private final Map<Tag, Tag> declared = new LinkedHashMap<>();
    private final Map<String, Tag> byName = new HashMap<>();
    private final TagSet none = new TagSet(this, List.of());

    /** Declares it and its ancestors. Declaring twice is harmless. */
    public Tag declare(Tag tag) {
        Tag known = declared.get(tag);
        if (known == null) {
            Tag parent = tag.parent();
            known = new Tag(parent == null ? null : declare(parent), tag.segment());
            declared.put(known, known);
            byName.put(known.name(), known);
        }
        return known;
    }

    public boolean contains(Tag tag) {
        return declared.containsKey(tag);
    }

    /** The declared tag of that name, in any case. */
    public Tag get(String name) {
        Tag known = byName.get(name);
        return known != null ? known : get(Tag.of(name));
    }

    public Tag get(Tag tag) {
        Tag known = declared.get(tag);
        if (known == null) {
            throw new CantripException("There is no tag " + Names.quote(tag.name()) + "." + hint(tag));
        }
        return known;
    }

    /** As it was declared, or as it is given if it was not. */
    public String spelling(Tag tag) {
        return declared.getOrDefault(tag, tag).name();
    }

    /** Returns the query if all its tags are declared. */
    public TagQuery check(TagQuery query) {
        query.forEachTag(this::get);
        return query;
    }

    public String hint(Tag unknown) {
        return Names.nearest(unknown.name(), all().stream().map(Tag::name).toList())
                .map(nearest -> " Did you mean " + Names.quote(nearest) + "?")
                .orElse(" Declare it with tags(" + Names.quote(unknown.name()) + ").");
    }

    /** In order of declaration. */
    public List<Tag> all() {
        return List.copyOf(declared.keySet());
    }

    public TagSet setOf(List<Tag> tags) {
        return tags.isEmpty()
                ? none
                : new TagSet(this, tags.stream().map(this::get).distinct().toList());
    }
}
