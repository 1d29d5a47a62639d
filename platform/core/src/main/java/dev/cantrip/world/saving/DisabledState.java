package dev.cantrip.world.saving;

import dev.cantrip.clock.Flicks;
import dev.cantrip.rename.PluginNames;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.DisabledPlugin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The state of disabled plugins. It is cut out of the world's data before that is read, is kept as plain data in every
 * snapshot and save, and is joined to the data again once its plugin runs. Time stands still for it meanwhile.
 *
 * <p>Only a plugin's own code knows which of its numbers are entities. So while any state is aside, the entities of that
 * time keep their ids, even when they are destroyed.
 */
final class DisabledState {
    static final String FIELD = "disabled";

    private static final List<String> FIELDS = List.of("since", "version", "ids", "entities", "players", "world");

    /** By the plugin's id. */
    private Data aside = new Data();

    /** The entities with the ids from 1 up. */
    private List<Entity> numbered = List.of();

    StateWriter writer(Collection<Entity> living) {
        return new StateWriter(
                numbered.isEmpty()
                        ? living
                        : Stream.concat(numbered.stream(), living.stream()).toList());
    }

    Data write() {
        return aside;
    }

    /** The ids of the plugins that have state of that entity aside. */
    List<String> holding(Entity entity) {
        long id = numbered.indexOf(entity) + 1L;
        return IntStream.range(0, aside.size())
                .mapToObj(aside::key)
                .filter(plugin ->
                        aside.child(plugin).children("entities").stream().anyMatch(taken -> idOf(taken) == id))
                .toList();
    }

    /** Call it once the entities have been read. */
    void read(Data stored, StateReader reader) {
        long ids = 0;
        for (int i = 0; i < stored.size(); i++) {
            ids = Math.max(
                    ids, reader.only(stored.child(stored.key(i)), FIELDS).whole("ids", 0, reader.entities.size()));
        }
        List<Entity> entities = new ArrayList<>();
        for (long id = 1; id <= ids; id++) {
            entities.add(reader.entity(new Data(1).put("id", id), "id"));
        }
        aside = stored;
        numbered = entities;
    }

    /** Only what the game and the players keep outlasts a reset. */
    void worldReset() {
        aside = Resumption.mapped(
                aside,
                (id, kept) -> with(
                        ((Data) kept).without("entities"),
                        "world",
                        ((Data) kept).child("world").without("worldSubsystems")));
    }

    static List<String> idsIn(Registry registry) {
        return registry.provided(DisabledPlugin.class).stream()
                .map(DisabledPlugin::id)
                .toList();
    }

    /** A world's data, with each plugin's state where the rules in force want it. */
    static Data arranged(Data stored, World world) {
        Registry registry = world.registry();
        List<String> disabled = idsIn(registry);
        Data aside = stored.child(FIELD);
        if (disabled.isEmpty() && aside.size() == 0) {
            return stored;
        }
        Set<Name> defined = registry.storedNames();
        Data data = stored;
        for (int i = 0; i < aside.size(); i++) {
            String id = aside.key(i);
            if (!disabled.contains(id) && defined.contains(Name.of(NameKind.PLUGIN, id))) {
                data = asIfLoaded(resumed(data, aside.child(id), world), id);
            }
        }
        Map<Name, String> plugins = PluginNames.read(stored.child("plugins"));
        for (String id : disabled) {
            Set<String> names = plugins.entrySet().stream()
                    .filter(each -> each.getValue().equals(id) && !defined.contains(each.getKey()))
                    .map(each -> each.getKey().kind().id() + " " + each.getKey().qualified())
                    .collect(Collectors.toSet());
            if (!aside.has(id)
                    && (!names.isEmpty() || data.child(Versions.FIELD).has(versionKey(id)))) {
                data = setAside(data, id, names);
            }
        }
        return data;
    }

    /** With what tells a plugin that was upgraded meanwhile to migrate its values. */
    private static Data asIfLoaded(Data data, String plugin) {
        Data kept = data.child(FIELD).child(plugin);
        Data more = new Data().put("plugins", new Data().put(plugin, new Data()));
        if (kept.has("version")) {
            more.put(Versions.FIELD, new Data().put(versionKey(plugin), kept.whole("version", 1, Integer.MAX_VALUE)));
        }
        return PluginParts.joined(with(data, FIELD, data.child(FIELD).without(plugin)), more);
    }

    private static String versionKey(String plugin) {
        return "plugin:" + plugin;
    }

    private static Data setAside(Data data, String plugin, Set<String> names) {
        Set<Long> ages = new HashSet<>();
        var byName = new PluginParts(names, Set.of());
        living(data).forEach(entity -> gatherAges(byName.taken(entity).without(FeatureStates.FIELD), ages));
        var parts = new PluginParts(names, ages);
        List<Data> entities = new ArrayList<>();
        living(data).forEach(entity -> {
            Data taken = detached(parts.taken(entity).without("current"));
            if (taken.size() > 0) {
                entities.add(taken.put("id", idOf(entity)).put("since", ownTime(entity, timeOf(data))));
            }
        });
        List<Data> players = new ArrayList<>();
        for (Data player : data.children("players")) {
            Data taken = detached(parts.taken(player));
            if (taken.size() > 0) {
                players.add(taken.put("name", player.text("name")));
            }
        }
        Data ofWorld = detached(parts.taken(data));
        boolean hasState = !entities.isEmpty() || !players.isEmpty() || ofWorld.size() > 0;
        Data kept = new Data()
                .put("since", timeOf(data))
                .put("ids", hasState ? (long) data.children("entities").size() : 0)
                .putAny("entities", entities)
                .putAny("players", players)
                .putAny("world", ofWorld);
        Data left = withEach(withEach(parts.left(data), "entities", parts::left), "players", parts::left);
        Data versions = data.child(Versions.FIELD);
        if (versions.has(versionKey(plugin))) {
            kept.put("version", versions.whole(versionKey(plugin), 1, Integer.MAX_VALUE));
        }
        return with(
                with(left, Versions.FIELD, versions.without(versionKey(plugin))),
                FIELD,
                with(data.child(FIELD), plugin, kept));
    }

