package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Grants;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Description;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Trait;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that an entity can be granted and can activate. In its magnitudes, the source is its owner. */
public final class Ability extends Definition implements Trait {
    public static final Kind<Ability> KIND = new Kind<>(Grants.ABILITY.id(), Grants.ABILITY.label(), Ability.class);

    /** What a client may do with it. */
    public enum Net {
        /** Its owner's client shows its declared parts at once, ahead of the server's answer. */
        PREDICTED,
        /** A client may request it, and waits for the server. */
        CONFIRMED,
        /** A client cannot request it, and an event that a client's key sends does not trigger it. */
        SERVER_ONLY
    }

    final Net net;
    final Map<String, ClientAccess.Range> clientParams;
    final List<Tag> tags;
    final List<Tag> grants;
    final List<String> effects;
    final List<Tag> cues;
    final @Nullable TagQuery requires;
    final List<Condition> guards;
    final @Nullable TagQuery blocks;
    final @Nullable TagQuery cancels;
    final @Nullable TagQuery cancelledWhen;
    final Map<Attribute, Magnitude> cost;
    final @Nullable Magnitude cooldown;
    final int charges;
    final Map<Tag, Magnitude> sharedCooldowns;
    final long commitAt;
    final @Nullable Tag trigger;
    final @Nullable Magnitude duration;
    final @Nullable Consumer<Run> activate;
    /** By flicks after activation. */
    final NavigableMap<Long, Consumer<Run>> timeline;

    final @Nullable Magnitude period;
    final @Nullable Consumer<Run> tick;
    final @Nullable Consumer<Run> end;

    Ability(AbilityBuilder builder) {
        super(builder);
        net = builder.net;
        clientParams = new LinkedHashMap<>(builder.clientParams);
        tags = List.copyOf(builder.tags);
        grants = List.copyOf(builder.grants);
        effects = List.copyOf(builder.effects);
        cues = List.copyOf(builder.cues);
        requires = builder.requires;
        guards = List.copyOf(builder.guards);
        blocks = builder.blocks;
        cancels = builder.cancels;
        cancelledWhen = builder.cancelledWhen;
        cost = new LinkedHashMap<>(builder.cost);
        cooldown = builder.cooldown;
        charges = builder.charges;
        sharedCooldowns = new LinkedHashMap<>(builder.sharedCooldowns);
        commitAt = builder.commitAt;
        trigger = builder.trigger;
        duration = builder.duration;
        activate = builder.activate;
        timeline = new TreeMap<>(builder.timeline);
        period = builder.period;
        tick = builder.tick;
        end = builder.end;
        checkCouldWork();
    }

    public static AbilityBuilder named(String name) {
        return new AbilityBuilder(name);
    }

    public Net net() {
        return net;
    }

    /** How many uses can be stored up. */
    public int charges() {
        return charges;
    }

    @Override
    public Map<String, String> describe() {
        return new Description()
                .put("tags", tags)
                .put("cost", pairs(cost))
                .put("cooldown", cooldown)
                .put("charges", charges == 1 ? null : charges)
                .put("sharedCooldowns", pairs(sharedCooldowns))
                .put("commitAt", commitAt == 0 ? null : Flicks.format(commitAt))
                .put("requires", requires)
                .put("guard", guards)
                .put("trigger", trigger)
                .put("grants", grants)
                .put("effects", effects)
                .put("cues", cues)
                .put("blocks", blocks)
                .put("cancels", cancels)
                .put("cancelledWhen", cancelledWhen)
                .put("duration", duration)
                .put("period", period)
                .put("activate", activate != null)
                .put("timeline", timeline.keySet().stream().map(Flicks::format).toList())
                .put("tick", tick != null)
                .put("end", end != null)
                .put("net", net == Net.PREDICTED ? null : net == Net.CONFIRMED ? "confirmed" : "serverOnly")
                .put("clientParams", pairs(clientParams))
                .toMap();
    }

    private static List<String> pairs(Map<?, ?> values) {
        return values.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .toList();
    }

    /** How long a run lasts without a duration. */
    long lastStep() {
        return timeline.isEmpty() ? 0 : timeline.lastKey();
    }

    private void checkCouldWork() {
        long length;
        try {
            length = duration == null
                    ? lastStep()
                    : Flicks.duration("'duration'", duration.constant().orElse(Double.POSITIVE_INFINITY));
            if (period != null) {
                Flicks.span("'period'", period.constant().orElse(1));
            }
            cooldowns().forEach(each -> Flicks.of("A cooldown", each.constant().orElse(0)));
            cost.values()
                    .forEach(each -> Numbers.finite("A cost", each.constant().orElse(0)));
        } catch (CantripException e) {
            throw e.within(toString()).at(origin());
        }
        if (commitAt > length) {
            throw mistake("has a 'commitAt' of " + Flicks.format(commitAt) + ", but a run of it ends after "
                    + Flicks.format(length) + ".");
        }
        if (net == Net.SERVER_ONLY && !clientParams.isEmpty()) {
            throw mistake("has 'clientParams', but is 'serverOnly', so no client can give them.");
        }
        if (tick != null && period == null) {
            throw mistake("has 'tick', which would never work without 'period'.");
        }
        if (period != null && length == 0) {
            throw mistake("has 'period', which would never work without 'duration' or 'timeline'.");
        }
    }

    private Stream<Magnitude> cooldowns() {
        return Stream.concat(Stream.ofNullable(cooldown), sharedCooldowns.values().stream());
    }

    @Override
    protected void references(References references) {
        Stream.of(
                        tags,
                        grants,
                        cues,
                        sharedCooldowns.keySet(),
                        Stream.ofNullable(trigger).toList())
                .forEach(references::tags);
        Stream.of(requires, blocks, cancels, cancelledWhen).forEach(references::query);
        effects.forEach(effect -> references.rule(Effect.KIND, effect));
        guards.forEach(guard -> guard.references(references));
        clientParams.keySet().forEach(references::param);
        cost.keySet().forEach(references::attribute);
        Stream.of(cost.values().stream(), cooldowns(), Stream.ofNullable(duration), Stream.ofNullable(period))
                .flatMap(Function.identity())
                .forEach(magnitude -> magnitude.references(references));
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.registry().get(KIND, name());
        blueprint.then(entity -> Abilities.of(entity).grant(name(), 1));
    }
}
