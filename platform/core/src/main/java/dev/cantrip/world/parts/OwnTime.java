package dev.cantrip.world.parts;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import org.jspecify.annotations.Nullable;

/**
 * The clock of an entity whose time does not simply follow the world's. Its features keep their times by this clock, so a
 * change of scale alters none of them, and only moves their timers. Most entities never get one.
 *
 * <p>A timer falls due at the last flick of the world that is not past its own time, as every span is rounded down. The clock
 * then moves up to that timer's time, so nothing is lost from one period to the next.
 */
public final class OwnTime {
    public static final double HIGHEST_SCALE = 1e6;

    private static final StateKey<Entity, OwnTime> KEY = StateKey.perEntity("time", OwnTime.class, OwnTime::new);

    /**
     * @param since the world's time when the scale was set
     * @param then its own time at that moment, in whole flicks
     * @param carry the part of a flick more
     * @param reached the time of its last timer, if that is later than the rest gives
     */
    private record Setting(double scale, long since, long then, double carry, long reached) {
        static final Setting NONE = new Setting(1, 0, 0, 0, 0);
    }

    public final EventCounters counters = new EventCounters();
    private final Entity entity;
    private Setting setting = Setting.NONE;
    private long reached;

    private OwnTime(Entity entity) {
        this.entity = entity;
    }

    /** It must be the first state that is declared for entities, since the others read their times by it. */
    public static void declare(Declarations game) {
        Codec<Setting> codec = Codecs.record(Setting.class)
                .optional("scale", Codecs.NUMBER.checked((scale, reader) -> check(scale)), 1.0)
                .optional("since", Codecs.PAST)
                .optional("then", Codecs.whole(0, Flicks.LONGEST))
                .optional("carry", Codecs.NUMBER.checked((carry, reader) -> checkCarry(carry)))
                .optional("reached", Codecs.whole(0, Flicks.LONGEST))
                .sentTo(Replicate.NONE);
        StateDeclaration<Entity, OwnTime> state = game.state(KEY);
        state.hooks().storage = new StateHooks.Storage<>(
                codec,
                (own, writer) -> writer.isExport ? own.fromNow(own.setting.scale) : own.save(),
                (own, stored, reader) -> own.load(stored));
        state.sentTo(Replicate.ALL).predicted().outlivesEntity().onClear(own -> {
            own.load(Setting.NONE);
            own.counters.clear();
        });
    }

    public static @Nullable OwnTime ifAny(Entity entity) {
        return (OwnTime) entity.part(0);
    }

    public static OwnTime of(Entity entity) {
        return entity.world().parts().slot(KEY).instance(entity);
    }

    /** A lasting modifier that reads this follows it. */
    public static double scaleOf(Entity entity) {
        return KEY.find(entity).map(own -> own.setting.scale).orElse(1.0);
    }

    public static void setScale(Entity entity, double scale) {
        check(scale);
        KEY.change(entity, () -> {
            OwnTime own = of(entity);
            if (scale != own.setting.scale) {
                own.load(own.fromNow(scale + 0.0));
                entity.world().parts().ofEntities().forEach(slot -> slot.timeScaled(entity));
            }
        });
    }

    private static void check(double scale) {
        if (!(scale >= 0 && scale <= HIGHEST_SCALE)) {
            throw Numbers.mistake(
                    "'timeScale'",
                    "must be from 0 to " + Numbers.format(HIGHEST_SCALE) + ", not " + Numbers.format(scale) + ".");
        }
    }

    private static void checkCarry(double carry) {
        if (carry < 0 || carry >= 1) {
            throw Numbers.mistake("'carry'", "must be from 0 up to 1, not " + Numbers.format(carry) + ".");
        }
    }

    private Setting fromNow(double scale) {
        long now = now();
        double carry = passed() - (double) (now - setting.then);
        return new Setting(scale, worldNow(), now, carry > 0 && carry < 1 ? carry : 0, 0);
    }

    /** An exported entity's record, with a clock that goes on from the time of the export, whatever this world's time is. */
    public static Data keptBy(Data entity, long exportedAt, World world) {
        boolean hasOwn = entity.has(KEY.name());
        if (!hasOwn && exportedAt == world.scheduler().now()) {
            return entity;
        }
        Data clock = hasOwn ? entity.child(KEY.name()).without("since") : new Data().put("then", exportedAt);
        return entity.without(KEY.name()).put(KEY.name(), clock.put("since", exportedAt));
    }

    private long worldNow() {
        return entity.world().scheduler().now();
    }

    /** In its own flicks, since the scale was set. */
    private double passed() {
        return setting.carry + (double) (worldNow() - setting.since) * setting.scale;
    }

    private long byScale() {
        // A double would lose the last flicks of a long run.
        long passed = setting.scale == 1 ? worldNow() - setting.since : Flicks.down(passed());
        return setting.then + Math.min(passed, Flicks.LONGEST - setting.then);
    }

    public long now() {
        return Math.max(reached, byScale());
    }

    /** The world's time when its own will be that. */
    public long inWorld(long own) {
        if (own <= now()) {
            return worldNow();
        }
        if (own == Flicks.NEVER || setting.scale == 0) {
            return Flicks.NEVER;
        }
        long span = own - setting.then;
        return Flicks.after(
                setting.since,
                setting.scale == 1 ? span : Flicks.down(((double) span - setting.carry) / setting.scale));
    }

    /** A timer that was due then is running. */
    public void reach(long own) {
        reached = Math.max(reached, own);
    }

    private Setting save() {
        return new Setting(
                setting.scale, setting.since, setting.then, setting.carry, reached > byScale() ? reached : 0);
    }

    private void load(Setting stored) {
        setting = stored;
        reached = stored.reached;
    }
}
