package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.World;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Attaches and updates an active effect's lasting modifiers. */
final class EffectModifiers {
    private EffectModifiers() {}

    /** Attaches its modifiers, withdrawn and with no magnitude yet. */
    static void attach(ActiveEffect active, Attribute[] attributes) {
        active.firstModifier = null;
        attach(active, attributes, null);
    }

    /** Attaches those that come after that one. */
    private static void attach(ActiveEffect active, Attribute[] attributes, @Nullable EffectModifier after) {
        EffectModifier last = after;
        for (int i = after == null ? 0 : after.position() + 1; i < attributes.length; i++) {
            var added = new EffectModifier(active, attributes[i], i);
            link(active, last, added);
            last = added;
        }
    }

    private static void link(ActiveEffect active, @Nullable EffectModifier earlier, @Nullable EffectModifier next) {
        if (earlier == null) {
            active.firstModifier = next;
        } else {
            earlier.next = next;
        }
    }

    /** In the order of their positions. */
    static List<EffectModifier> of(ActiveEffect active) {
        List<EffectModifier> all = new ArrayList<>(active.plan.shapes.length);
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            all.add(each);
        }
        return all;
    }

    /** Takes the same effect with other additions. The modifiers that those bring are withdrawn, and have no magnitude yet. */
    static void replacePlan(ActiveEffect active, Plan next) {
        EffectModifier lastOwn = null;
        for (EffectModifier each : of(active)) {
            if (each.position() < active.plan.effect.modifiers.size()) {
                lastOwn = each;
            } else {
                each.detach();
            }
        }
        link(active, lastOwn, null);
        active.plan = next;
        // A client's own entities have no modifiers attached.
        if (active.owner.entity.world().isAuthority()) {
            attach(active, next.attributes, lastOwn);
        }
    }

    /**
     * A save need not say which subsystems a magnitude read, so those that name none are tried, with no trace left. One that
     * turns out to read a subsystem is computed anew.
     */
    static void findSubsystemReads(ActiveEffect active) {
        World world = active.owner.entity.world();
        if (!world.parts().hasAnyAdded()) {
            return;
        }
        for (EffectModifier modifier : of(active)) {
            if (modifier.reads().stream().noneMatch(Read::isOfSubsystem)) {
                Set<Read> reads = new HashSet<>();
                try {
                    world.random().withoutDrawing(() -> modifier.compute(reads));
                } catch (CantripException e) {
                    // What it read before it failed is enough, and its stored value stands.
                }
                if (reads.stream().anyMatch(Read::isOfSubsystem)) {
                    modifier.invalidate();
                }
            }
        }
        world.settle();
    }

    static void update(ActiveEffect active) {
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            each.update(each.magnitude(), active.stacks, active.is(Status.MODIFIERS_GIVEN));
        }
    }
}
