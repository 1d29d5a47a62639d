package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.OldValues;
import dev.cantrip.world.World;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The version that a source gives its rules, with the code that brings older values up to it. */
public record RulesVersion(int number, Consumer<OldValues> ofEntity, ObjIntConsumer<World> ofWorld, Origin origin) {
    public RulesVersion {
        if (number < 1) {
            throw new CantripException("The rules' version must be 1 or more, not " + number + ".", origin);
        }
    }
}
