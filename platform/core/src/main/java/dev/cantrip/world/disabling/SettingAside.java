package dev.cantrip.world.disabling;

import dev.cantrip.store.Data;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.RulesVersion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Cuts one plugin's state out of a world's data, and stores it as {@link EntityAside} and {@link WorldAside} read it. */
final class SettingAside {
    private final Data data;
    private final String plugin;
    private final PluginParts parts;
    private final PluginParts ofAllDisabled;
    private final Registry earlier;
    private final long now;
    private final long version;
    private final Set<Long> ids = new HashSet<>();

    SettingAside(Data data, String plugin, Set<String> names, PluginParts ofAllDisabled, Registry earlier) {
        this.data = data;
        this.plugin = plugin;
        this.ofAllDisabled = ofAllDisabled;
        this.earlier = earlier;
        now = Records.time(data, "time");
        version = RulesVersion.storedIn(data, RulesVersion.keyOf(plugin));
        Set<Long> ages = new HashSet<>();
        var byName = new PluginParts(names, Set.of());
        for (Data entity : data.children("entities")) {
            ids.add(Records.idOf(entity));
            Records.gatherAges(byName.taken(entity).without(PluginParts.ADDED_STATE), ages);
        }
        parts = new PluginParts(names, ages);
    }

    Data result() {
        Data left = Records.withEach(parts.left(data), "entities", this::ofEntity);
        left = Records.withEach(left, "players", parts::left);
        left = Records.with(
                left, RulesVersion.FIELD, data.child(RulesVersion.FIELD).without(RulesVersion.keyOf(plugin)));
        return Records.with(left, WorldAside.FIELD, Records.with(data.child(WorldAside.FIELD), plugin, ofWorld()));
    }

    private Data ofWorld() {
        List<Data> players = new ArrayList<>();
        for (Data player : data.children("players")) {
            Data taken = detached(parts.taken(player));
            if (taken.size() > 0) {
                players.add(taken.put("name", player.text("name")));
            }
        }
        Data world = detached(parts.taken(data));
        return new Data()
                .put("since", now)
                .put("version", version)
                .put("ids", players.isEmpty() && world.size() == 0 ? 0 : (long) ids.size())
                .putAny("players", players)
                .putAny("world", world);
    }

    private Data ofEntity(Data entity) {
        Data left = parts.left(entity);
        Data state = entity.flag("destroyed") ? new Data() : detached(takenFrom(entity));
        if (state.size() == 0) {
            return left;
        }
        Data kept = new Data()
                .put("state", state)
                .put("since", Records.ownTime(entity, now))
                .put("worldSince", now)
                .put("version", version);
        addIds(kept, state);
        return Records.with(left, EntityAside.FIELD, Records.with(entity.child(EntityAside.FIELD), plugin, kept));
    }

    /**
     * An effect's magnitudes are left out, and are computed anew. So is an effect that a state or a run holds while that goes
     * on: nothing would take it back afterwards, and a state applies it again by itself.
     */
    private Data takenFrom(Data entity) {
        Data staying = ofAllDisabled.left(entity);
        Set<Long> held = new HashSet<>();
        Records.gatherAges(List.of(staying.child("machines"), staying.child("abilities")), held);
        Data taken = parts.taken(entity).without("current");
        List<Data> active = taken.child("effects").children("active").stream()
                .filter(effect ->
                        !held.contains(effect.whole("order", 1, Long.MAX_VALUE)) || effect.number("stacks") > 1)
                .map(effect -> effect.without("modifiers"))
                .toList();
        return Records.with(taken, "effects", Records.with(taken.child("effects"), "active", active));
    }

    /** Without the plugin's codecs, any number in its features' state that is some entity's id may mean that entity. */
    private void addIds(Data kept, Data state) {
        Set<Long> certain = new HashSet<>();
        Resumption.listing(earlier, new HashSet<>(), certain).of(state);
        SortedSet<Long> found = new TreeSet<>(certain);
        gatherWholeNumbers(state.child(PluginParts.ADDED_STATE), found);
        found.retainAll(ids);
        Data same = new Data();
        found.forEach(id -> same.put(id.toString(), id));
        found.removeAll(certain);
        kept.putAny("ids", same).putEach("guessed", found, String::valueOf);
    }

    private static void gatherWholeNumbers(Object value, Set<Long> found) {
        if (value instanceof List<?> list) {
            list.forEach(item -> gatherWholeNumbers(item, found));
        } else if (value instanceof Data record) {
            IntStream.range(0, record.size()).forEach(i -> gatherWholeNumbers(record.value(i), found));
        } else if (value instanceof Number number && number.doubleValue() % 1 == 0) {
            found.add(number.longValue());
        }
    }

    /** A copy that leads to no live object, and so to none of the plugin's code. */
    private static Data detached(Data record) {
        return Records.mapped(record, (key, value) -> copy(value));
    }

    private static Object copy(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(SettingAside::copy).toList();
        }
        return value instanceof Data record ? detached(record) : value;
    }
}
