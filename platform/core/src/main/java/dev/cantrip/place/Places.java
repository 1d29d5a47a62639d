package dev.cantrip.place;

import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a world's entities are, and which are near a point. An entity has a position if it has a body, or has been given one.
 * Lasting modifiers follow neither positions nor queries.
 */
public final class Places {
    /** A double still holds every whole number up to here. */
    private static final double FARTHEST = 1e15;

    private final World world;

    /** Where each entity that is being planned is to start. */
    private final Map<Blueprint, Start> starts = new WeakHashMap<>();

    /** Null until a query needs it, so a game that asks none pays nothing for it. */
    private @Nullable Octree<Entity> index;

    /** Those whose place in the index is out of date. */
    private final Set<Entity> moved = new LinkedHashSet<>();

    /** What the traits of one spawn have said, in whichever order they were given. */
    private static final class Start {
        @Nullable
        Vec3 at;

        /** Null unless a source is to keep the position. */
        @Nullable
        Consumer<Vec3> sourcesCheck;

        void check() {
            if (at != null && sourcesCheck != null) {
                sourcesCheck.accept(at);
            }
        }
    }

    Places(World world) {
        this.world = world;
    }

    public static Places of(World world) {
        return PlacesFeature.PLACES.of(world);
    }

    /** A position to spawn an entity at. A body starts there, whatever its own {@code at}. */
    public static Trait at(Vec3 position) {
        check(position);
        return blueprint -> {
            blueprint.once("a position");
            Start start = of(blueprint.world()).startOf(blueprint);
            start.at = position;
            start.check();
            blueprint.then(entity -> {
                if (start.sourcesCheck == null) {
                    setPosition(entity, position);
                }
            });
        };
    }

    public static Trait at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    /**
     * For the trait of a {@link PositionSource}: says that it will keep the position of the entity being planned.
     *
     * @param check throws for a point that the source cannot take
     * @return gives the point of {@link #at}, if there is one, once all the traits are planned
     */
    public static Supplier<Optional<Vec3>> takeOver(Blueprint blueprint, Consumer<Vec3> check) {
        Start start = of(blueprint.world()).startOf(blueprint);
        start.sourcesCheck = check;
        start.check();
        return () -> Optional.ofNullable(start.at);
    }

    private Start startOf(Blueprint blueprint) {
        return starts.computeIfAbsent(blueprint, first -> new Start());
    }

    /** That of a destroyed entity is where it last stood. */
    public static Optional<Vec3> position(View view) {
        Entity entity = view.entity();
        for (PositionSource source : entity.world().registry().provided(PositionSource.class)) {
            Optional<Vec3> kept = source.position(entity);
            if (kept.isPresent()) {
                return kept;
            }
        }
        return PlacesFeature.OWN.peek(entity).map(own -> own.at);
    }

    /** Puts it there, or with null nowhere. A body is teleported, and cannot be nowhere. */
    public static void setPosition(Entity entity, @Nullable Vec3 to) {
        for (PositionSource source : entity.world().registry().provided(PositionSource.class)) {
            if (source.position(entity).isPresent()) {
                if (to == null) {
                    throw new CantripException(entity + " has a body, so its position cannot be taken away.");
                }
                source.move(entity, to);
                return;
            }
        }
        Vec3 checked = to == null ? null : check(to);
        PlacesFeature.OWN.change(entity, () -> PlacesFeature.OWN.of(entity).set(checked));
    }

    static Vec3 check(Vec3 point) {
        if (!(Math.max(Math.abs(point.x()), Math.max(Math.abs(point.y()), Math.abs(point.z()))) <= FARTHEST)) {
            throw new CantripException(
                    "Each coordinate of a point must be from -1e15 to 1e15, unlike those of " + point + ".");
        }
        return point;
    }

    /** The living entities that match: oldest first, or with {@code near} nearest first. */
    public List<Entity> query(Query query) {
        TagQuery tags = query.tags == null ? null : world.registry().tags().check(query.tags);
        Entity self = query.nearEntity;
        Predicate<Entity> wanted =
                entity -> entity.exists() && !entity.equals(self) && (tags == null || tags.matches(entity.tagCounts()));
        Vec3 centre = self == null ? query.nearPoint : centreAt(self);
        if (centre != null) {
            double within = Objects.requireNonNullElse(query.within, Double.POSITIVE_INFINITY);
            return world.calls().alone(() -> index().nearest(centre, within, query.limit, wanted));
        }
        if (query.within != null) {
            throw new CantripException("A query's 'within' needs 'near', the entity or point to measure from.")
                    .about("within");
        }
        return world.entities().stream().filter(wanted).limit(query.limit).toList();
    }

    private Vec3 centreAt(Entity entity) {
        world.checkOwn(entity);
        return position(entity)
                .orElseThrow(() -> new CantripException(entity
                                + " has no position, so nothing is near it: spawn it with 'at', or set its position.")
                        .about("near"));
    }

    /** For a {@link PositionSource}: one of its entities has appeared, moved or been destroyed. */
    public void moved(Entity entity) {
        if (index == null) {
            return;
        }
        if (entity.exists()) {
            moved.add(entity);
        } else {
            moved.remove(entity);
            index.remove(entity);
        }
    }

    private Octree<Entity> index() {
        if (index == null) {
            index = new Octree<>(Comparator.comparingLong(Entity::age));
            moved.addAll(world.entities());
        }
        Octree<Entity> tree = index;
        // One by one, since clearing a set costs as much as the most that it ever held.
        for (Iterator<Entity> all = moved.iterator(); all.hasNext(); ) {
            Entity entity = all.next();
            position(entity).ifPresentOrElse(at -> tree.put(entity, at), () -> tree.remove(entity));
            all.remove();
        }
        return tree;
    }

    void forget() {
        index = null;
        moved.clear();
    }
}
