package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Ability}. Options are named as in scripts, and those that take several values add to what is there. */
public final class AbilityBuilder extends Definition.Builder<AbilityBuilder> {
    final Set<Tag> tags = new LinkedHashSet<>();
    final Set<Tag> grants = new LinkedHashSet<>();
    final List<String> effects = new ArrayList<>();
    final Set<Tag> cues = new LinkedHashSet<>();

    @Nullable
    TagQuery requires;

    final List<Condition> guards = new ArrayList<>();

    @Nullable
    TagQuery blocks;

    @Nullable
    TagQuery cancels;

    @Nullable
    TagQuery cancelledWhen;

    final Map<Attribute, Magnitude> cost = new LinkedHashMap<>();

    @Nullable
    Magnitude cooldown;

    int charges = 1;
    Ability.Net net = Ability.Net.PREDICTED;
    final Map<String, ClientAccess.Range> clientParams = new LinkedHashMap<>();
    final Map<Tag, Magnitude> sharedCooldowns = new LinkedHashMap<>();
    long commitAt;

    @Nullable
    Tag trigger;

    @Nullable
    Magnitude duration;

    @Nullable
    Consumer<Run> activate;

    final Map<Long, Consumer<Run>> timeline = new HashMap<>();

    @Nullable
    Magnitude period;

    @Nullable
    Consumer<Run> tick;

    @Nullable
    Consumer<Run> end;

    AbilityBuilder(String name) {
        super(Ability.KIND, name);
    }

    /** They describe the ability, for {@link #blocks} and {@link #cancels} to match. */
    public AbilityBuilder tags(String... more) {
        tags.addAll(Tag.all(more));
        return this;
    }

    /** Held by the owner while it runs, like its effects and its cues. */
    public AbilityBuilder grants(String... more) {
        grants.addAll(Tag.all(more));
        return this;
    }

    public AbilityBuilder effects(String... more) {
        Collections.addAll(effects, more);
        return this;
    }

    public AbilityBuilder cues(String... more) {
        cues.addAll(Tag.all(more));
        return this;
    }

    /** Of the owner's tags, at activation. */
    public AbilityBuilder requires(TagQuery query) {
        requires = query;
        return this;
    }

    public AbilityBuilder guard(Condition condition) {
        guards.add(Callbacks.given("A guard", condition));
        return this;
    }

    /** While it runs, abilities whose tags match cannot be activated. */
    public AbilityBuilder blocks(TagQuery query) {
        blocks = query;
        return this;
    }

    /** On activation, running abilities whose tags match are cancelled. */
    public AbilityBuilder cancels(TagQuery query) {
        cancels = query;
        return this;
    }

    /** Of the owner's tags. */
    public AbilityBuilder cancelledWhen(TagQuery query) {
        cancelledWhen = query;
        return this;
    }

    /** Affordable when base less cost is at least the attribute's {@code min}, or 0 without one. */
    public AbilityBuilder cost(Attribute attribute, Magnitude amount) {
        cost.put(attribute, amount);
        return this;
    }

    public AbilityBuilder cost(Attribute attribute, double amount) {
        return cost(attribute, Magnitude.of(amount));
    }

    public AbilityBuilder cooldown(Magnitude seconds) {
        cooldown = seconds;
        return this;
    }

    public AbilityBuilder cooldown(double seconds) {
        return cooldown(Magnitude.of(seconds));
    }

    /** They refill one at a time, each taking the cooldown. */
    public AbilityBuilder charges(int count) {
        charges = Numbers.atLeastOne("'charges'", count);
        return this;
    }

    /** Runs beside its own, and holds back every ability that lists the same tag. */
    public AbilityBuilder sharedCooldown(String tag, Magnitude seconds) {
        sharedCooldowns.put(Tag.of(tag), seconds);
        return this;
    }

    /** When the cost is paid and the cooldowns start. */
    public AbilityBuilder commitAt(double seconds) {
        commitAt = delay("'commitAt'", seconds);
        return this;
    }

    /** Activates when the owner is sent an event that satisfies this tag. */
    public AbilityBuilder trigger(String event) {
        trigger = Tag.of(event);
        return this;
    }

    /** Without one, a run lasts until its last timeline step. */
    public AbilityBuilder duration(Magnitude seconds) {
        duration = seconds;
        return this;
    }

    public AbilityBuilder duration(double seconds) {
        return duration(Magnitude.of(seconds));
    }

    public AbilityBuilder activate(Consumer<Run> code) {
        activate = Callbacks.given("'activate'", code);
        return this;
    }

    /** A step, that many seconds after activation. */
    public AbilityBuilder timeline(double seconds, Consumer<Run> step) {
        timeline.merge(
                delay("A timeline step's time", seconds), Callbacks.given("A timeline step", step), Consumer::andThen);
        return this;
    }

    public AbilityBuilder period(Magnitude seconds) {
        period = seconds;
        return this;
    }

    public AbilityBuilder period(double seconds) {
        return period(Magnitude.of(seconds));
    }

    public AbilityBuilder tick(Consumer<Run> code) {
        tick = Callbacks.given("'tick'", code);
        return this;
    }

    /** After it has released what it held. {@link Run#cancelled} says how it ended. */
    public AbilityBuilder end(Consumer<Run> code) {
        end = Callbacks.given("'end'", code);
        return this;
    }

    /** The default is predicted. */
    public AbilityBuilder net(Ability.Net policy) {
        net = policy;
        return this;
    }

    /** Lets a client give this param, with a value from {@code min} to {@code max}. It may give no others. */
    public AbilityBuilder clientParam(String param, double min, double max) {
        clientParams.put(Names.check("a param", param), new ClientAccess.Range(min, max));
        return this;
    }

    public Ability build() {
        return new Ability(this);
    }

    private static long delay(String what, double seconds) {
        return Flicks.of(what, seconds) == 0 ? 0 : Flicks.span(what, seconds);
    }
}
