package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;

/** Checks and makes the changes to base values that a hit's modifiers and outputs ask for. */
final class ExecutedChanges {
    private ExecutedChanges() {}

    static void runConstants(Plan.Constant[] constants, SpecDetails spec, Entity source, Entity target, int stacks) {
        try {
            for (Plan.Constant each : constants) {
                checked(target, each.attribute(), each.op(), each.op().scale(each.magnitude(), stacks));
            }
            for (Plan.Constant each : constants) {
                target.attributes()
                        .executeInHit(
                                each.attribute(),
                                each.op(),
                                each.op().scale(each.magnitude(), stacks),
                                source,
                                spec.rule.name(),
                                spec.tags);
            }
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }

    static void runModifiers(Modifier[] modifiers, Computation frame, int stacks, double part) {
        SpecDetails spec = frame.spec();
        Entity target = frame.targetEntity();
        if (frame.magnitudes.length < modifiers.length) {
            frame.magnitudes = new double[modifiers.length];
        }
        for (int i = 0; i < modifiers.length; i++) {
            double magnitude = modifiers[i].op().scale(frame.compute(modifiers[i]), stacks);
            try {
                frame.magnitudes[i] = checked(target, modifiers[i].attribute(), modifiers[i].op(), magnitude);
            } catch (CantripException e) {
                throw spec.failure(e);
            }
        }
        for (int i = 0; i < modifiers.length; i++) {
            Modifier modifier = modifiers[i];
            TagQuery when = modifier.when();
            TagQuery against = modifier.against();
            if ((when == null || when.matches(frame.target))
                    && (against == null || against.matches(frame.source.asOpponent))) {
                change(frame, target, modifier.attribute(), modifier.op(), frame.magnitudes[i], part, spec.tags);
            } else if (frame.trace.isRecording()) {
                frame.trace.add(Step.Kind.MODIFIER, "skipped", "", modifier.toString());
            }
        }
    }

    /** What can be known to be wrong with a change before any is made. */
    static double checked(Entity entity, Attribute attribute, Op op, double magnitude) {
        if (!Double.isFinite(magnitude) || op == Op.DIVIDE) {
            checkMagnitude(attribute, op, magnitude);
        }
        if (entity.exists()) {
            entity.attributes().resolve(attribute);
        }
        return magnitude;
    }

    private static void checkMagnitude(Attribute attribute, Op op, double magnitude) {
        if (!Double.isFinite(magnitude)) {
            Numbers.finite("The magnitude to " + op.word() + " for " + attribute, magnitude);
        }
        if (op == Op.DIVIDE && magnitude == 0) {
            throw new CantripException(attribute + " cannot be divided by zero.");
        }
    }

    static void change(
            Computation frame, Entity entity, Attribute attribute, Op op, double whole, double part, TagSet tags) {
        if (part != 1 && !op.isSum()) {
            return;
        }
        SpecDetails spec = frame.spec();
        double magnitude = whole * part;
        try {
            if (entity.equals(frame.targetEntity())) {
                entity.attributes()
                        .executeInHit(attribute, op, magnitude, frame.sourceEntity(), spec.rule.name(), tags);
            } else {
                entity.attributes().execute(attribute, op, magnitude, frame.sourceEntity(), spec.rule.name(), tags);
            }
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }
}
