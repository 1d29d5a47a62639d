package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs an execution with the modifiers that count only in its own reads. */
final class ScopedModifiers {
    private ScopedModifiers() {}

    static void run(ExecutionEntry options, Execution execution, Computation frame) {
        try {
            Map<Attribute, List<Term>> onSource = terms(options.scopedSource, frame.source, frame);
            frame.target.scoped = terms(options.scopedTarget, frame.target, frame);
            frame.source.scoped = onSource;
            frame.run(execution);
        } finally {
            frame.source.scoped = null;
            frame.target.scoped = null;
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

    private static Attribute resolve(Entity entity, Attribute attribute, SpecDetails spec) {
        try {
            return entity.attributes().resolve(attribute);
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }
}
