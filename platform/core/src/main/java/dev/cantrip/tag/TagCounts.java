package dev.cantrip.tag;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How often an entity holds each tag. Ancestors have entries of their own, so a test is one binary search in a small
 * array sorted by hash, whose size does not depend on how many tags the game declares.
 */
public final class TagCounts implements TagHolder {
    private static final int HASH = 0;
    private static final int TOTAL = 1;
    private static final int EXACT = 2;
    private static final int LOOSE = 3;
    private static final int WIDTH = 4;
    private static final Tag[] NO_TAGS = {};
    private static final int[] NO_COUNTS = {};

    private final TagTable table;
    private Tag[] tags = NO_TAGS;
    private int[] counts = NO_COUNTS;
    private int size;
    private @Nullable TagCounts copy;

    public TagCounts(TagTable table) {
        this.table = table;
    }

    /** With descendants. */
    public int count(Tag tag) {
        return column(tag, TOTAL);
    }

    public int exactCount(Tag tag) {
        return column(tag, EXACT);
    }

    /** How often that very tag was added by hand, rather than granted by a rule. */
    public int looseCount(Tag tag) {
        return column(tag, LOOSE);
    }

    @Override
    public boolean holds(Tag tag) {
        return find(tag) >= 0;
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
        return all().stream().filter(this::holdsExactly).toList();
    }

    /** The tags held, ancestors included, by name. */
    public List<Tag> all() {
        return size == 0
                ? List.of()
                : Arrays.stream(tags, 0, size)
                        .sorted(Comparator.comparing(Tag::name))
                        .toList();
    }

    /**
     * Counts a tag up or down.
     *
     * @return how many tags, from this one up through its ancestors, left or reached zero
     */
    public int add(Tag tag, int amount, boolean loose) {
        copy = null;
        int crossed = 0;
        int own = amount;
        for (Tag each = tag; each != null; each = each.parent()) {
            int index = find(each);
            if (index < 0) {
                index = insert(~index, each);
                crossed++;
            }
            int row = index * WIDTH;
            counts[row + TOTAL] += amount;
            counts[row + EXACT] += own;
            counts[row + LOOSE] += loose ? own : 0;
            own = 0;
            if (counts[row + TOTAL] == 0) {
                size--;
                System.arraycopy(tags, index + 1, tags, index, size - index);
                System.arraycopy(counts, row + WIDTH, counts, row, (size - index) * WIDTH);
                crossed++;
            }
        }
        return crossed;
    }

    /** The counts as they stand, which the caller must not change. Shared until they next change. */
    public TagCounts frozen() {
        if (copy == null) {
            copy = new TagCounts(table);
            copy.tags = Arrays.copyOf(tags, size);
            copy.counts = Arrays.copyOf(counts, size * WIDTH);
            copy.size = size;
            copy.copy = copy;
        }
        return copy;
    }

    private int insert(int index, Tag tag) {
        if (size == tags.length) {
            tags = Arrays.copyOf(tags, Math.max(4, size * 2));
            counts = Arrays.copyOf(counts, tags.length * WIDTH);
        }
        int row = index * WIDTH;
        System.arraycopy(tags, index, tags, index + 1, size - index);
        System.arraycopy(counts, row, counts, row + WIDTH, (size - index) * WIDTH);
        Arrays.fill(counts, row, row + WIDTH, 0);
        tags[index] = tag;
        counts[row + HASH] = tag.hashCode();
        size++;
        return index;
    }

    private int column(Tag tag, int column) {
        int index = find(tag);
        return index < 0 ? 0 : counts[index * WIDTH + column];
    }

    /** Its index, or the complement of where it would go. */
    private int find(Tag tag) {
        int hash = tag.hashCode();
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (counts[middle * WIDTH + HASH] < hash) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        for (; low < size && counts[low * WIDTH + HASH] == hash; low++) {
            if (tags[low].equals(tag)) {
                return low;
            }
        }
        return ~low;
    }
}
