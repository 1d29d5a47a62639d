package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Builds an {@link Effect}. Options are named as in scripts, and those that take several values add to what is there. */
public final class EffectBuilder extends Definition.Builder<EffectBuilder> {

    EffectBuilder(String name) {
        super(Effect.KIND, name);
    }

    /** In seconds. Infinity lasts until it is removed. */
    public EffectBuilder duration(Magnitude seconds) {
        return set(EffectOptions.DURATION, seconds);
    }

    public EffectBuilder duration(double seconds) {
        return duration(Magnitude.of(seconds));
    }

    public EffectBuilder untilRemoved() {
        return duration(Double.POSITIVE_INFINITY);
    }

    /** Ticks fall at one period, two periods and so on, including one due exactly at expiry. */
    public EffectBuilder period(Magnitude seconds) {
        return set(EffectOptions.PERIOD, seconds);
    }

    public EffectBuilder period(double seconds) {
        return period(Magnitude.of(seconds));
    }

    /** Also ticks on application. */
    public EffectBuilder executeOnApply() {
        return set(EffectOptions.EXECUTE_ON_APPLY, true);
    }

    public EffectBuilder resume(Effect.Resume rhythm) {
        return set(EffectOptions.RESUME, rhythm);
    }

    public EffectBuilder modifiers(Modifier... more) {
        return append(EffectOptions.MODIFIERS, List.of(more));
    }

    public EffectBuilder execute(ExecutionEntry entry) {
        return append(EffectOptions.EXECUTIONS, List.of(entry));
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
        return set(EffectOptions.PARAMS, options().get(EffectOptions.PARAMS).with(defaults));
    }

    /** They describe the effect, and are never given to the target. */
    public EffectBuilder tags(String... more) {
        return include(EffectOptions.TAGS, Tag.all(more));
    }

    public EffectBuilder grants(String... more) {
        return include(EffectOptions.GRANTS, Tag.all(more));
    }

    /** Granted at the effect's level. */
    public EffectBuilder abilities(String... more) {
        return include(EffectOptions.ABILITIES, List.of(more));
    }

    public EffectBuilder cues(String... more) {
        return include(EffectOptions.CUES, Tag.all(more));
    }

    /** Of the target's tags, at application. */
    public EffectBuilder requires(TagQuery query) {
        return set(EffectOptions.REQUIRES, query);
    }

    public EffectBuilder guard(Condition condition) {
        return append(EffectOptions.GUARD, List.of(Callbacks.given("A guard", condition)));
    }

    /** From 0 to 1, rolled on the stream named after the effect once all else has passed. */
    public EffectBuilder chance(Magnitude probability) {
        return set(EffectOptions.CHANCE, probability);
    }

    public EffectBuilder chance(double probability) {
        return chance(Magnitude.of(probability));
    }

    /** While this fails, the effect is inhibited: it gives nothing and loses its ticks, but still ages. */
    public EffectBuilder activeWhile(TagQuery query) {
        return set(EffectOptions.ACTIVE_WHILE, query);
    }

    public EffectBuilder removedWhen(TagQuery query) {
        return set(EffectOptions.REMOVED_WHEN, query);
    }

    /** Ends the target's other effects whose tags and grants, together, match. */
    public EffectBuilder removes(TagQuery query) {
        return set(EffectOptions.REMOVES, query);
    }

    /** Refuses effects whose tags and grants, together, match. */
    public EffectBuilder immuneTo(TagQuery query) {
        return set(EffectOptions.IMMUNE_TO, query);
    }

    /** Without it, instances are independent. */
    public EffectBuilder stacking(Stacking policy) {
        return set(EffectOptions.STACKING, policy);
    }

    /** Removed when its source is destroyed. */
    public EffectBuilder endsWithSource() {
        return endsWithSource(EffectOptions.ONLY_WHEN_DESTROYED);
    }

    /** Removed when its source is destroyed, or matches. */
    public EffectBuilder endsWithSource(TagQuery query) {
        return set(EffectOptions.ENDS_WITH_SOURCE, Optional.of(query));
    }

    /** Effects to apply to the same target, with the same source, level and params. */
    public EffectBuilder followUps(Effect.FollowUp when, String... effects) {
        return set(
                EffectOptions.FOLLOW_UPS,
                options().get(EffectOptions.FOLLOW_UPS).plus(when, List.of(effects)));
    }

    /** Hears the events sent to its owner that satisfy the tag. */
    public EffectBuilder on(String event, Consumer<EffectStep> handler) {
        return append(
                EffectOptions.ON, List.of(Map.entry(Tag.of(event), Callbacks.given("An event's handler", handler))));
    }

    /** After each tick's modifiers and executions. */
    public EffectBuilder tick(Consumer<EffectStep> handler) {
        return set(EffectOptions.TICK, handler);
    }

    /** When its {@code immuneTo} was the only reason for a refusal. */
    public EffectBuilder negated(Consumer<EffectStep> handler) {
        return set(EffectOptions.NEGATED, handler);
    }

    /** Once for each instance, after its first {@code applied} event. */
    public EffectBuilder start(Consumer<EffectStep> handler) {
        return set(EffectOptions.START, handler);
    }

    /** Once for each instance, after its last event and before its follow-ups. */
    public EffectBuilder end(Consumer<EffectStep> handler) {
        return set(EffectOptions.END, handler);
    }

    /** If it expires within a period, it ticks for the part that has passed. */
    public EffectBuilder partialTick() {
        return set(EffectOptions.PARTIAL_TICK, true);
    }

    /** Its duration, period and procs' cooldowns are then numbers of the events with this tag that its owner is sent. */
    public EffectBuilder clock(String event) {
        return set(EffectOptions.CLOCK, Tag.of(event));
    }

    public EffectBuilder adjusts(Adjustment... more) {
        return append(EffectOptions.ADJUSTS, List.of(more));
    }

    /** Of an entity's effects in the group, only the strongest is in force, the oldest on a tie. */
    public EffectBuilder exclusive(String group, Magnitude strength) {
        return set(EffectOptions.EXCLUSIVE, new Exclusive(Tag.of(group), strength));
    }

    public Effect build() {
        return new Effect(this);
    }
}
