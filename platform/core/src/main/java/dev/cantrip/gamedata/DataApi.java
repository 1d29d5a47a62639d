package dev.cantrip.gamedata;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What scripts can do with data. */
final class DataApi {
    private static final String TYPING = "Record<string, any>";

    private static final Option<Map<String, Value>> DATA = Option.of(
            "data",
            ValueType.<Map<String, Value>>of(TYPING).reads(DataApi::values),
            "Its starting `data`, which is in place before its effects apply.");

    /** A calculation's view stands for another entity each time, so the holder is found at each use. */
    private record Owner(Supplier<Holder<?>> holder) {}

    private DataApi() {}

    static void declare(Declarations game) {
        game.spawnOption(DATA, GameData::trait);
        game.members(WorldTypes.VIEW_OBJECT)
                .constant(
                        "data",
                        "Your game's own state for the entity. A lasting modifier that reads a key is recomputed when that key changes.",
                        table("Readonly<" + TYPING + ">"),
                        view -> new Owner(() -> Holder.of(view.entity())));
        game.members(WorldTypes.ENTITY_OBJECT)
                .constant(
                        "data",
                        "Your game's own state for the entity: `hero.data.bag = ['rope']`. A value is copied when you assign it, and is frozen when you read it.",
                        table(TYPING),
                        entity -> new Owner(() -> Holder.of(entity)));
        game.world()
                .property(
                        "data",
                        "Your game's own state, until `reset`: `world.data.round = 1`. A value is copied when you assign it, and is frozen when you read it.",
                        ObjectType.table(TYPING, World.class, new Keys<World>(Holder::of))
                                .called("world.data"),
                        world -> world);
    }

    private static ObjectType<Owner> table(String typing) {
        return ObjectType.table(typing, Owner.class, new Keys<Owner>(owner -> owner.holder.get()))
                .calledBy(owner -> owner.holder.get().toString());
    }

    private static Map<String, Value> values(Argument given) {
        given.require(given.isObject() && given.isPlain(), "a plain object");
        Map<String, Value> values = new LinkedHashMap<>();
        given.forEachEntry((key, value) -> values.put(Copier.key(key), Copier.copy(value, value::subject)));
        return values;
    }

    private static void write(@Nullable Object value, ValueWriter out) {
        if (value instanceof List<?> list) {
            out.list(list.size());
            list.forEach(item -> write(item, out));
        } else if (value instanceof Map<?, ?> map) {
            out.fields(map.size());
            map.forEach((key, field) -> {
                out.text((String) key);
                write(field, out);
            });
        } else if (value instanceof Entity entity) {
            WorldTypes.ENTITY.write(entity, out);
        } else if (GameData.NULL.equals(value)) {
            out.nullValue();
        } else {
            Types.DATA.write(value, out);
        }
    }

    private record Keys<T>(Function<T, Holder<?>> holderOf) implements ObjectType.Table<T> {
        @Override
        public List<String> keys(T self) {
            return holderOf.apply(self).keys();
        }

        @Override
        public boolean has(T self, String key) {
            return !holderOf.apply(self).get(key).isMissing();
        }

        @Override
        public void get(T self, String key, ValueWriter out) {
            Holder<?> holder = holderOf.apply(self);
            Value value = holder.get(key);
            Object content = value.content();
            if (content instanceof List<?> || content instanceof Map<?, ?>) {
                out.frozen(value, () -> frozen(holder.path(key), content), inner -> write(content, inner));
            } else {
                write(content, out);
            }
        }

        private static String frozen(String path, @Nullable Object content) {
            return path + " is frozen, as is all that it holds: assign a changed copy, as in " + path + " = "
                    + (content instanceof List<?> ? "[..." + path + ", item]." : "{ ..." + path + ", key: value }.");
        }

        @Override
        public void set(T self, String key, Argument value) {
            holderOf.apply(self).put(Copier.key(key), Copier.copy(value, value::subject));
        }
    }
}
