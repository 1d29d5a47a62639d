package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Builds an {@link Ability}. Options are named as in scripts, and those that take several values add to what is there. */
public final class AbilityBuilder extends Definition.Builder<AbilityBuilder> {

    AbilityBuilder(String name) {
        super(Ability.KIND, name);
    }

    /** They describe the ability, for {@link #blocks} and {@link #cancels} to match. */
    public AbilityBuilder tags(String... more) {
        return include(AbilityOptions.TAGS, Tag.all(more));
    }

    /** Held by the owner while it runs, like its effects and its cues. */
    public AbilityBuilder grants(String... more) {
        return include(AbilityOptions.GRANTS, Tag.all(more));
    }

    public AbilityBuilder effects(String... more) {
        return append(AbilityOptions.EFFECTS, List.of(more));
    }

    public AbilityBuilder cues(String... more) {
        return include(AbilityOptions.CUES, Tag.all(more));
    }

    /** Of the owner's tags, at activation. */
    public AbilityBuilder requires(TagQuery query) {
        return set(AbilityOptions.REQUIRES, query);
    }

    public AbilityBuilder guard(Condition condition) {
        return append(AbilityOptions.GUARD, List.of(Callbacks.given("A guard", condition)));
    }

    /** While it runs, abilities whose tags match cannot be activated. */
    public AbilityBuilder blocks(TagQuery query) {
        return set(AbilityOptions.BLOCKS, query);
    }

    /** On activation, running abilities whose tags match are cancelled. */
    public AbilityBuilder cancels(TagQuery query) {
        return set(AbilityOptions.CANCELS, query);
    }

    /** Of the owner's tags. */
    public AbilityBuilder cancelledWhen(TagQuery query) {
        return set(AbilityOptions.CANCELLED_WHEN, query);
    }

    /** Affordable when base less cost is at least the attribute's {@code min}, or 0 without one. */
    public AbilityBuilder cost(Attribute attribute, Magnitude amount) {
        return put(AbilityOptions.COST, attribute, amount);
    }

    public AbilityBuilder cost(Attribute attribute, double amount) {
        return cost(attribute, Magnitude.of(amount));
    }

    public AbilityBuilder cooldown(Magnitude seconds) {
        return set(AbilityOptions.COOLDOWN, seconds);
    }

    public AbilityBuilder cooldown(double seconds) {
        return cooldown(Magnitude.of(seconds));
    }

    /** They refill one at a time, each taking the cooldown. */
    public AbilityBuilder charges(int count) {
        return charges(Magnitude.of(count));
    }

    /** Read live and rounded down, with the owner as both source and target. */
    public AbilityBuilder charges(Magnitude count) {
        return set(AbilityOptions.CHARGES, count);
    }

    /** Its own cooldown is a number of the events that satisfy this tag and are sent to the owner. */
    public AbilityBuilder clock(String event) {
        return set(AbilityOptions.CLOCK, Tag.of(event));
    }

    /** Computed at activation. It divides the times of a run, but no cooldown. */
    public AbilityBuilder speed(Magnitude factor) {
        return set(AbilityOptions.SPEED, factor);
    }

    /** Runs beside its own, and holds back every ability that lists the same tag. */
    public AbilityBuilder sharedCooldown(String tag, Magnitude seconds) {
        return put(AbilityOptions.SHARED_COOLDOWNS, Tag.of(tag), seconds);
    }

    /** When the cost is paid and the cooldowns start. */
    public AbilityBuilder commitAt(double seconds) {
        return set(AbilityOptions.COMMIT_AT, AbilityOptions.commitAt(seconds));
    }

    /** Activates when the owner is sent an event that satisfies this tag. */
    public AbilityBuilder trigger(String event) {
        return set(AbilityOptions.TRIGGER, Tag.of(event));
    }

    /** Without one, a run lasts until its last timeline step. */
    public AbilityBuilder duration(Magnitude seconds) {
        return set(AbilityOptions.DURATION, seconds);
    }

    public AbilityBuilder duration(double seconds) {
        return duration(Magnitude.of(seconds));
    }

    public AbilityBuilder activate(Consumer<Run> code) {
        return set(AbilityOptions.ACTIVATE, code);
    }

    /** A step, that many seconds after activation. */
    public AbilityBuilder timeline(double seconds, Consumer<Run> step) {
        NavigableMap<Long, Consumer<Run>> timeline = new TreeMap<>(options().get(AbilityOptions.TIMELINE));
        AbilityOptions.addStep(timeline, seconds, step);
        return set(AbilityOptions.TIMELINE, timeline);
    }

    public AbilityBuilder period(Magnitude seconds) {
        return set(AbilityOptions.PERIOD, seconds);
    }

    public AbilityBuilder period(double seconds) {
        return period(Magnitude.of(seconds));
    }

    public AbilityBuilder tick(Consumer<Run> code) {
        return set(AbilityOptions.TICK, code);
    }

    /** After it has released what it held. {@link Run#cancelled} says how it ended. */
    public AbilityBuilder end(Consumer<Run> code) {
        return set(AbilityOptions.END, code);
    }

    /** The default is predicted. */
    public AbilityBuilder net(Ability.Net policy) {
        return set(AbilityOptions.NET, policy);
    }

    /** Lets a client give this param, with a value from {@code min} to {@code max}. It may give no others. */
    public AbilityBuilder clientParam(String param, double min, double max) {
        return put(AbilityOptions.CLIENT_PARAMS, Names.check("a param", param), new ClientAccess.Range(min, max));
    }

    public Ability build() {
        return new Ability(this);
    }
}
