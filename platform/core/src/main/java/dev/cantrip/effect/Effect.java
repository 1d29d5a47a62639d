package dev.cantrip.effect;

import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Params;
import dev.cantrip.world.References;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    // The options that each application reads are kept in fields. Any other can be read with get().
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
    final @Nullable Consumer<EffectStep> start;
    final @Nullable Consumer<EffectStep> end;
    final boolean partialTick;
    final @Nullable Tag clock;
    final List<Adjustment> adjusts;
    final @Nullable Exclusive exclusive;

    Effect(EffectBuilder builder) {
        super(builder);
        nameHash = name().hashCode();
        duration = options().orNull(EffectOptions.DURATION);
        period = options().orNull(EffectOptions.PERIOD);
        executeOnApply = get(EffectOptions.EXECUTE_ON_APPLY);
        resume = get(EffectOptions.RESUME);
        modifiers = get(EffectOptions.MODIFIERS);
        executions = get(EffectOptions.EXECUTIONS);
        params = get(EffectOptions.PARAMS);
        tags = get(EffectOptions.TAGS);
        grants = get(EffectOptions.GRANTS);
        abilities = get(EffectOptions.ABILITIES);
        cues = get(EffectOptions.CUES);
        requires = options().orNull(EffectOptions.REQUIRES);
        guards = List.copyOf(get(EffectOptions.GUARD));
        chance = options().orNull(EffectOptions.CHANCE);
        activeWhile = options().orNull(EffectOptions.ACTIVE_WHILE);
        removedWhen = options().orNull(EffectOptions.REMOVED_WHEN);
        removes = options().orNull(EffectOptions.REMOVES);
        immuneTo = options().orNull(EffectOptions.IMMUNE_TO);
        stacking = options().orNull(EffectOptions.STACKING);
        endsWithSource = get(EffectOptions.ENDS_WITH_SOURCE).orElse(null);
        whenApplied = get(EffectOptions.FOLLOW_UPS).applied();
        whenExpired = get(EffectOptions.FOLLOW_UPS).expired();
        whenRemoved = get(EffectOptions.FOLLOW_UPS).removed();
        handlers = get(EffectOptions.ON);
        tick = options().orNull(EffectOptions.TICK);
        negated = options().orNull(EffectOptions.NEGATED);
        start = options().orNull(EffectOptions.START);
        end = options().orNull(EffectOptions.END);
        partialTick = get(EffectOptions.PARTIAL_TICK);
        clock = options().orNull(EffectOptions.CLOCK);
        adjusts = get(EffectOptions.ADJUSTS);
        exclusive = options().orNull(EffectOptions.EXCLUSIVE);
        checkCouldWork();
    }

    public static EffectBuilder named(String name) {
        return new EffectBuilder(name);
    }

    /** A builder that starts with this effect's options, for a {@linkplain Source#patch patch}. */
    public EffectBuilder toBuilder() {
        return named(name()).at(origin()).setAll(options());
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

    /** The tag of the events that it counts in place of seconds. */
    public Optional<Tag> clock() {
        return Optional.ofNullable(clock);
    }

    /** On a clock, a span is a whole number of events. */
    long onClock(long span) {
        return clock == null ? span : Flicks.wholeSeconds(span);
    }

    /** {@code 3s}, or {@code 3 × Turn.End}. */
    String describeSpan(long span) {
        return EntityTimer.describe(span, clock);
    }

    /** The names of the abilities that it grants. */
    public List<String> abilities() {
        return abilities;
    }

    /** The tags that its target has while it is active. */
    public List<Tag> grants() {
        return grants;
    }

    @Override
    public Map<String, String> describe() {
        Map<String, String> words = new LinkedHashMap<>();
        options()
                .describe(Stream.concat(EffectOptions.ALL.stream(), options().given().stream())
                        .distinct()
                        .toList())
                .forEach((option, text) -> words.putAll(
                        option.equals(EffectOptions.FOLLOW_UPS.name())
                                ? get(EffectOptions.FOLLOW_UPS).describe()
                                : Map.of(option, text)));
        return words;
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
                Stream.of(duration, period, chance, exclusive == null ? null : exclusive.strength())
                        .filter(Objects::nonNull),
                all.map(Modifier::magnitude));
    }

    private void checkCouldWork() {
        if (duration == null) {
            needs(period != null, "period", "duration");
            needs(!grants.isEmpty(), "grants", "duration");
            needs(!abilities.isEmpty(), "abilities", "duration");
            needs(stacking != null, "stacking", "duration");
            needs(activeWhile != null, "activeWhile", "duration");
            needs(immuneTo != null, "immuneTo", "duration");
            needs(endsWithSource != null, "endsWithSource", "duration");
            needs(!handlers.isEmpty(), "on", "duration");
            needs(start != null, "start", "duration");
            needs(end != null, "end", "duration");
            needs(clock != null, "clock", "duration");
            needs(!adjusts.isEmpty(), "adjusts", "duration");
            needs(exclusive != null, "exclusive", "duration");
            needs(!whenExpired.isEmpty(), "followUps.expired", "duration");
            needs(!whenRemoved.isEmpty(), "followUps.removed", "duration");
        }
        if (period == null) {
            needs(duration != null && !executions.isEmpty(), "executions", "period");
            needs(tick != null, "tick", "period");
            needs(partialTick, "partialTick", "period");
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
        if (exclusive != null
                && !Double.isFinite(exclusive.strength().constant().orElse(0))) {
            throw mistake("has a 'strength' that is not a finite number.").about("strength");
        }
        double probability = constant(chance).orElse(0);
        if (probability < 0 || probability > 1) {
            throw mistake("has a 'chance' of " + Numbers.format(probability) + ", but a chance is from 0 to 1.")
                    .about("chance");
        }
    }

    private static OptionalDouble constant(@Nullable Magnitude magnitude) {
        return magnitude == null ? OptionalDouble.empty() : magnitude.constant();
    }

    private void needs(boolean lacking, String option, String needed) {
        if (lacking) {
            throw mistake("has '" + option + "', which would never work without '" + needed + "'.")
                    .about(option.substring(option.indexOf('.') + 1));
        }
    }

    @Override
    protected void references(References references) {
        options().references(references, EffectOptions.CHECKED_FIRST);
        if (isInstant()) {
            references.require(registry -> {
                for (HitReaction reaction : registry.provided(HitReaction.class)) {
                    needs(!get(reaction.option()).isEmpty(), reaction.option().name(), "duration");
                }
            });
        }
        for (Modifier modifier : modifiesCurrent() ? modifiers : List.<Modifier>of()) {
            references.require(registry -> {
                if (registry.declarations(modifier.attribute()).stream().allMatch(AttributeOptions::isMeta)) {
                    throw mistake(
                                    "has a lasting modifier on "
                                            + Names.quote(modifier.attribute().name())
                                            + ", a meta attribute, which only carries executed changes. Give it a 'period', or no 'duration'.")
                            .about("duration", modifier.attribute().name());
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
    public Params defaultParams() {
        return params;
    }
}
