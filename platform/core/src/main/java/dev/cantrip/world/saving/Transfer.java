package dev.cantrip.world.saving;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.EntityExport;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.disabling.Disabling;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.parts.OwnTime;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.rules.RulesVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes one entity out of a world as data, and puts such data into a running world.
 *
 * <p>Each other entity that it mentions goes along as a stand-in, with only its last values. On import a stand-in lives while
 * the state is read and is then destroyed, unseen. So every feature lets go of it in the way that it lets go of any entity.
 */
public final class Transfer {
    private static final List<String> FIELDS =
            List.of("time", "entity", "others", "plugins", RulesVersion.FIELD, Versions.CHECKSUMS);

    /** Marks a stand-in that was alive, and not one that had been destroyed already. */
    private static final String LEFT_BEHIND = "leftBehind";

    private final World world;
    private final List<Entity> leftBehind = new ArrayList<>();
    private @Nullable Entity arriving;

    private Transfer(World world) {
        this.world = world;
    }

    public static EntityExport export(Entity entity) {
        World world = entity.world();
        if (!entity.exists()) {
            throw new CantripException(entity.name() + " was destroyed, and cannot be exported.");
        }
        StateWriter writer = new StateWriter(List.of(entity));
        writer.isExport = true;
        Data own = EntityState.write(entity, writer);
        FeatureStates.write(own, entity, writer);
        List<Data> others = writer.mentioned().stream()
                .skip(1)
                .map(other -> standIn(other, writer).putFlag(LEFT_BEHIND, other.exists()))
                .toList();
        writer.renumberAges();
        Data data = new Data()
                .put("time", world.scheduler().now())
                .put("entity", withoutHandles(own))
                .putAny("others", others)
                .putAny("plugins", world.registry().pluginNames);
        return new EntityExport(Versions.addTo(data, world), writer.unreadable);
    }

    private static Data standIn(Entity other, StateWriter writer) {
        return writer.isOnlyGuessed(other)
                ? new Data().put("id", writer.id(other)).put("name", "unknown").put("destroyed", true)
                : EntityState.writeRemains(other, writer);
    }

    /** An export that is kept must not keep its world alive. */
    private static Object withoutHandles(Object value) {
        if (value instanceof Data data) {
            data.handle(null);
            IntStream.range(0, data.size()).forEach(i -> withoutHandles(data.value(i)));
        } else if (value instanceof List<?> list) {
            list.forEach(Transfer::withoutHandles);
        }
        return value;
    }

    /** All or nothing. With no name, it keeps its own. */
    public static Entity importInto(World world, EntityExport export, @Nullable String name) {
        Data data = export.data().only(FIELDS);
        if (!data.has("entity") || data.child("entity").flag("destroyed")) {
            throw new CantripException("It holds no living 'entity'.", data.origin());
        }
        String called = Names.check(
                "an entity", name != null ? name : data.child("entity").text("name"));
        world.checkRoomFor(called);
        return new Transfer(world).read(data, called);
    }

    private Entity read(Data data, String name) {
        long then = data.whole("time", 0, Flicks.LONGEST);
        List<Data> others = data.children("others");
        Data asWorld = Disabling.arranged(asWorld(data, name), world.registry(), world.registry());
        Versions versions = Versions.ofStored(world, asWorld);
        List<Data> records = new ArrayList<>(asWorld.children("entities"));
        records.set(0, OwnTime.keptBy(records.get(0), then, world));

        long ages = world.state().ages;
        long age = world.nextAge();
        var reader = new StateReader(world, ReadMode.STRICT, false, data.child("plugins"));
        reader.importFrom(then);
        var stored = new StoredEntities(records, reader);
        boolean done = false;
        try {
            stored.read(entity -> admit(entity, others, reader.entities.size() - 2));
            Entity entity = Objects.requireNonNull(arriving);
            entity.setAge(age);
            world.state().refuseLossIn(data, reader);
            world.parts().followers.restored();
            world.state().entities.put(name, entity);
            stored.refresh(Versions.isFromOtherRules(data, world));
            versions.migrate(stored, false);
            done = true;
            announce(entity, reader);
            return entity;
        } finally {
            if (!done) {
                takeBack(name, ages);
            }
        }
    }

    /** The data of a world in which the entity comes first, and all the others are destroyed. */
    private static Data asWorld(Data export, String name) {
        List<Data> records = new ArrayList<>();
        records.add(export.child("entity").without("name").put("name", name));
        for (Data other : export.children("others")) {
            records.add(other.without(LEFT_BEHIND).without("destroyed").put("destroyed", true));
        }
        return export.without("entity").without("others").put("entities", records);
    }

    /** @param place its index among the others, or -1 for the entity itself */
    private void admit(Entity entity, List<Data> others, int place) {
        if (place < 0) {
            arriving = entity;
        } else if (others.get(place).flag(LEFT_BEHIND)) {
            entity.setLife(Life.ALIVE);
            leftBehind.add(entity);
        }
    }

    /** A half-read entity leaves timers and entries in many places. Only reading the world afresh removes them all. */
    private void takeBack(String name, long ages) {
        boolean hadJoined = world.state().entities.remove(name) != null;
        leftBehind.forEach(other -> other.setLife(Life.DESTROYED));
        if (arriving != null) {
            arriving.setLife(Life.DESTROYED);
        }
        world.state().readAfresh(ages, !hadJoined);
    }

    private void announce(Entity entity, StateReader reader) {
        Parts parts = world.parts();
        List.of(Parts.Basic.values()).forEach(what -> parts.changed(entity, what));
        parts.ofEntities().forEach(slot -> slot.changed(entity));
        world.state().finishRestoring(reader, "Imported", () -> {
            world.emit(new EntityEvent(entity, EntityEvent.Change.IMPORTED));
            entity.tagState().cue(parts.cues(entity), CueEvent.Change.ADDED);
            for (Entity other : leftBehind) {
                other.setLife(Life.BEING_DESTROYED);
                parts.destroying(other);
                other.setLife(Life.DESTROYED);
            }
            world.frames().wakeIfNeeded();
            return List.of(entity);
        });
    }
}
