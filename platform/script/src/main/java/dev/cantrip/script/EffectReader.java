package dev.cantrip.script;

import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectStep;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Stacking;
import dev.cantrip.script.Arg.Options;
import java.util.List;
import java.util.function.Consumer;

/** Reads the options of {@code effect}. */
final class EffectReader {
    private static final String[] OPTIONS = """
            duration period executeOnApply resume modifiers executions params tags grants abilities cues requires guard
            chance activeWhile removedWhen removes immuneTo stacking endsWithSource followUps on tick negated
            """.split("\\s");

    private final Realm realm;
    private final PartReader parts;
    private final Shape<EffectStep> step;

    EffectReader(Realm realm, Shapes shapes, PartReader parts) {
        this.realm = realm;
        this.parts = parts;
        step = new Shape<EffectStep>("EffectStep", "The handler's argument")
                .property("self", EffectStep::self)
                .property("other", EffectStep::other)
                .property("event", EffectStep::event)
                .property("params", self -> shapes.of(self.params()))
                .property("elapsed", EffectStep::elapsed)
                .property("active", EffectStep::active);
    }

    Effect read(EffectBuilder effect, Arg given) {
        Options options = given.body().options(OPTIONS);
        options.ifPresent("duration", seconds -> effect.duration(parts.magnitude(seconds)));
        options.ifPresent("period", seconds -> effect.period(parts.magnitude(seconds)));
        options.ifTrue("executeOnApply", effect::executeOnApply);
        options.ifPresent("resume", rhythm -> effect.resume(rhythm.choice(Effect.Resume.class)));
        options.ifPresent("modifiers", modifiers -> effect.modifiers(parts.modifiers(modifiers)));
        options.each("executions", entry -> effect.execute(entry(entry)));
        options.ifPresent("params", params -> effect.params(Literals.params(params)));
        options.ifPresent("tags", tags -> effect.tags(Literals.strings(tags)));
        options.ifPresent("grants", tags -> effect.grants(Literals.strings(tags)));
        options.ifPresent("abilities", abilities -> effect.abilities(parts.names(abilities, Ability.KIND)));
        options.ifPresent("cues", tags -> effect.cues(Literals.strings(tags)));
        options.ifPresent("requires", query -> effect.requires(Literals.query(query)));
        options.ifPresent("guard", guards -> parts.conditions(guards).forEach(effect::guard));
        options.ifPresent("chance", chance -> effect.chance(parts.magnitude(chance)));
        options.ifPresent("activeWhile", query -> effect.activeWhile(Literals.query(query)));
        options.ifPresent("removedWhen", query -> effect.removedWhen(Literals.query(query)));
        options.ifPresent("removes", query -> effect.removes(Literals.query(query)));
        options.ifPresent("immuneTo", query -> effect.immuneTo(Literals.query(query)));
        options.ifPresent("stacking", policy -> effect.stacking(stacking(policy)));
        options.ifPresent("endsWithSource", ends -> endsWithSource(effect, ends));
        options.ifPresent("followUps", followUps -> followUps(effect, followUps));
        options.get("on").entries().forEach((event, handler) -> effect.on(event, handler(handler)));
        options.ifPresent("tick", handler -> effect.tick(handler(handler)));
        options.ifPresent("negated", handler -> effect.negated(handler(handler)));
        return effect.build();
    }

    private Consumer<EffectStep> handler(Arg function) {
        return realm.callback(function).taking(step);
    }

    private ExecutionEntry entry(Arg entry) {
        if (!entry.isObject()) {
            return ExecutionEntry.of(realm.nameOf(entry, Execution.KIND));
        }
        Options options = entry.options("execution", "tags", "scoped", "conditional");
        Options scoped = options.get("scoped").options("source", "target");
        ExecutionEntry read = options.has("execution")
                ? ExecutionEntry.of(realm.nameOf(options.get("execution"), Execution.KIND))
                : ExecutionEntry.bare();
        read = options.refine(read, "tags", (so, tags) -> so.tags(Literals.strings(tags)));
        read = scoped.refine(read, "source", (so, modifiers) -> so.scopedSource(parts.modifiers(modifiers)));
        read = scoped.refine(read, "target", (so, modifiers) -> so.scopedTarget(parts.modifiers(modifiers)));
        for (Arg conditional : options.get("conditional").items()) {
            read = conditional(read, conditional);
        }
        return read;
    }

    private ExecutionEntry conditional(ExecutionEntry entry, Arg conditional) {
        if (!conditional.isObject()) {
            return entry.conditional(realm.nameOf(conditional, Effect.KIND));
        }
        Options options = conditional.options("effect", "source");
        return entry.conditional(
                realm.nameOf(options.get("effect"), Effect.KIND),
                options.has("source") ? Literals.query(options.get("source")) : null);
    }

    private Stacking stacking(Arg policy) {
        Options options = policy.options("by", "limit", "duration", "period", "expiry", "overflow");
        Options overflow = options.get("overflow").options("effects", "deny", "clear");
        return new Stacking(
                options.isSecond("by", "target", "source"),
                options.has("limit") ? options.get("limit").integer() : Stacking.UNLIMITED,
                options.has("duration")
                        ? options.get("duration").choice(Stacking.Duration.class)
                        : Stacking.Duration.REFRESH,
                options.isSecond("period", "keep", "reset"),
                options.isSecond("expiry", "all", "one"),
                List.of(parts.names(overflow.get("effects"), Effect.KIND)),
                overflow.get("deny").flag(),
                overflow.get("clear").flag());
    }

    private static void endsWithSource(EffectBuilder effect, Arg ends) {
        if (!ends.isBoolean()) {
            effect.endsWithSource(Literals.query(ends));
        } else if (ends.bool()) {
            effect.endsWithSource();
        }
    }

    private void followUps(EffectBuilder effect, Arg followUps) {
        Options options = followUps.options("applied", "expired", "removed");
        options.ifPresent(
                "applied", effects -> effect.followUps(Effect.FollowUp.APPLIED, parts.names(effects, Effect.KIND)));
        options.ifPresent(
                "expired", effects -> effect.followUps(Effect.FollowUp.EXPIRED, parts.names(effects, Effect.KIND)));
        options.ifPresent(
                "removed", effects -> effect.followUps(Effect.FollowUp.REMOVED, parts.names(effects, Effect.KIND)));
    }
}
