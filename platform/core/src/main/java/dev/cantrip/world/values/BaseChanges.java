package dev.cantrip.world.values;

import dev.cantrip.attribute.Op;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tagged;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Executed;
import dev.cantrip.world.World;

/** The steps of one change to a base value, which finish before the next change starts. */
public final class BaseChanges {
    private BaseChanges() {}

    /** Returns how far it asked the base to move. */
    static double execute(
            Attributes attributes, Slot slot, Op op, double given, Entity source, String effect, Tagged tags) {
        if (!slot.plain) {
            return executeWithHooks(attributes, slot, op, given, source, effect, tags);
        }
        double base = attributes.base(slot);
        if (!executeIfUnnoticed(attributes, slot, op, given)) {
            store(attributes, slot, op, given);
        }
        return amount(op, base, given);
    }

    /** Makes the change only if no hook sees it, nothing follows from it and nobody is told. Returns whether it did. */
    public static boolean executeIfUnnoticed(Attributes attributes, Slot slot, Op op, double magnitude) {
        World world = attributes.entity.world();
        double wanted = op.apply(attributes.base(slot), magnitude);
        boolean unnoticed = slot.plain
                && attributes.cellIfAny(slot) == null
                && !slot.boundsOthers
                && !attributes.spawning
                && !world.trace().isRecording()
                && !world.recomputation().events.isHeard()
                && Double.isFinite(wanted);
        if (unnoticed) {
            attributes.setBoth(slot, attributes.bound(slot, wanted));
        }
        return unnoticed;
    }

    /** A sum's is its magnitude, free of the rounding that adding and taking away the base would bring. */
    public static double amount(Op op, double base, double magnitude) {
        double amount = op.isSum() ? op.apply(0, magnitude) : op.apply(base, magnitude) - base;
        return Double.isFinite(amount) ? amount + 0.0 : 0;
    }

    private static double executeWithHooks(
            Attributes attributes, Slot slot, Op op, double given, Entity source, String effect, Tagged tags) {
        Entity entity = attributes.entity;
        double base = attributes.base(slot);
        double current = attributes.current(slot);
        if (slot.options.isMeta()) {
            attributes.setBase(slot, 0);
            attributes.setCurrent(slot, 0);
        }
        double magnitude = slot.hookedBefore
                ? Hooks.preExecute(slot, new Executed(entity, source, effect, slot.name(), op, given, tags))
                : given;
        double amount = amount(op, attributes.base(slot), magnitude);
        if (!Double.isNaN(magnitude) && store(attributes, slot, op, magnitude)) {
            Hooks.postExecute(slot, new Executed(entity, source, effect, slot.name(), op, magnitude, tags));
        }
        // A listener may have added or removed a set meanwhile.
        Slot meta = slot.options.isMeta() ? attributes.layout.find(slot.attribute) : null;
        if (meta != null) {
            attributes.setBase(meta, base);
            attributes.setCurrent(meta, current);
            tellDependents(attributes, meta);
        }
        return amount;
    }

    /** A write of the base, which an explanation shows as the difference that it asked for. */
    public static void write(Attributes attributes, Slot slot, double value) {
        store(attributes, slot, value, Op.ADD, value - attributes.base(slot));
    }

    private static boolean store(Attributes attributes, Slot slot, Op op, double magnitude) {
        return store(attributes, slot, op.apply(attributes.base(slot), magnitude), op, magnitude);
    }

    /** Returns false if the change was dropped. The op and the magnitude only say how the new base came about. */
    private static boolean store(Attributes attributes, Slot slot, double wanted, Op op, double magnitude) {
        World world = attributes.entity.world();
        if (!Double.isFinite(wanted)) {
            world.callStack().fail(overflow(attributes, slot, op, magnitude));
            return false;
        }
        double from = attributes.base(slot);
        double to = slot.hookedBefore ? Hooks.preBaseChange(attributes.entity, slot, from, wanted) : wanted;
        if (Double.isNaN(to)) {
            return false;
        }
        attributes.changeBase(slot, attributes.fitBase(slot, to), "");
        if (world.trace().isRecording()) {
            explain(attributes, slot, op, magnitude, from);
        }
        if (attributes.cellIfAny(slot) != null || slot.boundsOthers) {
            world.recomputation().baseChanged(attributes.cell(slot));
            world.settle();
            return true;
        }
        double before = attributes.current(slot);
        double now =
                !slot.hookedBefore && !attributes.spawning ? attributes.base(slot) : attributes.recompute(slot, true);
        attributes.setCurrent(slot, now);
        if (world.recomputation().events.isHeard() && now != before) {
            world.recomputation().events.emit(world.callStack().changed(attributes.entity, slot.name(), before, now));
        }
        return true;
    }

    private static void explain(Attributes attributes, Slot slot, Op op, double magnitude, double from) {
        String change = Numbers.change(from, attributes.base(slot));
        attributes
                .entity
                .world()
                .trace()
                .add(Step.Kind.CHANGE, attributes.label(slot.attribute), op.describe(magnitude), change);
    }

    private static void tellDependents(Attributes attributes, Slot slot) {
        Cell cell = attributes.cellIfAny(slot);
        if (cell != null && cell.hasDependents()) {
            Recomputation recomputation = attributes.recomputation();
            cell.forEachReader(Read.BASE, recomputation::root);
            cell.forEachDependent(recomputation::root);
            recomputation.settle();
        }
    }

    private static CantripException overflow(Attributes attributes, Slot slot, Op op, double magnitude) {
        String cause = attributes.entity.world().callStack().cause();
        return new CantripException(Names.quote(cause) + " failed: " + attributes.label(slot.attribute) + " "
                + Numbers.format(attributes.base(slot)) + " " + op.describe(magnitude) + " is "
                + Numbers.format(op.apply(attributes.base(slot), magnitude)) + ", not a finite number.");
    }
}
