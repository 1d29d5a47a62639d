package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Data;
import dev.cantrip.world.OldValues;
import dev.cantrip.world.World;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The version that a source gives its rules, with the code that brings older values up to it. */
public record RulesVersion(int number, Consumer<OldValues> ofEntity, ObjIntConsumer<World> ofWorld, Origin origin) {
    /** Where stored data has each source's version. An entity has its own if they differ from its world's. */
    public static final String FIELD = "versions";

    public RulesVersion {
        if (number < 1) {
            throw new CantripException("The rules' version must be 1 or more, not " + number + ".", origin);
        }
    }

    /** The key of a plugin's version in that field. */
    public static String keyOf(String plugin) {
        return "plugin:" + plugin;
    }

    /** The version under that key, or 0. */
    public static int storedIn(Data record, String key) {
        Data versions = record.child(FIELD);
        return versions.has(key) ? (int) versions.whole(key, 0, Integer.MAX_VALUE) : 0;
    }
}
