package dev.cantrip.world.disabling;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What disabled plugins have set aside of one entity's state. It is state of the entity like any other, so it goes into saves
 * and exports, and ends with the entity.
 *
 * <p>Each plugin's record stands alone, so that it can be resumed in any world:
 *
 * <ul>
 *   <li>{@code state} is the part that was cut from the entity's record.
 *   <li>{@code since} and {@code worldSince} say when that was, by the entity's clock and by the world's.
 *   <li>{@code version} is the version of the plugin's rules at that time, or 0.
 *   <li>{@code ids} gives the present id of each entity that {@code state} mentions, by the id that it had then.
 *   <li>{@code guessed} lists the former ids that may be only numbers. An export tells nothing about those entities.
 *   <li>{@code imported} says that the ages in {@code state} are those of another world.
 * </ul>
 */
public final class EntityAside {
    static final String FIELD = "setAside";

    private static final StateKey<Entity, EntityAside> KEY =
            StateKey.perEntity(FIELD, EntityAside.class, entity -> new EntityAside());
    private static final List<String> FIELDS =
            List.of("state", "since", "worldSince", "version", "ids", "guessed", "imported");

    private record Kept(Data withoutIds, Map<String, Entity> mentioned) {}

    private final Map<String, Kept> byPlugin = new TreeMap<>();

    private EntityAside() {}

    public static void declare(Declarations game) {
        game.state(KEY)
                .notFollowed()
                .onEnd(EntityAside::clear)
                .onClear(EntityAside::clear)
                .hooks()
                .storeAsData(EntityAside::write, EntityAside::read);
    }

    private void clear() {
        byPlugin.clear();
    }

    private Data write(StateWriter writer) {
        Data data = new Data();
        byPlugin.forEach((plugin, kept) -> {
            Data ids = new Data();
            List<String> guessed = kept.withoutIds.texts("guessed");
            kept.mentioned.forEach((formerId, entity) ->
                    ids.put(formerId, guessed.contains(formerId) ? writer.guessedId(entity) : writer.id(entity)));
            data.put(plugin, Records.with(kept.withoutIds, "ids", ids));
        });
        return data;
    }

    private void read(Data data, StateReader reader) {
        Records.keys(data).forEach(plugin -> {
            Data kept = reader.only(data.child(plugin), FIELDS);
            Data ids = kept.child("ids");
            Map<String, Entity> mentioned = new TreeMap<>();
            Records.keys(ids).forEach(formerId -> mentioned.put(formerId, reader.entity(ids, formerId)));
            Data rest = kept.without("ids").without("imported");
            byPlugin.put(
                    plugin, new Kept(rest.putFlag("imported", reader.isImport() || kept.flag("imported")), mentioned));
        });
    }
}
