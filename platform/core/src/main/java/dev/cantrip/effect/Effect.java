package dev.cantrip.effect;

import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Description;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Params;
import dev.cantrip.world.References;
import dev.cantrip.world.Trait;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to an entity. Without a duration it is instant, and executed once. With one it lasts: its modifiers count in
 * current values or, if it has a period, are executed on each tick.
 */
public final class Effect extends Definition implements Trait {
    public static final Kind<Effect> KIND = new Kind<>("effect", "effect", Effect.class);

    /** The period's rhythm after an inhibition. */
    public enum Resume {
        KEEP,
        /** The next tick is a whole period later. */
        RESET,
        /** It ticks at once, and resets. */
        EXECUTE
    }

    /** When a follow-up effect is applied. */
    public enum FollowUp {
        /** After each application that succeeds. */
        APPLIED,
        /** When its duration is over. */
        EXPIRED,
        /** When it ends in any other way. */
        REMOVED
    }

    final int nameHash;
    final @Nullable Magnitude duration;
    final @Nullable Magnitude period;
    final boolean executeOnApply;
    final Resume resume;
    final List<Modifier> modifiers;
    final List<ExecutionEntry> executions;
    final Params params;
    final List<Tag> tags;
    final List<Tag> grants;
    final List<String> abilities;
    final List<Tag> cues;
    final @Nullable TagQuery requires;
    final List<Condition> guards;
    final @Nullable Magnitude chance;
    final @Nullable TagQuery activeWhile;
    final @Nullable TagQuery removedWhen;
    final @Nullable TagQuery removes;
    final @Nullable TagQuery immuneTo;
    final @Nullable Stacking stacking;
    final @Nullable TagQuery endsWithSource;
    final List<String> whenApplied;
    final List<String> whenExpired;
    final List<String> whenRemoved;
    final List<Map.Entry<Tag, Consumer<EffectStep>>> handlers;
    final @Nullable Consumer<EffectStep> tick;
    final @Nullable Consumer<EffectStep> negated;

    Effect(EffectBuilder builder) {
        super(builder);
        nameHash = name().hashCode();
        duration = builder.duration;
        period = builder.period;
        executeOnApply = builder.executeOnApply;
        resume = builder.resume;
        modifiers = List.copyOf(builder.modifiers);
        executions = List.copyOf(builder.executions);
        params = builder.params;
        tags = List.copyOf(builder.tags);
        grants = List.copyOf(builder.grants);
        abilities = List.copyOf(builder.abilities);
        cues = List.copyOf(builder.cues);
        requires = builder.requires;
        guards = List.copyOf(builder.guards);
        chance = builder.chance;
        activeWhile = builder.activeWhile;
        removedWhen = builder.removedWhen;
        removes = builder.removes;
        immuneTo = builder.immuneTo;
        stacking = builder.stacking;
        endsWithSource = builder.endsWithSource;
        whenApplied = List.copyOf(builder.whenApplied);
        whenExpired = List.copyOf(builder.whenExpired);
        whenRemoved = List.copyOf(builder.whenRemoved);
        handlers = List.copyOf(builder.handlers);
        tick = builder.tick;
        negated = builder.negated;
        checkCouldWork();
    }

    public static EffectBuilder named(String name) {
        return new EffectBuilder(name);
    }

    /** Takes the source's tags and snapshots now, for a later application. The options must give a source. */
    public Spec spec(SpecOptions options) {
        Entity source = options.source();
        if (source == null) {
            throw new CantripException("A spec that is made ahead of its application needs a 'source'.");
        }
        return EffectSystem.of(source.world()).plan(name()).spec(source, options);
    }

    public boolean isInstant() {
        return duration == null;
    }

    /** The names of the abilities that it grants. */
    public List<String> abilities() {
        return abilities;
    }

    @Override
    public Map<String, String> describe() {
        return new Description()
                .put("duration", duration)
                .put("period", period)
                .put("executeOnApply", executeOnApply)
                .put("resume", resume == Resume.KEEP ? null : resume)
                .put("modifiers", modifiers)
                .put("executions", executions)
                .put("params", params)
                .put("tags", tags)
                .put("grants", grants)
                .put("abilities", abilities)
                .put("cues", cues)
                .put("requires", requires)
                .put("guard", guards)
                .put("chance", chance)
                .put("activeWhile", activeWhile)
                .put("removedWhen", removedWhen)
                .put("removes", removes)
                .put("immuneTo", immuneTo)
                .put(
                        "stacking",
                        stacking == null
                                ? null
                                : (stacking.perSource() ? "by source" : "by target")
                                        + (stacking.limit() == Stacking.UNLIMITED ? "" : ", up to " + stacking.limit()))
                .put("endsWithSource", EffectBuilder.ONLY_WHEN_DESTROYED.equals(endsWithSource) ? true : endsWithSource)
                .put("followUps.applied", whenApplied)
                .put("followUps.expired", whenExpired)
                .put("followUps.removed", whenRemoved)
                .put("on", handlers.stream().map(Map.Entry::getKey).toList())
                .put("tick", tick != null)
                .put("negated", negated != null)
                .toMap();
    }

