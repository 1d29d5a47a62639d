package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Params;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Effect}. Options are named as in scripts, and those that take several values add to what is there. */
public final class EffectBuilder extends Definition.Builder<EffectBuilder> {
    /** No tags match it. */
    static final TagQuery ONLY_WHEN_DESTROYED = TagQuery.any();

    @Nullable
    Magnitude duration;

    @Nullable
    Magnitude period;

    boolean executeOnApply;
    Effect.Resume resume = Effect.Resume.KEEP;
    final List<Modifier> modifiers = new ArrayList<>();
    final List<ExecutionEntry> executions = new ArrayList<>();
    Params params = Params.none();
    final Set<Tag> tags = new LinkedHashSet<>();
    final Set<Tag> grants = new LinkedHashSet<>();
    final Set<String> abilities = new LinkedHashSet<>();
    final Set<Tag> cues = new LinkedHashSet<>();

    @Nullable
    TagQuery requires;

    final List<Condition> guards = new ArrayList<>();

    @Nullable
    Magnitude chance;

    @Nullable
    TagQuery activeWhile;

    @Nullable
    TagQuery removedWhen;

    @Nullable
    TagQuery removes;

    @Nullable
    TagQuery immuneTo;

    @Nullable
    Stacking stacking;

    @Nullable
    TagQuery endsWithSource;

    final List<String> whenApplied = new ArrayList<>();
    final List<String> whenExpired = new ArrayList<>();
    final List<String> whenRemoved = new ArrayList<>();
    final List<Map.Entry<Tag, Consumer<EffectStep>>> handlers = new ArrayList<>();

    @Nullable
    Consumer<EffectStep> tick;

    @Nullable
    Consumer<EffectStep> negated;

    EffectBuilder(String name) {
        super(Effect.KIND, name);
    }

    /** In seconds. Infinity lasts until it is removed. */
    public EffectBuilder duration(Magnitude seconds) {
        duration = seconds;
        return this;
    }

    public EffectBuilder duration(double seconds) {
        return duration(Magnitude.of(seconds));
    }

    public EffectBuilder untilRemoved() {
        return duration(Double.POSITIVE_INFINITY);
    }

    /** Ticks fall at one period, two periods and so on, including one due exactly at expiry. */
    public EffectBuilder period(Magnitude seconds) {
        period = seconds;
        return this;
    }

    public EffectBuilder period(double seconds) {
        return period(Magnitude.of(seconds));
    }

    /** Also ticks on application. */
    public EffectBuilder executeOnApply() {
        executeOnApply = true;
        return this;
    }

    public EffectBuilder resume(Effect.Resume rhythm) {
        resume = rhythm;
        return this;
    }

    public EffectBuilder modifiers(Modifier... more) {
        Collections.addAll(modifiers, more);
        return this;
    }

    public EffectBuilder execute(ExecutionEntry entry) {
        executions.add(entry);
        return this;
    }

    public EffectBuilder execute(String execution) {
        return execute(ExecutionEntry.of(execution));
    }

    /** An execution written in place, which explanations show under the effect's name. */
    public EffectBuilder execute(BiConsumer<Inputs, Outputs> code) {
        return execute(ExecutionEntry.inPlace(Execution.named(name()).runs(code)));
    }

    /** Defaults for the caller's params. */
    public EffectBuilder params(Params defaults) {
        params = params.with(defaults);
        return this;
    }

    /** They describe the effect, and are never given to the target. */
    public EffectBuilder tags(String... more) {
        tags.addAll(Tag.all(more));
        return this;
    }

    public EffectBuilder grants(String... more) {
        grants.addAll(Tag.all(more));
        return this;
    }

    /** Granted at the effect's level. */
    public EffectBuilder abilities(String... more) {
        Collections.addAll(abilities, more);
        return this;
    }

    public EffectBuilder cues(String... more) {
        cues.addAll(Tag.all(more));
        return this;
    }

    /** Of the target's tags, at application. */
    public EffectBuilder requires(TagQuery query) {
        requires = query;
        return this;
    }

    public EffectBuilder guard(Condition condition) {
        guards.add(Callbacks.given("A guard", condition));
        return this;
    }

    /** From 0 to 1, rolled on the stream named after the effect once all else has passed. */
    public EffectBuilder chance(Magnitude probability) {
        chance = probability;
        return this;
    }

    public EffectBuilder chance(double probability) {
        return chance(Magnitude.of(probability));
    }

    /** While this fails, the effect is inhibited: it gives nothing and loses its ticks, but still ages. */
    public EffectBuilder activeWhile(TagQuery query) {
        activeWhile = query;
        return this;
    }

    public EffectBuilder removedWhen(TagQuery query) {
        removedWhen = query;
        return this;
    }

    /** Ends the target's other effects whose tags and grants, together, match. */
    public EffectBuilder removes(TagQuery query) {
        removes = query;
        return this;
    }

    /** Refuses effects whose tags and grants, together, match. */
    public EffectBuilder immuneTo(TagQuery query) {
        immuneTo = query;
        return this;
    }

    /** Without it, instances are independent. */
    public EffectBuilder stacking(Stacking policy) {
        stacking = policy;
        return this;
    }

    /** Removed when its source is destroyed. */
    public EffectBuilder endsWithSource() {
        return endsWithSource(ONLY_WHEN_DESTROYED);
    }

    /** Removed when its source is destroyed, or matches. */
    public EffectBuilder endsWithSource(TagQuery query) {
        endsWithSource = query;
        return this;
    }

    /** Effects to apply to the same target, with the same source, level and params. */
    public EffectBuilder followUps(Effect.FollowUp when, String... effects) {
        Collections.addAll(
                switch (when) {
                    case APPLIED -> whenApplied;
                    case EXPIRED -> whenExpired;
                    case REMOVED -> whenRemoved;
                },
                effects);
        return this;
    }

    /** Hears the events sent to its owner that satisfy the tag. */
    public EffectBuilder on(String event, Consumer<EffectStep> handler) {
        handlers.add(Map.entry(Tag.of(event), Callbacks.given("An event's handler", handler)));
        return this;
    }

    /** After each tick's modifiers and executions. */
    public EffectBuilder tick(Consumer<EffectStep> handler) {
        tick = Callbacks.given("'tick'", handler);
        return this;
    }

    /** When its {@code immuneTo} was the only reason for a refusal. */
    public EffectBuilder negated(Consumer<EffectStep> handler) {
        negated = Callbacks.given("'negated'", handler);
        return this;
    }

    public Effect build() {
        return new Effect(this);
    }
}
