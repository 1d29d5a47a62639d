package dev.cantrip.net.wire;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.Loss;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.saving.ReadMode;
import dev.cantrip.world.values.Values;
import java.util.List;
import java.util.function.Function;

/** Runs codecs on what the other side sent. */
public final class Untrusted {
    private Untrusted() {}

    /** A reader that tells codecs to check everything. */
    public static StateReader reader(World world) {
        return new StateReader(world, ReadMode.STRICT, false, new Data());
    }

    /** Reads with code that cannot change the world. Any failure, or a name that the rules lack, is a {@link CantripException}. */
    public static <T> T read(World world, Function<StateReader, T> code) {
        StateReader reader = reader(world);
        world.callStack().beginReading();
        try {
            T value = code.apply(reader);
            checkNothingDropped(reader);
            return value;
        } catch (CantripException e) {
            throw e;
        } catch (RuntimeException e) {
            throw CantripException.failure("A codec", Origin.UNKNOWN, e);
        } finally {
            world.callStack().endReading();
        }
    }

    static void checkNothingDropped(StateReader reader) {
        List<Loss> unknown =
                reader.migration().droppedAny() ? reader.migration().unretired() : List.of();
        if (!unknown.isEmpty()) {
            throw new CantripException("There is no " + unknown.get(0).what() + ".");
        }
    }

    /** An entity that is in no world, and reads as destroyed. */
    public static Entity absentEntity(World world, String name, long id) {
        Entity entity = new Entity(world, Names.check("an entity", name), Values.none(world.registry()));
        entity.setLife(Life.DESTROYED);
        entity.setAge(id);
        return entity;
    }
}
