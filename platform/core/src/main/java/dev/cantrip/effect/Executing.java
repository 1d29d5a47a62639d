package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.BaseChanges;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
            SpecDetails spec,
            Entity source,
            Entity target,
            List<Capture> captures,
            @Nullable ActiveEffect ticking,
            double part,
            boolean measured) {
        Plan.Constant only = plan.only;
        if (only != null && part == 1) {
            double magnitude = only.op().scale(only.magnitude(), stacksOf(ticking));
            Applied result = changeIfUnnoticed(plan, target, only.attribute(), only.op(), magnitude, measured);
            if (result != null) {
                return result;
            }
        } else if (plan.onlyEntry != null && part == 1) {
            return runOnlyExecution(
                    plan,
                    plan.onlyEntry,
                    system.take(spec, source, target, captures, stacksOf(ticking), 0),
                    ticking,
                    measured);
        }
        return runInFull(plan, spec, source, target, captures, ticking, part, measured);
    }

    private static int stacksOf(@Nullable ActiveEffect ticking) {
        return ticking == null ? 1 : ticking.stacks;
    }

    /** Makes a change that is a whole hit, if it sets off no code and so needs no tally. Otherwise it returns null. */
    private @Nullable Applied changeIfUnnoticed(
            Plan plan, Entity target, Attribute attribute, Op op, double magnitude, boolean measured) {
        Attributes attributes = target.attributes();
        Slot slot = attributes.layout.find(attribute);
        if (slot == null || hits.areHeard() || !target.exists() || !Double.isFinite(magnitude)) {
            return null;
        }
        double before = attributes.current(slot);
        if (!BaseChanges.executeIfUnnoticed(attributes, slot, op, magnitude)) {
            return null;
        }
        return measured
                ? plan.result(
                        slot.attribute, BaseChanges.amount(op, before, magnitude), attributes.current(slot) - before)
                : plan.done;
    }

    /** A hit that is one execution, as most are. It gives the frame back. */
    private Applied runOnlyExecution(
            Plan plan, Plan.Entry entry, Computation frame, @Nullable ActiveEffect ticking, boolean measured) {
        SpecDetails spec = frame.spec();
        Entity source = frame.sourceEntity();
        Entity target = frame.targetEntity();
        Tally tally;
        TagSet tags;
        try {
            runExecution(entry, frame);
            PendingOutput only = frame.outputs.onlyChange();
            Applied result = only == null
                    ? null
                    : changeIfUnnoticed(plan, target, only.attribute, only.op, only.magnitude, measured);
            if (result != null) {
                return result;
            }
            Attributes attributes = target.attributes();
            tally = begin(attributes);
            try {
                tags = frame.outputs.apply(plan.tags, 1);
            } finally {
                end(tally, attributes);
            }
        } finally {
            system.giveBack();
        }
        return report(plan, spec, source, target, tags, tally, ticking != null, measured);
    }

    private Applied runInFull(
            Plan plan,
            SpecDetails spec,
            Entity source,
            Entity target,
            List<Capture> captures,
            @Nullable ActiveEffect ticking,
            double part,
            boolean measured) {
        int stacks = stacksOf(ticking);
        List<ExecutionEntry.Conditional> conditionals = plan.hasConditionals ? new ArrayList<>() : List.of();
        TagSet tags = plan.tags;
        Attributes attributes = target.attributes();
        Tally tally = begin(attributes);
        try {
            if (plan.constantModifiers != null && plan.entries.length == 0 && part == 1) {
                ExecutedChanges.runConstants(plan.constantModifiers, spec, source, target, stacks);
            } else {
                tags = compute(
                        plan, system.take(spec, source, target, captures, stacks, 0), stacks, part, conditionals);
            }
            finish(plan, target, ticking);
        } finally {
            end(tally, attributes);
        }
        Applied result = report(plan, spec, source, target, tags, tally, ticking != null, measured);
        if (plan.hasConditionals) {
            follow(conditionals, spec, source, target);
        }
        return result;
    }

    private Tally begin(Attributes target) {
        Tally tally = depth == 0 ? outermost : outermost.deeper(depth);
        tally.begin(target);
        depth++;
        return tally;
    }

    private void end(Tally tally, Attributes target) {
        depth--;
        tally.end(target);
    }

    private Applied report(
            Plan plan,
            SpecDetails spec,
            Entity source,
            Entity target,
            TagSet tags,
            Tally tally,
            boolean periodic,
            boolean measured) {
        boolean heard = hits.areHeard();
        Applied result = measured || heard ? plan.result(tags, tally.sum(plan.recentResult.measures)) : plan.done;
        if (heard) {
            hits.announce(target, spec, source, result, periodic);
        }
        return result;
    }

    /** Returns the effect's tags with those that its executions added, and adds to the conditional effects that are due. */
    private TagSet compute(
            Plan plan, Computation frame, int stacks, double part, List<ExecutionEntry.Conditional> conditionals) {
        TagSet tags = plan.tags;
        try {
            if (plan.modifiers.length > 0) {
                ExecutedChanges.runModifiers(plan.modifiers, frame, stacks, part);
            }
            for (Plan.Entry entry : plan.entries) {
                if (entry.execution() != null) {
                    runExecution(entry, frame);
                    tags = frame.outputs.apply(tags, part);
                }
                if (entry.conditional() && (entry.execution() == null || frame.outputs.succeeded)) {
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

    private void follow(List<ExecutionEntry.Conditional> conditionals, SpecDetails spec, Entity source, Entity target) {
        for (ExecutionEntry.Conditional conditional : conditionals) {
            TagQuery required = conditional.source();
            if (required == null || required.matches(spec.sourceTags)) {
                system.applying.follow(conditional.effect(), spec, source, target);
            }
        }
    }

    private static void runExecution(Plan.Entry entry, Computation frame) {
        Execution execution = Objects.requireNonNull(entry.execution());
        frame.entry = entry;
        try {
            if (entry.scoped()) {
                ScopedModifiers.run(entry.entry(), execution, frame);
            } else {
                frame.run(execution);
            }
        } finally {
            frame.entry = null;
        }
    }
}
