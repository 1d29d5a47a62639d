package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lists an attribute's base and its lasting modifiers, with what keeps any from counting. */
public final class AttributeExplanation {
    private AttributeExplanation() {}

    /** It works in the world's one {@link Formula}, which no other thread may be using. */
    public static Step of(Entity entity, Attribute attribute) {
        Attributes attributes = entity.attributes();
        Slot slot = attributes.knownSlot(attribute);
        List<Step> lines = new ArrayList<>();
        lines.add(Step.of(
                Step.Kind.READ,
                "base",
                Numbers.format(attributes.base(slot)),
                slot.options.isMeta() ? "meta: it returns to this after each change" : ""));
        Cell cell = attributes.cellIfAny(slot);
        List<LastingModifier> modifiers = cell == null ? List.of() : cell.modifiers();
        Formula formula = new Formula();
        formula.start(attributes.base(slot), slot.options.isMostNegative());
        modifiers.forEach(modifier -> modifier.addTo(formula, Formula.LAST_CHANNEL, null));
        int index = 0;
        for (LastingModifier modifier : modifiers) {
            boolean inFormula = modifier.counts() && modifier.form.against() == null;
            lines.add(line(modifier, inFormula ? whyIgnored(formula, index++) : whyLeftOut(modifier)));
        }
        double value = formula.result();
        double bounded = attributes.bound(slot, value);
        double current = attributes.current(slot);
        if (!entity.exists()) {
            lines.add(Step.of(Step.Kind.OUTCOME, "destroyed", "", "it reads as it last stood"));
        } else if (bounded != current) {
            String hooks = slot.hooked.stream()
                    .filter(set -> set.preChange != null)
                    .map(set -> set.name() + ".preChange")
                    .collect(Collectors.joining(", "));
            lines.add(Step.of(
                    Step.Kind.HOOK, hooks.isEmpty() ? "last finite value" : hooks, "", Numbers.change(value, current)));
        } else if (bounded != value) {
            lines.addAll(BoundSteps.of(attributes, slot, value, bounded));
        }
        return new Step(
                Step.Kind.CALCULATION,
                attributes.label(slot.attribute),
                Numbers.format(current),
                "",
                List.copyOf(lines));
    }

    private static Step line(LastingModifier modifier, String whyNot) {
        LastingModifier.Form form = modifier.form;
        List<String> notes = new ArrayList<>();
        if (!whyNot.isEmpty()) {
            notes.add("does not count: " + whyNot);
        } else if (form.when() != null) {
            notes.add("while " + form.when());
        }
        if (modifier.stacks() > 1) {
            notes.add(modifier.stacks() + " stacks of " + Numbers.format(modifier.magnitude));
        }
        if (form.channel() > 0) {
            notes.add("channel " + form.channel());
        }
        form.curves().stream()
                .map(Curve::source)
                .filter(source -> !source.isEmpty())
                .forEach(notes::add);
        List<String> followed = modifier.reads().stream()
                .filter(read -> read.kind() != Read.Kind.SETS && !read.key().equals(""))
                .map(AttributeExplanation::describe)
                .distinct()
                .toList();
        if (!followed.isEmpty()) {
            notes.add("follows " + String.join(", ", followed));
        }
        if (modifier.failing) {
            notes.add("its last recomputation failed");
        }
        return Step.of(
                Step.Kind.MODIFIER, form.from(), form.op().describe(modifier.scaled()), String.join("; ", notes));
    }

    private static String describe(Read read) {
        if (read.key() instanceof Attribute attribute) {
            Entity entity = read.entity();
            return entity.attributes().label(attribute)
                    + (entity.hasAttribute(attribute) && read.detail() == Formula.LAST_CHANNEL
                            ? " " + Numbers.format(entity.get(attribute))
                            : "");
        }
        return "the " + read.kind().name().toLowerCase(Locale.ROOT) + " " + read.key();
    }

    private static String whyIgnored(Formula formula, int index) {
        if (formula.isOutweighed(index)) {
            return "only the most negative does (mostNegative)";
        }
        return formula.isOverridden(index) ? "an override wins" : "";
    }

    private static String whyLeftOut(LastingModifier modifier) {
        if (!modifier.isGiven()) {
            return modifier.whyWithdrawn();
        }
        if (!modifier.whenHolds) {
            return "only when " + modifier.form.when();
        }
        return modifier.form.against() != null
                ? "only in calculations against " + modifier.form.against()
                : "it has no value yet";
    }
}