    private static Data resumed(Data data, Data kept, World world) {
        Set<Long> inUse = new HashSet<>();
        gatherAges(data.without(FIELD), inUse);
        TreeSet<Long> own = new TreeSet<>();
        joined(data, kept, world, age -> {
            own.add(age);
            return age;
        });
        if (own.stream().noneMatch(inUse::contains)) {
            return joined(data, kept, world, age -> age);
        }
        // A save has numbered the others afresh since, so these come after them all.
        Map<Long, Long> fresh = new HashMap<>();
        long newest = Collections.max(inUse);
        own.forEach(age -> fresh.put(age, newest + 1 + fresh.size()));
        return joined(data, kept, world, age -> fresh.getOrDefault(age, age));
    }

    private static Data joined(Data data, Data kept, World world, LongUnaryOperator ages) {
        long now = timeOf(data);
        long passed = now - kept.whole("since", 0, Flicks.LONGEST);
        var ofWorld = new Resumption(world.registry(), passed, passed, ages);
        Map<Long, Data> entities = new HashMap<>();
        kept.children("entities").forEach(taken -> entities.put(idOf(taken), taken));
        Map<String, Data> players = new HashMap<>();
        kept.children("players").forEach(taken -> players.put(taken.text("name"), taken));
        Data withEntities = withEach(data, "entities", entity -> {
            Data taken = entities.get(idOf(entity));
            if (taken == null || entity.flag("destroyed")) {
                return entity;
            }
            long ownPassed = ownTime(entity, now) - taken.whole("since", 0, Flicks.LONGEST);
            return PluginParts.joined(
                    entity, new Resumption(world.registry(), passed, ownPassed, ages).of(taken.without("since")));
        });
        Data withPlayers = withEach(
                withEntities,
                "players",
                player ->
                        PluginParts.joined(player, ofWorld.of(players.getOrDefault(player.text("name"), new Data()))));
        return PluginParts.joined(withPlayers, ofWorld.of(kept.child("world")));
    }

    private static Stream<Data> living(Data data) {
        return data.children("entities").stream().filter(entity -> !entity.flag("destroyed"));
    }

    private static long idOf(Data entity) {
        return entity.whole("id", 1, Long.MAX_VALUE);
    }

    private static long timeOf(Data data) {
        return data.whole("time", 0, Flicks.LONGEST);
    }

    /** What {@link Entity#now} gives for the entity with that record. */
    private static long ownTime(Data entity, long now) {
        Data time = entity.child("time");
        double scale = time.has("scale") ? time.number("scale") : 1;
        double carry = time.has("carry") ? time.number("carry") : 0;
        long span = now - flicks(time, "since");
        long passed = scale == 1 ? span : Flicks.down(carry + (double) span * scale);
        return Math.max(flicks(time, "reached"), Math.min(flicks(time, "then") + passed, Flicks.LONGEST));
    }

    private static long flicks(Data data, String key) {
        return data.has(key) ? data.whole(key, 0, Flicks.LONGEST) : 0;
    }

    private static void gatherAges(Object value, Set<Long> ages) {
        if (value instanceof List<?> list) {
            list.forEach(item -> gatherAges(item, ages));
        } else if (value instanceof Data record) {
            if (record.get("order") instanceof Long age) {
                ages.add(age);
            }
            for (int i = 0; i < record.size(); i++) {
                if (!record.key(i).equals("params")) {
                    gatherAges(record.value(i), ages);
                }
            }
        }
    }

    /** A copy that leads to no live object, and so to none of the plugin's code. Its effects' magnitudes are computed anew. */
    private static Data detached(Data taken) {
        Data effects = withEach(taken.child("effects"), "active", active -> active.without("modifiers"));
        return (Data) copy(with(taken, "effects", effects));
    }

    private static Object copy(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(DisabledState::copy).toList();
        }
        return value instanceof Data record ? Resumption.mapped(record, (key, inner) -> copy(inner)) : value;
    }

    private static Data withEach(Data record, String key, UnaryOperator<Data> change) {
        return with(record, key, record.children(key).stream().map(change).toList());
    }

    /** With a list or a record in that field, or without the field if that is empty. */
    private static Data with(Data record, String key, Object value) {
        Data changed = PluginParts.emptyLike(record);
        for (int i = 0; i < record.size(); i++) {
            if (!record.key(i).equals(key)) {
                changed.put(record.key(i), record.value(i));
            }
        }
        return changed.putAny(key, value);
    }
}
