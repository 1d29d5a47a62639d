package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.store.recent.RecentNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tags that one game has declared, each in the spelling it first had, and the old names that mean them. */
public final class TagTable {
    private final Map<Tag, Tag> declared = new LinkedHashMap<>();
    private final Map<String, Tag> byName = new HashMap<>();
    private final RecentNames<Tag> lookedUp = new RecentNames<>();
    private final Map<Tag, String> comments = new HashMap<>();
    private final Redirects redirects = new Redirects();
    private final TagSet none = new TagSet(this, List.of());
    private final TagCounts noCounts = new TagCounts(this);
    private Map<Tag, TagList.KeptTo> kept = Map.of();
    private Set<Tag> keptTags = Set.of();
    final RecentCounts recent = new RecentCounts();

    /** Declares it and its ancestors. Declaring twice is harmless. */
    @Internal
    public Tag declare(Tag tag) {
        Tag known = declared.get(tag);
        if (known == null) {
            Tag parent = tag.parent();
            Tag declaredParent = parent == null ? null : declare(parent);
            boolean respelt = declaredParent != null && !tag.name().startsWith(declaredParent.name());
            known = respelt ? new Tag(declaredParent, tag.segment()) : tag;
            declared.put(known, known);
            byName.put(known.name(), known);
        }
        return known;
    }

    /**
     * Declares a list's tags. Then it adds the redirects, or throws if they do not fit with those that it has.
     *
     * @param replacing a redirect takes the place of an earlier one from the same name
     */
    @Internal
    public void declare(TagList list, boolean replacing) {
        list.tags().forEach(this::declare);
        comments.putAll(list.comments());
        redirects.add(list.redirects(), replacing);
        lookedUp.clear();
        list.redirects().forEach(redirect -> declare(resolve(redirect.to())));
        // A tag that is declared under an old name is thereby declared under the new one.
        (list.redirects().isEmpty() ? list.tags() : all()).forEach(tag -> declare(resolve(tag)));
        if (!list.kept().isEmpty() || (!kept.isEmpty() && !list.redirects().isEmpty())) {
            keep(list.kept());
        }
    }

    /** A tag stays kept under the name that it is redirected to. */
    private void keep(Map<Tag, TagList.KeptTo> more) {
        Map<Tag, TagList.KeptTo> next = new HashMap<>(kept);
        more.forEach((tag, keeper) -> next.merge(tag, keeper, TagTable::stricter));
        Map.copyOf(next).forEach((tag, keeper) -> next.merge(resolve(tag), keeper, TagTable::stricter));
        if (!next.equals(kept)) {
            kept = next;
            keptTags = Set.copyOf(next.keySet());
        }
    }

    private static TagList.KeptTo stricter(TagList.KeptTo one, TagList.KeptTo other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    /** Those that were declared as kept from some clients. It is the same object until that changes. */
    public Set<Tag> kept() {
        return keptTags;
    }

    /** The strictest of what it and its ancestors were declared as. Empty if every client is sent it. */
    public Optional<TagList.KeptTo> keptTo(Tag tag) {
        TagList.KeptTo strictest = null;
        for (Tag each = kept.isEmpty() ? null : resolve(tag); each != null; each = each.parent()) {
            TagList.KeptTo own = kept.get(each);
            strictest = own == null ? strictest : strictest == null ? own : stricter(own, strictest);
        }
        return Optional.ofNullable(strictest);
    }

    /** The tag that a name means: the end of its redirects, or itself. It need not be declared. */
    public Tag resolve(Tag tag) {
        return redirects.resolve(tag);
    }

    /** The names that are redirected, by themselves or with an ancestor. */
    public List<Tag> oldNames() {
        return redirects.oldNames(declared.keySet());
    }

    /** What the tag is for, or empty. */
    public String comment(Tag tag) {
        return comments.getOrDefault(resolve(tag), "");
    }

    public boolean contains(Tag tag) {
        return declared.containsKey(resolve(tag));
    }

    /** The declared tag of that name, in any case. */
    public Tag get(String name) {
        Tag same = lookedUp.get(name);
        return same != null ? same : lookedUp.keep(name, lookUp(name));
    }

    private Tag lookUp(String name) {
        Tag known = byName.get(name);
        return known != null && resolve(known).equals(known) ? known : get(Tag.of(name));
    }

    public Tag get(Tag tag) {
        Tag known = declared.get(resolve(tag));
        if (known == null) {
            throw new CantripException("There is no tag " + Names.quote(tag.name()) + "." + hint(tag))
                    .aboutUnknown(tag.name());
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
                .map(Names::didYouMean)
                .orElse(" Declare it with tags(" + Names.quote(unknown.name()) + ").");
    }

    /** In order of declaration. */
    public List<Tag> all() {
        return List.copyOf(declared.keySet());
    }

    /** The counts of an entity with no tags. */
    @Internal
    public TagCounts noCounts() {
        return noCounts;
    }

    public TagSet setOf(List<Tag> tags) {
        if (tags.size() <= 1) {
            return tags.isEmpty() ? none : new TagSet(this, List.of(get(tags.get(0))));
        }
        Set<Tag> distinct = new LinkedHashSet<>();
        tags.forEach(tag -> distinct.add(get(tag)));
        return new TagSet(this, List.copyOf(distinct));
    }
}
