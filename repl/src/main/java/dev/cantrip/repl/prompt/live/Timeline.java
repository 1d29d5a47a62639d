package dev.cantrip.repl.prompt.live;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.repl.log.CombatLog;
import dev.cantrip.repl.prompt.view.Plot.Point;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The world's past, which undo takes back with it: the combat log, and the latest changes of every attribute, for plots.
 *
 * <p>Those changes form an immutable list, newest first, so that undo has only to keep the head.
 * A series is read backwards from the value now, which keeps it right after a silent change.
 */
public final class Timeline {
    static final int MOST_CHANGES = 200_000;
    static final int BYTES_PER_CHANGE = 56;

    private static final String SPAWNED = "";

    private final World world;
    private final CombatLog log;
    private final List<Subscription> observing;
    private @Nullable Sample newest;
    private double start;
    private long recorded;

    /** Not a record, whose generated methods would recurse down the whole list. */
    private static final class Sample {
        final Entity entity;
        final String attribute;
        final double time;
        final double before;
        final @Nullable Sample older;
        final int count;

        Sample(Entity entity, String attribute, double time, double before, @Nullable Sample older) {
            this.entity = entity;
            this.attribute = attribute;
            this.time = time;
            this.before = before;
            this.older = older;
            this.count = older == null ? 1 : older.count + 1;
        }
    }

    Timeline(Game game) {
        world = game.world();
        log = new CombatLog(game);
        start = world.time();
        observing = List.of(
                game.observe(AttributeEvent.class, event -> add(event.entity(), event.attribute(), event.from())),
                game.observe(EntityEvent.class, event -> {
                    if (event.change() != EntityEvent.Change.DESTROYED) {
                        add(event.entity(), SPAWNED, 0);
                    }
                }));
    }

    /** Hears no more of the game's events. */
    void close() {
        observing.forEach(Subscription::close);
    }

    public CombatLog log() {
        return log;
    }

    /** The attribute's values, oldest first, since the entity was spawned or the record begins. */
    public List<Point> of(Entity entity, Attribute attribute) {
        var points = new ArrayDeque<Point>();
        double value = entity.get(attribute);
        double since = start;
        for (Sample sample = newest; sample != null; sample = sample.older) {
            if (sample.entity.equals(entity) && sample.attribute.equals(attribute.shortName())) {
                points.addFirst(new Point(sample.time, value));
                value = sample.before;
            } else if (sample.entity.equals(entity) && sample.attribute.equals(SPAWNED)) {
                since = sample.time;
            }
        }
        points.addFirst(new Point(since, value));
        return List.copyOf(points);
    }

    /** The last entity of that name to have changed, though it may have been destroyed since. */
    public Optional<Entity> lastNamed(String name) {
        Sample sample = newest;
        while (sample != null && !sample.entity.name().equals(name)) {
            sample = sample.older;
        }
        return Optional.ofNullable(sample).map(found -> found.entity);
    }

    /** Begins plots again from now. */
    void clear() {
        newest = null;
        start = world.time();
    }

    /** Returns what puts the record back as it is now. */
    Runnable mark() {
        Sample then = newest;
        double startThen = start;
        Runnable logBack = log.mark();
        return () -> {
            logBack.run();
            newest = then;
            start = startThen;
        };
    }

    /** How many changes it has ever been told of. */
    long recorded() {
        return recorded;
    }

    /** A script can turn the clock back, by restoring a snapshot. */
    void forgetTheFuture() {
        while (newest != null && newest.time > world.time()) {
            newest = newest.older;
        }
        start = Math.min(start, world.time());
    }

    private void add(Entity entity, String attribute, double before) {
        forgetTheFuture();
        newest = new Sample(entity, attribute, world.time(), before, newest);
        recorded++;
        if (newest.count > MOST_CHANGES) {
            keepNewerHalf();
        }
    }

    private void keepNewerHalf() {
        var kept = new ArrayDeque<Sample>();
        for (Sample sample = newest; sample != null && kept.size() < MOST_CHANGES / 2; sample = sample.older) {
            kept.addFirst(sample);
        }
        start = kept.getFirst().time;
        newest = null;
        for (Sample sample : kept) {
            newest = new Sample(sample.entity, sample.attribute, sample.time, sample.before, newest);
        }
    }
}
