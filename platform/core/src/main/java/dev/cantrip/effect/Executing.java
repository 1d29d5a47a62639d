package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.BaseChanges;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Executes an effect, once or on a tick: its modifiers, its executions, its handler, its cues and its conditional effects. */
final class Executing {
    private final EffectSystem system;
    private final Hits hits;
    private final Tally outermost = new Tally();

    /** How many hits are in progress, one inside another. */
    private int depth;

    Executing(EffectSystem system, World world) {
        this.system = system;
        this.hits = new Hits(system, world);
    }

    /**
     * Makes one hit. A failure is thrown, and skips the rest.
     *
     * @param part of a period, for a partial tick; otherwise 1
     * @param measured whether the caller needs the result's amounts and changes
     */
    Applied run(
            Plan plan,
            Spec spec,
            Entity target,
            List<Capture> captures,
            @Nullable ActiveEffect ticking,
            double part,
            boolean measured) {
        int stacks = ticking == null ? 1 : ticking.stacks;
        Plan.Constant only = plan.only;
        if (only != null && part == 1 && !hits.areHeard()) {
            Attributes attributes = target.attributes();
            Slot slot = attributes.layout.find(only.attribute());
            double before = slot == null ? 0 : attributes.current(slot);
            double magnitude = only.op().scale(only.magnitude(), stacks);
            if (slot != null
                    && Double.isFinite(magnitude)
                    && target.exists()
                    && BaseChanges.executeIfUnnoticed(attributes, slot, only.op(), magnitude)) {
                // No other code has run, so this change is the whole hit, and needs no tally.
                return measured
                        ? plan.result(
                                slot.attribute,
                                BaseChanges.amount(only.op(), before, magnitude),
                                attributes.current(slot) - before)
                        : plan.done;
            }
        }
        return runTallied(plan, spec, target, captures, ticking, part, measured);
    }

    private Applied runTallied(
            Plan plan,
            Spec spec,
            Entity target,
            List<Capture> captures,
            @Nullable ActiveEffect ticking,
            double part,
            boolean measured) {
        int stacks = ticking == null ? 1 : ticking.stacks;
        List<ExecutionEntry.Conditional> conditionals = plan.hasConditionals ? new ArrayList<>() : List.of();
        TagSet tags = plan.tags;
        Tally tally = outermost;
        for (int i = 0; i < depth; i++) {
            tally = tally.deeper();
        }
        Attributes attributes = target.attributes();
        tally.begin(attributes);
        depth++;
        try {
            if (plan.constantModifiers != null && plan.entries.length == 0 && part == 1) {
                runConstants(plan.constantModifiers, spec, target, stacks);
            } else {
                tags = compute(plan, system.take(spec, target, captures, stacks, 0), stacks, part, conditionals);
            }
            finish(plan, target, ticking);
        } finally {
            depth--;
            tally.end(attributes);
        }
        boolean heard = hits.areHeard();
        Applied result = measured || heard ? plan.result(tags, tally.sum(plan.recentResult.measures)) : plan.done;
        if (heard) {
            hits.announce(target, spec, result, ticking != null);
        }
        if (plan.hasConditionals) {
            follow(conditionals, spec, target);
        }
        return result;
    }

    /** Returns the effect's tags with those that its executions added, and adds to the conditional effects that are due. */
    private TagSet compute(
            Plan plan, Computation frame, int stacks, double part, List<ExecutionEntry.Conditional> conditionals) {
        TagSet tags = plan.tags;
        frame.part = part;
        try {
            if (plan.modifiers.length > 0) {
                runModifiers(plan.modifiers, frame, stacks);
            }
            for (Plan.Entry entry : plan.entries) {
                Execution execution = entry.execution();
                if (execution != null) {
                    runExecution(entry, execution, frame);
                    tags = tags.with(frame.outputs.tags);
                    frame.outputs.apply(tags);
                }
                if (entry.conditional() && (execution == null || frame.outputs.succeeded)) {
                    conditionals.addAll(entry.entry().conditionals);
                }
            }
        } finally {
            system.giveBack();
        }
        return tags;
    }

