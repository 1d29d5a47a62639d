package dev.cantrip.tag;

import org.jspecify.annotations.Nullable;

/**
 * Remembers what recent changes to {@link TagCounts} came to, and the way back. A game repeats a few changes endlessly, as
 * a stun comes and goes, so most allocate nothing. Forgetting one only costs working it out again.
 */
final class RecentCounts {
    private static final int BITS = 9;

    private record Step(TagCounts from, Tag tag, int amount, boolean loose, TagCounts to) {}

    private final @Nullable Step[] steps = new Step[1 << BITS];

    @SuppressWarnings("ReferenceEquality") // Equal tags may be spelt differently.
    TagCounts after(TagCounts from, Tag tag, int amount, boolean loose) {
        Step step = steps[place(from, tag, amount)];
        if (step != null && step.from == from && step.tag == tag && step.amount == amount && step.loose == loose) {
            return step.to;
        }
        TagCounts to = from.computeWith(tag, amount, loose);
        steps[place(to, tag, -amount)] = new Step(to, tag, -amount, loose, from);
        steps[place(from, tag, amount)] = new Step(from, tag, amount, loose, to);
        return to;
    }

    private static int place(TagCounts from, Tag tag, int amount) {
        return ((from.mix * 31 + tag.hashCode() + amount) * 0x9E3779B9) >>> (Integer.SIZE - BITS);
    }
}
