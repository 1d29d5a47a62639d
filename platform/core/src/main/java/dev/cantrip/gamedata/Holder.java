package dev.cantrip.gamedata;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.List;

/** The way to one owner's data, which tells lasting modifiers, undo and explanations of each use. */
record Holder<O>(StateKey<O, Store> state, O owner, World world) {
    /** The part that a calculation follows when it lists the keys. Every other part is a key. */
    private static final String KEYS = "";

    static Holder<Entity> of(Entity entity) {
        return new Holder<>(DataFeature.OF_ENTITY, entity, entity.world());
    }

    static Holder<World> of(World world) {
        return new Holder<>(DataFeature.OF_WORLD, world, world);
    }

    Value get(String key) {
        follow(key);
        Value value = peek(key);
        state.explainRead(owner, () -> path(key), () -> DataText.of(value.content()));
        return value;
    }

    List<String> keys() {
        follow(KEYS);
        return state.peek(owner)
                .map(store -> List.copyOf(store.current().keySet()))
                .orElse(List.of());
    }

    private void follow(String part) {
        if (!world.isAuthority()) {
            throw new CantripException("Clients are not sent data, so only the server can read " + this + ".");
        }
        state.follow(owner, part);
    }

    private Value peek(String key) {
        Store store = state.peek(owner).orElse(null);
        return store == null ? Value.MISSING : store.get(key);
    }

    void put(String key, Value given) {
        given.entities().forEach(world::checkOwn);
        state.change(owner, () -> {
            Value before = peek(key);
            Value value = given.current();
            if (!value.readsAs(before)) {
                state.of(owner).put(key, value);
                changed(key, before.isMissing() || value.isMissing());
            }
        });
    }

    /** @param cameOrWent whether the list of keys has changed too */
    void changed(String key, boolean cameOrWent) {
        state.changed(owner, key);
        if (cameOrWent) {
            state.changed(owner, KEYS);
        }
    }

    /** How a script spells one key. */
    String path(String key) {
        return this + (DataText.isIdentifier(key) ? "." + key : "[" + Names.quote(key) + "]");
    }

    @Override
    public String toString() {
        return (owner instanceof Entity entity ? entity.name() : "world") + ".data";
    }
}
