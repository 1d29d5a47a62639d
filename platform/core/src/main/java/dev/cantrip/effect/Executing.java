package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Capture;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Term;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Executes an effect, once or on a tick: its modifiers, its executions, its handler, its cues and its conditional effects. */
final class Executing {
    private final EffectSystem system;

    Executing(EffectSystem system) {
        this.system = system;
    }

    /** Returns the effect's tags with those that its executions added. A failure is thrown, and skips the rest. */
    TagSet run(Plan plan, Spec spec, Entity target, List<Capture> captures, @Nullable ActiveEffect ticking) {
        int stacks = ticking == null ? 1 : ticking.stacks;
        TagSet tags = plan.tags;
        List<ExecutionEntry.Conditional> conditionals = List.of();
        Frame frame = system.take(spec, target, captures, stacks, 0);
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
                if (!entry.entry().conditionals.isEmpty() && (execution == null || frame.outputs.succeeded)) {
                    conditionals = Stream.concat(conditionals.stream(), entry.entry().conditionals.stream())
                            .toList();
                }
            }
        } finally {
            system.giveBack();
        }
        if (ticking != null && plan.effect.tick != null && target.exists()) {
            ticking.handle("tick", plan.effect.tick, ticking.source(), null, ticking.params());
        }
        target.tags().cue(plan.cues, CueEvent.Change.EXECUTED);
        for (int i = 0; i < conditionals.size(); i++) {
            TagQuery required = conditionals.get(i).source();
            if (required == null || required.matches(spec.sourceTags)) {
                system.applying.follow(conditionals.get(i).effect(), spec, target);
            }
        }
        return tags;
    }

    private static void runModifiers(Modifier[] modifiers, Frame frame, int stacks) {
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
                change(target, modifier.attribute(), modifier.op(), frame.magnitudes[i], spec, spec.tags);
            } else if (frame.trace.isRecording()) {
                frame.trace.add(Step.Kind.MODIFIER, "skipped", "", modifier.toString());
            }
        }
    }

    private static void runExecution(Plan.Entry entry, Execution execution, Frame frame) {
        ExecutionEntry options = entry.entry();
        boolean scoped = !options.scopedSource.isEmpty() || !options.scopedTarget.isEmpty();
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
                frame.source.scoped = Map.of();
                frame.target.scoped = Map.of();
            }
        }
    }

    private static Map<Attribute, List<Term>> terms(List<Modifier> modifiers, Party party, Frame frame) {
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
        if (!Double.isFinite(magnitude)) {
            Numbers.finite("The magnitude to " + op.word() + " for " + attribute, magnitude);
        }
        if (op == Op.DIVIDE && magnitude == 0) {
            throw new CantripException(attribute + " cannot be divided by zero.");
        }
        if (entity.exists()) {
            entity.attributes().resolve(attribute);
        }
        return magnitude;
    }

    static void change(Entity entity, Attribute attribute, Op op, double magnitude, Spec spec, TagSet tags) {
        try {
            entity.attributes().execute(attribute, op, magnitude, spec.source, spec.effect(), tags);
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }
}