    /** Do its modifiers count in current values, rather than being executed? */
    boolean modifiesCurrent() {
        return duration != null && period == null;
    }

    int stackLimit() {
        return stacking == null ? Stacking.UNLIMITED : stacking.limit();
    }

    Stream<Magnitude> magnitudes() {
        Stream<Modifier> all =
                Stream.concat(modifiers.stream(), executions.stream().flatMap(entry -> entry.scoped().stream()));
        return Stream.concat(
                Stream.of(duration, period, chance).filter(Objects::nonNull), all.map(Modifier::magnitude));
    }

    private void checkCouldWork() {
        Map<String, String> options = describe();
        if (duration == null) {
            Stream.of(
                            "period",
                            "grants",
                            "abilities",
                            "stacking",
                            "activeWhile",
                            "immuneTo",
                            "endsWithSource",
                            "on",
                            "followUps.expired",
                            "followUps.removed")
                    .forEach(option -> needs(options.containsKey(option), option, "duration"));
        }
        if (period == null) {
            needs(duration != null && !executions.isEmpty(), "executions", "period");
            needs(tick != null, "tick", "period");
            needs(executeOnApply, "executeOnApply", "period");
        }
        needs(negated != null && immuneTo == null, "negated", "immuneTo");
        needs(
                executions.stream()
                        .anyMatch(entry -> entry.isBare() && !entry.scoped().isEmpty()),
                "scoped",
                "execution");
        needs(
                stacking != null
                        && stacking.limit() == Stacking.UNLIMITED
                        && (stacking.denies() || !stacking.overflow().isEmpty()),
                "overflow",
                "limit");
        try {
            constant(duration).ifPresent(seconds -> Flicks.duration("'duration'", seconds));
            constant(period).ifPresent(seconds -> Flicks.span("'period'", seconds));
        } catch (CantripException e) {
            throw e.within(toString()).at(origin());
        }
        double probability = constant(chance).orElse(0);
        if (probability < 0 || probability > 1) {
            throw mistake("has a 'chance' of " + Numbers.format(probability) + ", but a chance is from 0 to 1.");
        }
    }

    private static OptionalDouble constant(@Nullable Magnitude magnitude) {
        return magnitude == null ? OptionalDouble.empty() : magnitude.constant();
    }

    private void needs(boolean lacking, String option, String needed) {
        if (lacking) {
            throw mistake("has '" + option + "', which would never work without '" + needed + "'.");
        }
    }

    @Override
    protected void references(References references) {
        Stream.of(duration, period, chance)
                .filter(Objects::nonNull)
                .forEach(magnitude -> magnitude.references(references));
        params.names().forEach(references::param);
        modifiers.forEach(modifier -> modifier.references(references));
        executions.forEach(entry -> entry.references(references));
        Stream.of(tags, grants, cues).forEach(references::tags);
        handlers.forEach(handler -> references.tag(handler.getKey()));
        abilities.forEach(ability -> references.rule(Grants.ABILITY, ability));
        guards.forEach(guard -> guard.references(references));
        Stream.of(requires, activeWhile, removedWhen, removes, immuneTo, endsWithSource)
                .forEach(references::query);
        Stream.of(whenApplied, whenExpired, whenRemoved)
                .flatMap(List::stream)
                .forEach(effect -> references.laterRule(KIND, effect));
        if (stacking != null) {
            stacking.overflow().forEach(effect -> references.rule(KIND, effect));
        }
        for (Modifier modifier : modifiesCurrent() ? modifiers : List.<Modifier>of()) {
            references.require(registry -> {
                if (registry.declarations(modifier.attribute()).stream().allMatch(AttributeOptions::isMeta)) {
                    throw mistake(
                            "has a lasting modifier on "
                                    + Names.quote(modifier.attribute().name())
                                    + ", a meta attribute, which only carries executed changes. Give it a 'period', or no 'duration'.");
                }
            });
        }
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.registry().get(KIND, name());
        blueprint.then(entity -> Effects.of(entity).apply(name()));
    }

    /** The defaults for the caller's params. */
    @Internal
    public Params defaultParams() {
        return params;
    }
}
