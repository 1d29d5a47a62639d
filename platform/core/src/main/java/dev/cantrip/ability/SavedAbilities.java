package dev.cantrip.ability;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Holding;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One entity's direct grants, cooldowns and runs, as they are stored. Its owner's client is sent a part of each. */
record SavedAbilities(
        List<Granted> granted,
        Map<String, Charges> cooldowns,
        Map<String, Charges> sharedCooldowns,
        List<Use> running) {

    record Granted(String ability, long order, double level) {}

    /**
     * A cooldown that has charges to refill.
     *
     * @param counted it has a clock, so {@code refillsAt} is what is left
     */
    record Charges(
            int spent, long refillsAt, long each, @Nullable LastUse lastUse, boolean counted) {}

    /** What a computed cooldown may read of the use that spent the last charge. */
    record LastUse(@Nullable Entity target, double level, Map<String, Object> params) {}

    /**
     * A run.
     *
     * @param lastStep only for one that was delayed. The steps that any other has taken follow from the time
     */
    record Use(
            String ability,
            long order,
            @Nullable Entity target,
            double level,
            Map<String, Object> params,
            long startedAt,
            long commitsAt,
            long period,
            long ticksAt,
            long endsAt,
            List<Holding.Held> holds,
            double speed,
            long delayed,
            long lastStep) {}

    private static final Codec<Granted> GRANTED = Codecs.record(Granted.class)
            .field("ability", Codecs.TEXT)
            .field("order", Codecs.OWN_AGE)
            .field("level", Codecs.NUMBER);

    private static final Codec<LastUse> LAST_USE = Codecs.record(LastUse.class)
            .optional("target", Codecs.ENTITY)
            .field("level", Codecs.NUMBER)
            .optional("params", Codecs.PARAM.byName());

    private static final Codec<Charges> CHARGES = Codecs.record(Charges.class)
            .field("spent", Codecs.integer(1, Integer.MAX_VALUE))
            .field("refillsAt", Codecs.whole(0, 2 * Flicks.LONGEST))
            .field("each", Codecs.whole(0, Flicks.LONGEST))
            .optional("lastUse", LAST_USE)
            .sentTo(Replicate.NONE)
            .optional("counted", Codecs.FLAG);

    private static final Codec<Use> USE = Codecs.record(Use.class)
            .field("ability", Codecs.TEXT)
            .field("order", Codecs.OWN_AGE)
            .optional("target", Codecs.ENTITY)
            .field("level", Codecs.NUMBER)
            .optional("params", Codecs.PARAM.byName())
            .sentTo(Replicate.NONE)
            .field("startedAt", Codecs.ENTITY_PAST)
            .optional("commitsAt", Codecs.ENTITY_FUTURE, Flicks.NEVER)
            .sentTo(Replicate.NONE)
            .optional("period", Codecs.SPAN, Flicks.NEVER)
            .sentTo(Replicate.NONE)
            .optional("ticksAt", Codecs.ENTITY_FUTURE, Flicks.NEVER)
            .sentTo(Replicate.NONE)
            .optional("endsAt", Codecs.ENTITY_FUTURE, Flicks.NEVER)
            .optional("holds", Holding.CODEC)
            .sentTo(Replicate.NONE)
            .optional("speed", Codecs.NUMBER.checked((speed, reader) -> Run.checkSpeed(speed)), 1.0)
            .sentTo(Replicate.NONE)
            .optional("delayed", Codecs.whole(0, Flicks.LONGEST))
            .sentTo(Replicate.NONE)
            .optional("lastStep", Codecs.whole(-1, Flicks.LONGEST), -1L)
            .sentTo(Replicate.NONE);

    static final Codec<SavedAbilities> CODEC = Codecs.record(SavedAbilities.class)
            .optional("granted", GRANTED.list())
            .optional("cooldowns", CHARGES.byName(Ability.KIND.nameKind()))
            .optional("sharedCooldowns", CHARGES.byName(NameKind.TAG))
            .optional("running", USE.list());

    static SavedAbilities of(Abilities abilities) {
        List<Granted> granted = new ArrayList<>();
        abilities.direct.forEach((name, grant) -> granted.add(new Granted(name, grant.age(), grant.level())));
        granted.sort(Comparator.comparingLong(Granted::order));
        Map<String, Charges> own = new TreeMap<>();
        abilities.cooldowns.forEach((name, cooldown) -> cooldown.save().ifPresent(charges -> own.put(name, charges)));
        Map<String, Charges> shared = new TreeMap<>();
        abilities.shared.forEach(
                (tag, cooldown) -> cooldown.save().ifPresent(charges -> shared.put(tag.name(), charges)));
        return new SavedAbilities(
                granted,
                own,
                shared,
                abilities.runs.stream().map(SavedAbilities::of).toList());
    }

    private static Use of(Run run) {
        return new Use(
                run.ability(),
                run.age,
                run.target().orElse(null),
                run.level(),
                run.params().toValues(),
                run.startedAt,
                run.commitsAt,
                run.period,
                run.ticksAt,
                run.endsAt,
                run.holding.save(),
                run.speed,
                run.delayed,
                run.delayed == 0 ? -1 : run.lastStep);
    }
}
