package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.Op;
import dev.cantrip.tag.TagQuery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The modifiers that count in one attribute, kept so that adding one, removing one and reading the result each take
 * logarithmic time. It hands a {@link Formula} a short list that stands for them all: the modifiers themselves where one op
 * has few in one channel, and else their subtotal. That list depends only on what is held, never on what came and went.
 */
public final class Totals {
    /** Up to this many modifiers of one op in one channel are combined one by one, oldest first. */
    public static final int FEW = 32;

    /** A modifier. No two that are held together have the same age and position. */
    public record Entry(Term term, long age, int position) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return age != other.age ? Long.compare(age, other.age) : Integer.compare(position, other.position);
        }
    }

    /** By channel and op, then by {@code against}. Both are sorted, since the order of adding shows in the rounding. */
    private final Map<Integer, Map<String, MagnitudeTree>> groups = new TreeMap<>();

    public void add(Entry entry) {
        Term term = entry.term;
        groups.computeIfAbsent(Formula.group(term.op(), term.channel()), key -> new TreeMap<>())
                .compute(key(term.against()), (key, tree) -> MagnitudeTree.add(tree, entry));
    }

    public void remove(Entry entry) {
        Term term = entry.term;
        Objects.requireNonNull(groups.get(Formula.group(term.op(), term.channel())))
                .computeIfPresent(key(term.against()), (key, tree) -> tree.remove(entry));
    }

    private static String key(@Nullable TagQuery against) {
        return against == null ? "" : against.key();
    }

    /**
     * Gives a formula that has just been started those that count.
     *
     * @param counts may look only at a term's channel and its {@code against}
     */
    public void addTo(Formula formula, Predicate<Term> counts) {
        List<Entry> single = new ArrayList<>();
        List<MagnitudeTree> trees = new ArrayList<>();
        for (Map<String, MagnitudeTree> group : groups.values()) {
            int count = 0;
            trees.clear();
            for (MagnitudeTree tree : group.values()) {
                if (counts.test(tree.oldest.term)) {
                    trees.add(tree);
                    count += tree.count;
                }
            }
            if (count <= FEW) {
                trees.forEach(tree -> tree.forEachEntry(single::add));
            } else {
                condense(trees, formula, single);
            }
        }
        Collections.sort(single);
        single.forEach(entry -> formula.add(entry.term));
    }

    /** Adds the subtotal of one op in one channel, and picks those of its modifiers that must compete with others. */
    private static void condense(List<MagnitudeTree> trees, Formula formula, List<Entry> single) {
        Term sample = trees.get(0).oldest.term;
        Op op = sample.op();
        List<MagnitudeTree> counting = trees;
        if (formula.isMostNegative()) {
            List<MagnitudeTree> harmless = new ArrayList<>();
            for (MagnitudeTree tree : trees) {
                tree.forEachPassing(magnitude -> !(formula.changeAlone(op, magnitude) < 0), harmless::add);
            }
            counting = harmless;
            pickStrongest(trees, op, formula, single);
        }
        if (op == Op.OVERRIDE) {
            counting.stream().map(tree -> tree.newest).max(Entry::compareTo).ifPresent(single::add);
            return;
        }
        Subtotal subtotal = Subtotal.none(op);
        for (MagnitudeTree tree : counting) {
            subtotal = subtotal.with(tree.subtotal);
        }
        formula.addSubtotal(op, sample.channel(), subtotal.magnitude());
    }

    /** The oldest of those that lower the base the most, if any lowers it. */
    private static void pickStrongest(List<MagnitudeTree> trees, Op op, Formula formula, List<Entry> single) {
        List<MagnitudeTree> lowering = new ArrayList<>();
        trees.forEach(tree -> tree.forEachPassing(magnitude -> formula.changeAlone(op, magnitude) < 0, lowering::add));
        double most = lowering.stream()
                .mapToDouble(
                        tree -> Math.min(formula.changeAlone(op, tree.lowest), formula.changeAlone(op, tree.highest)))
                .min()
                .orElse(0);
        List<Entry> tied = new ArrayList<>();
        for (MagnitudeTree tree : lowering) {
            tree.forEachPassing(magnitude -> formula.changeAlone(op, magnitude) == most, same -> tied.add(same.oldest));
        }
        if (!tied.isEmpty()) {
            single.add(Collections.min(tied));
        }
    }
}
