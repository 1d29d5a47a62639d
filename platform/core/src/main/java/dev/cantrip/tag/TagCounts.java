package dev.cantrip.tag;

import dev.cantrip.error.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How often an entity holds each tag, at one moment. It never changes, so an effect keeps its source's tags without
 * copying them, and entities that came by the same tags in the same way share one.
 *
 * <p>Ancestors have entries of their own, in a tree that branches on the bits of a tag's hash. A test takes a few steps,
 * however many tags the game declares, and a change copies only the path to its entry.
 */
public final class TagCounts implements TagHolder {
    private record Entry(
            Tag tag,
            int total,
            int exact,
            int loose,
            @Nullable Entry zero,
            @Nullable Entry one) {
        Entry over(@Nullable Entry newZero, @Nullable Entry newOne) {
            return new Entry(tag, total, exact, loose, newZero, newOne);
        }
    }

    private final TagTable table;
    private final @Nullable Entry root;

    /** The same for equal counts. */
    final int mix;

    TagCounts(TagTable table) {
        this(table, null, 0);
    }

    private TagCounts(TagTable table, @Nullable Entry root, int mix) {
        this.table = table;
        this.root = root;
        this.mix = mix;
    }

    /** With descendants. */
    public int count(Tag tag) {
        Entry entry = find(tag);
        return entry == null ? 0 : entry.total;
    }

    public int exactCount(Tag tag) {
        Entry entry = find(tag);
        return entry == null ? 0 : entry.exact;
    }

    /** How often that very tag was added by hand, rather than granted by a rule. */
    public int looseCount(Tag tag) {
        Entry entry = find(tag);
        return entry == null ? 0 : entry.loose;
    }

    @Override
    public boolean holds(Tag tag) {
        return find(tag) != null;
    }

    @Override
    public Tag resolve(Tag tag) {
        return table.resolve(tag);
    }

    @Override
    public boolean holdsExactly(Tag tag) {
        return exactCount(tag) > 0;
    }

    /** The tags held in their own right, by name. */
    public List<Tag> exact() {
        return list(entry -> entry.exact > 0);
    }

    /** The tags that were added by hand, by name. */
    public List<Tag> loose() {
        return list(entry -> entry.loose > 0);
    }

    /** The tags held, ancestors included, by name. */
    public List<Tag> all() {
        return list(entry -> true);
    }

    /** These counts with one tag counted up or down. */
    public TagCounts with(Tag tag, int amount, boolean loose) {
        return table.recent.after(this, tag, amount, loose);
    }

    /**
     * Gives each tag that only one of the two holds, or holds in its own right, perhaps more than once. What they share is
     * skipped, so this costs about as much as the changes between them did.
     */
    @Internal
    public void forEachCameOrWent(TagCounts earlier, Consumer<Tag> action) {
        forEachUnshared(root, earlier.root, tag -> {
            if (holds(tag) != earlier.holds(tag) || holdsExactly(tag) != earlier.holdsExactly(tag)) {
                action.accept(tag);
            }
        });
    }

    @SuppressWarnings("ReferenceEquality")
    private static void forEachUnshared(@Nullable Entry a, @Nullable Entry b, Consumer<Tag> action) {
        if (a == b) {
            return;
        }
        if (a != null) {
            action.accept(a.tag);
        }
        if (b != null && (a == null || !a.tag.equals(b.tag))) {
            action.accept(b.tag);
        }
        forEachUnshared(a == null ? null : a.zero, b == null ? null : b.zero, action);
        forEachUnshared(a == null ? null : a.one, b == null ? null : b.one, action);
    }

    TagCounts computeWith(Tag tag, int amount, boolean loose) {
        Entry next = add(root, tag, tag.hashCode(), amount, amount, loose ? amount : 0);
        for (Tag each = tag.parent(); each != null; each = each.parent()) {
            next = add(next, each, each.hashCode(), amount, 0, 0);
        }
        return new TagCounts(table, next, mix + tag.hashCode() * amount);
    }

    private @Nullable Entry find(Tag tag) {
        Entry entry = root;
        for (int bits = tag.hashCode(); entry != null && !entry.tag.equals(tag); bits <<= 1) {
            entry = bits < 0 ? entry.one : entry.zero;
        }
        return entry;
    }

    private static @Nullable Entry add(@Nullable Entry entry, Tag tag, int bits, int total, int exact, int loose) {
        if (entry == null) {
            return new Entry(tag, total, exact, loose, null, null);
        }
        if (!entry.tag.equals(tag)) {
            return bits < 0
                    ? entry.over(entry.zero, add(entry.one, tag, bits << 1, total, exact, loose))
                    : entry.over(add(entry.zero, tag, bits << 1, total, exact, loose), entry.one);
        }
        return entry.total + total == 0
                ? withoutTop(entry)
                : new Entry(
                        entry.tag,
                        entry.total + total,
                        entry.exact + exact,
                        entry.loose + loose,
                        entry.zero,
                        entry.one);
    }

    /** Any entry below shares the path to this place, so a child can move up into it. */
    private static @Nullable Entry withoutTop(Entry top) {
        if (top.zero != null) {
            return top.zero.over(withoutTop(top.zero), top.one);
        }
        return top.one == null ? null : top.one.over(null, withoutTop(top.one));
    }

    private List<Tag> list(Predicate<Entry> which) {
        if (root == null) {
            return List.of();
        }
        List<Tag> tags = new ArrayList<>();
        collect(root, which, tags);
        tags.sort(Comparator.comparing(Tag::name));
        return List.copyOf(tags);
    }

    private static void collect(@Nullable Entry entry, Predicate<Entry> which, List<Tag> tags) {
        if (entry != null) {
            if (which.test(entry)) {
                tags.add(entry.tag);
            }
            collect(entry.zero, which, tags);
            collect(entry.one, which, tags);
        }
    }
}
