package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.world.AttributeSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attribute's place in a layout, with its bounds and hooks looked up. */
public final class Slot {
    public final int index;
    public final Attribute attribute;
    public final AttributeOptions options;
    /** The sets whose hooks see it, parent first. Empty if none of them has a hook. */
    public final List<AttributeSet> hooked;

    /** Does one of those sets have a hook other than {@code postExecute}? */
    final boolean hookedBefore;
    /** It has no hook and is not meta, so a change to it runs no code. */
    final boolean plain;

    /** The constant bounds. */
    final double lowest;

    final double highest;

    final @Nullable Rounding rounding;

    /** It is neither rounded nor given any bound, so every value stands as it is. */
    final boolean isFree;

    /** Its base keeps its share of the attribute that is its maximum. */
    public final boolean keepsShare;

    /** The slots that have this one as a bound. */
    final ArrayList<Slot> bounds = new ArrayList<>();

    /** Are there any such slots? */
    boolean boundsOthers;

    @Nullable
    public Slot min;

    @Nullable
    public Slot max;

    private final String fullName;

    /** Null if another slot of the layout has the same. */
    private @Nullable String shortName;

    Slot(int index, Attribute attribute, AttributeOptions options, List<AttributeSet> seenBy) {
        this.index = index;
        this.attribute = attribute;
        this.options = options;
        this.hooked = seenBy.stream()
                .filter(set -> set.preExecute != null
                        || set.preBaseChange != null
                        || set.preChange != null
                        || set.postExecute != null)
                .toList();
        this.hookedBefore = hooked.stream()
                .anyMatch(set -> set.preExecute != null || set.preBaseChange != null || set.preChange != null);
        this.plain = hooked.isEmpty() && !options.isMeta();
        this.lowest = options.min();
        this.highest = options.max();
        this.rounding = options.rounding();
        this.isFree = rounding == null
                && options.minAttribute() == null
                && options.maxAttribute() == null
                && lowest == Double.NEGATIVE_INFINITY
                && highest == Double.POSITIVE_INFINITY;
        this.fullName = attribute.name();
        this.keepsShare = options.whenMaxChanges() == WhenMaxChanges.SHARE;
    }

    void allowShortName() {
        shortName = attribute.shortName();
    }

    @SuppressWarnings("ReferenceEquality") // An attribute's name is interned.
    boolean goesBy(Attribute given) {
        return given.name() == fullName || given.name() == shortName;
    }

    /** A value made whole, if this attribute is rounded. */
    public double round(double value) {
        return rounding == null ? value : rounding.apply(value);
    }

    public String name() {
        return attribute.shortName();
    }
}