    private static void finish(Plan plan, Entity target, @Nullable ActiveEffect ticking) {
        if (ticking != null && plan.effect.tick != null && target.exists()) {
            ticking.handle("tick", plan.effect.tick, ticking.source(), null, ticking.params());
        }
        if (plan.hasCues) {
            target.tagState().cue(plan.cues, CueEvent.Change.EXECUTED);
        }
    }

    private void follow(List<ExecutionEntry.Conditional> conditionals, Spec spec, Entity target) {
        for (ExecutionEntry.Conditional conditional : conditionals) {
            TagQuery required = conditional.source();
            if (required == null || required.matches(spec.sourceTags)) {
                system.applying.follow(conditional.effect(), spec, target);
            }
        }
    }

    private static void runConstants(Plan.Constant[] constants, Spec spec, Entity target, int stacks) {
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
                                spec.source,
                                spec.effect(),
                                spec.tags);
            }
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }

    private static void runModifiers(Modifier[] modifiers, Computation frame, int stacks) {
        Spec spec = frame.spec();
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
                change(frame, target, modifier.attribute(), modifier.op(), frame.magnitudes[i], spec.tags);
            } else if (frame.trace.isRecording()) {
                frame.trace.add(Step.Kind.MODIFIER, "skipped", "", modifier.toString());
            }
        }
    }

    private static void runExecution(Plan.Entry entry, Execution execution, Computation frame) {
        ExecutionEntry options = entry.entry();
        boolean scoped = entry.scoped();
        frame.entry = entry;
        try {
            if (scoped) {
                Map<Attribute, List<Term>> onSource = terms(options.scopedSource, frame.source, frame);
                frame.target.scoped = terms(options.scopedTarget, frame.target, frame);
                frame.source.scoped = onSource;
            }
            frame.run(execution);
        } finally {
            frame.entry = null;
            if (scoped) {
                frame.source.scoped = null;
                frame.target.scoped = null;
            }
        }
    }

    private static Map<Attribute, List<Term>> terms(List<Modifier> modifiers, CapturingView party, Computation frame) {
        Map<Attribute, List<Term>> terms = new LinkedHashMap<>();
        for (Modifier modifier : modifiers) {
            Attribute attribute = resolve(party.bound(), modifier.attribute(), frame.spec());
            TagQuery when = modifier.when();
            if (when == null || when.matches(party)) {
                terms.computeIfAbsent(attribute, key -> new ArrayList<>())
                        .add(new Term(
                                modifier.op(),
                                modifier.channel(),
                                frame.compute(modifier),
                                modifier.against(),
                                "scoped"));
            }
        }
        return terms;
    }

    static Attribute resolve(Entity entity, Attribute attribute, Spec spec) {
        try {
            return entity.attributes().resolve(attribute);
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }

    /** What can be known to be wrong with a change before any is made. */
    static double checked(Entity entity, Attribute attribute, Op op, double magnitude) {
        checkMagnitude(attribute, op, magnitude);
        if (entity.exists()) {
            entity.attributes().resolve(attribute);
        }
        return magnitude;
    }

    private static double checkMagnitude(Attribute attribute, Op op, double magnitude) {
        if (!Double.isFinite(magnitude)) {
            Numbers.finite("The magnitude to " + op.word() + " for " + attribute, magnitude);
        }
        if (op == Op.DIVIDE && magnitude == 0) {
            throw new CantripException(attribute + " cannot be divided by zero.");
        }
        return magnitude;
    }

    static void change(Computation frame, Entity entity, Attribute attribute, Op op, double whole, TagSet tags) {
        if (frame.part != 1 && !op.isSum()) {
            return;
        }
        Spec spec = frame.spec();
        double magnitude = whole * frame.part;
        try {
            if (entity.equals(frame.targetEntity())) {
                entity.attributes().executeInHit(attribute, op, magnitude, spec.source, spec.effect(), tags);
            } else {
                entity.attributes().execute(attribute, op, magnitude, spec.source, spec.effect(), tags);
            }
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }
}
