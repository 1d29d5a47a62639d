package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Grants;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Consumer;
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
    final Attribute[] paidIn;
    final @Nullable Magnitude cooldown;
    final Magnitude charges;
    final @Nullable Tag clock;
    final @Nullable Magnitude speed;
    final Map<Tag, Magnitude> sharedCooldowns;
    final Tag[] sharedTags;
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
        net = get(AbilityOptions.NET);
        clientParams = get(AbilityOptions.CLIENT_PARAMS);
        tags = get(AbilityOptions.TAGS);
        grants = get(AbilityOptions.GRANTS);
        effects = get(AbilityOptions.EFFECTS);
        cues = get(AbilityOptions.CUES);
        requires = options().orNull(AbilityOptions.REQUIRES);
        guards = List.copyOf(get(AbilityOptions.GUARD));
        blocks = options().orNull(AbilityOptions.BLOCKS);
        cancels = options().orNull(AbilityOptions.CANCELS);
        cancelledWhen = options().orNull(AbilityOptions.CANCELLED_WHEN);
        cost = get(AbilityOptions.COST);
        paidIn = cost.keySet().toArray(Attribute[]::new);
        cooldown = options().orNull(AbilityOptions.COOLDOWN);
        charges = get(AbilityOptions.CHARGES);
        clock = options().orNull(AbilityOptions.CLOCK);
        speed = options().orNull(AbilityOptions.SPEED);
        sharedCooldowns = get(AbilityOptions.SHARED_COOLDOWNS);
        sharedTags = sharedCooldowns.keySet().toArray(Tag[]::new);
        commitAt = get(AbilityOptions.COMMIT_AT);
        trigger = options().orNull(AbilityOptions.TRIGGER);
        duration = options().orNull(AbilityOptions.DURATION);
        activate = options().orNull(AbilityOptions.ACTIVATE);
        timeline = get(AbilityOptions.TIMELINE);
        period = options().orNull(AbilityOptions.PERIOD);
        tick = options().orNull(AbilityOptions.TICK);
        end = options().orNull(AbilityOptions.END);
        checkCouldWork();
    }

    public static AbilityBuilder named(String name) {
        return new AbilityBuilder(name);
    }

    /** A builder that starts with this ability's options, for a {@linkplain Source#patch patch}. */
    public AbilityBuilder toBuilder() {
        return named(name()).at(origin()).setAll(options());
    }

    public Net net() {
        return net;
    }

    /** How many uses can be stored up; 1 if that is computed, when {@link Abilities#mostCharges} tells. */
    public int charges() {
        return wholeCharges(charges.constant().orElse(1));
    }

    /** A count that is short of a whole number only by rounding error is that number. */
    static int wholeCharges(double count) {
        return (int) Math.max(0, Math.floor(count + Math.abs(count) * 1e-12));
    }

    /** How many charges an entity can have spent. Even with none to use, {@code setCooldown} spends one. */
    int mostSpent() {
        return charges.constant().isPresent() ? Math.max(1, charges()) : Integer.MAX_VALUE - 1;
    }

    @Override
    public Map<String, String> describe() {
        return options().describe(AbilityOptions.ALL);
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
            double most = Numbers.finite("'charges'", charges.constant().orElse(1));
            if (most < 0) {
                throw Numbers.mistake("'charges'", "cannot be negative, but is " + Numbers.format(most) + ".");
            }
            if (speed != null) {
                Run.checkSpeed(speed.constant().orElse(1));
            }
            cooldowns().forEach(each -> Flicks.of("A cooldown", each.constant().orElse(0)));
            cost.values()
                    .forEach(each -> Numbers.finite("A cost", each.constant().orElse(0)));
        } catch (CantripException e) {
            throw e.within(toString()).at(origin());
        }
        if (commitAt > length) {
            throw mistake("has a 'commitAt' of " + Flicks.format(commitAt) + ", but a run of it ends after "
                            + Flicks.format(length) + ".")
                    .about("commitAt");
        }
        if (net == Net.SERVER_ONLY && !clientParams.isEmpty()) {
            throw mistake("has 'clientParams', but is 'serverOnly', so no client can give them.")
                    .about("serverOnly", "clientParams");
        }
        if (clock != null && cooldown == null) {
            throw mistake("has 'clock', which would never work without 'cooldown'.")
                    .about("clock");
        }
        if (tick != null && period == null) {
            throw mistake("has 'tick', which would never work without 'period'.")
                    .about("tick");
        }
        if (period != null && length == 0) {
            throw mistake("has 'period', which would never work without 'duration' or 'timeline'.")
                    .about("period");
        }
    }

    private Stream<Magnitude> cooldowns() {
        return Stream.concat(Stream.ofNullable(cooldown), sharedCooldowns.values().stream());
    }

    @Override
    protected void references(References references) {
        options().references(references, AbilityOptions.CHECKED_FIRST);
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.registry().get(KIND, name());
        blueprint.then(entity -> Abilities.of(entity).grant(name(), 1));
    }
}
