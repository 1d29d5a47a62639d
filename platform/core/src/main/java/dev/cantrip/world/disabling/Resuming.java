package dev.cantrip.world.disabling;

import dev.cantrip.store.Data;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.RulesVersion;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Puts what one plugin has set aside back into a world's data. Time has stood still for it. */
final class Resuming {
    private final Data data;
    private final String plugin;
    private final Registry registry;
    private final long now;

    /** What the game, the world and the players kept. It is empty if the plugin has never run in this world. */
    private final Data kept;

    private final TreeSet<Long> agesInUse = new TreeSet<>();

    /** Gives each age that was set aside in this world the one that it is to have. */
    private final LongUnaryOperator ages;

    Resuming(Data data, String plugin, Registry registry) {
        this.data = data;
        this.plugin = plugin;
        this.registry = registry;
        now = Records.time(data, "time");
        kept = data.child(WorldAside.FIELD).child(plugin);
        Records.gatherAges(data, agesInUse);
        agesInUse.addAll(agesIn(recordsOf(data, data.children("entities").stream(), data)));
        Stream<Data> ofEntities = data.children("entities").stream()
                .map(this::keptBy)
                .filter(each -> !each.flag("imported"))
                .map(each -> each.child("state"));
        SortedSet<Long> own = agesIn(recordsOf(kept.child("world"), ofEntities, kept));
        // They keep their place among the others, unless a save has numbered those afresh.
        ages = Collections.disjoint(own, agesInUse) ? age -> age : afterAllOthers(own);
        agesInUse.addAll(own);
    }

    private static Stream<Data> recordsOf(Data world, Stream<Data> entities, Data withPlayers) {
        return Stream.concat(Stream.concat(Stream.of(world), entities), withPlayers.children("players").stream());
    }

    private SortedSet<Long> agesIn(Stream<Data> records) {
        SortedSet<Long> found = new TreeSet<>();
        records.forEach(Resumption.listing(registry, found, new HashSet<>())::of);
        return found;
    }

    private LongUnaryOperator afterAllOthers(SortedSet<Long> own) {
        Map<Long, Long> fresh = new HashMap<>();
        for (long age : own) {
            fresh.put(age, agesInUse.isEmpty() ? 1 : agesInUse.last() + 1);
            agesInUse.add(fresh.get(age));
        }
        return age -> fresh.getOrDefault(age, age);
    }

    private Data keptBy(Data entity) {
        return entity.child(EntityAside.FIELD).child(plugin);
    }

    Data result() {
        Data resumed = Records.withEach(data, "entities", this::ofEntity);
        return kept.size() == 0 ? resumed : ofWorld(resumed);
    }

    private Data ofWorld(Data world) {
        long passed = now - Records.time(kept, "since");
        var resumption = new Resumption(registry, passed, passed, ages, id -> id);
        Map<String, Data> players = new HashMap<>();
        kept.children("players").forEach(taken -> players.put(taken.text("name"), taken));
        Data resumed = Records.withEach(
                Records.with(
                        world, WorldAside.FIELD, world.child(WorldAside.FIELD).without(plugin)),
                "players",
                player -> Records.joined(player, resumption.of(players.getOrDefault(player.text("name"), new Data()))));
        // Listing the plugin as loaded makes it migrate its values, if it was upgraded meanwhile.
        Data taken = withVersion(resumption.of(kept.child("world")), kept)
                .put("plugins", new Data().put(plugin, new Data()));
        return Records.joined(resumed, taken);
    }

    private Data ofEntity(Data entity) {
        Data own = keptBy(entity);
        if (own.size() == 0) {
            return entity;
        }
        Data state = own.child("state");
        var resumption = new Resumption(
                registry,
                now - Records.time(own, "worldSince"),
                Records.ownTime(entity, now) - Records.time(own, "since"),
                own.flag("imported") ? afterAllOthers(agesIn(Stream.of(state))) : ages,
                id -> own.child("ids").whole(Long.toString(id), 1, Long.MAX_VALUE));
        Data rest = Records.with(
                entity, EntityAside.FIELD, entity.child(EntityAside.FIELD).without(plugin));
        return Records.joined(rest, withVersion(resumption.of(state), own));
    }

    private Data withVersion(Data taken, Data record) {
        long version = record.whole("version", 0, Integer.MAX_VALUE);
        return Records.with(taken, RulesVersion.FIELD, new Data().put(RulesVersion.keyOf(plugin), version));
    }
}
