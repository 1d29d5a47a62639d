package dev.cantrip.world.saving;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.world.OldValues;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.RulesVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Compares the versions that state was stored under with those of the rules in force, and runs the migrations between. */
final class Versions {
    static final String CHECKSUMS = "checksums";

    /** @param from the version of the world's state, which an entity's own overrides */
    private record Due(Source source, int from, RulesVersion to) {}

    private final World world;
    private final List<Due> due = new ArrayList<>();

    /**
     * Throws if the state is newer than the rules.
     *
     * @param wasLoaded tells whether a source that the state gives no version for was in force when it was written
     */
    Versions(World world, Data state, Predicate<Source> wasLoaded) {
        this.world = world;
        List<Data> withOwn = state.children("entities").stream()
                .filter(entity -> entity.has(RulesVersion.FIELD))
                .toList();
        for (Source source : world.registry().sources()) {
            int stored = checked(state, source, 0);
            int current = source.version().map(RulesVersion::number).orElse(0);
            int from = stored > 0 || wasLoaded.test(source) ? stored : current;
            int oldest = withOwn.stream()
                    .mapToInt(entity -> checked(entity, source, from))
                    .reduce(from, Math::min);
            if (oldest < current) {
                due.add(new Due(source, from, source.version().orElseThrow()));
            }
        }
    }

    /** The version that a record gives for a source, or else {@code absent}. Throws if the rules are older. */
    private static int checked(Data record, Source source, int absent) {
        Data versions = record.child(RulesVersion.FIELD);
        int from = versions.has(keyOf(source)) ? RulesVersion.storedIn(record, keyOf(source)) : absent;
        RulesVersion to = source.version().orElse(null);
        if (from > (to == null ? 0 : to.number())) {
            throw new CantripException(
                    "The state is from version " + from + " of the rules of " + Source.authorOf(source.name())
                            + ", which now have " + (to == null ? "no version" : "the older version " + to.number())
                            + ". Values cannot be migrated backwards.",
                    to == null ? versions.origin() : to.origin());
        }
        return from;
    }

    /** For stored data, which lists the plugins that had defined anything. */
    static Versions ofStored(World world, Data state) {
        Data plugins = state.child("plugins");
        return new Versions(world, state, source -> source.plugin().isEmpty() || plugins.has(source.plugin()));
    }

    private static String keyOf(Source source) {
        return source.plugin().isEmpty() ? source.name() : RulesVersion.keyOf(source.plugin());
    }

    /** Adds the version and the checksum of each source that has them. */
    static Data addTo(Data state, World world) {
        Data versions = new Data();
        Data checksums = new Data();
        for (Source source : world.registry().sources()) {
            source.version().ifPresent(version -> versions.put(keyOf(source), (long) version.number()));
            if (source.checksum() != 0) {
                checksums.put(keyOf(source), (long) source.checksum());
            }
        }
        return state.putAny(RulesVersion.FIELD, versions).putAny(CHECKSUMS, checksums);
    }

    /** Is the state known to be from other rules? Without checksums, only another version shows that. */
    static boolean isFromOtherRules(Data state, World world) {
        Data now = addTo(new Data(), world);
        return !state.child(RulesVersion.FIELD).holdsTheSameAs(now.child(RulesVersion.FIELD))
                || (state.has(CHECKSUMS) && !state.child(CHECKSUMS).holdsTheSameAs(now.child(CHECKSUMS)));
    }

    boolean areCurrent() {
        return due.isEmpty();
    }

    /** Runs them source by source, with no listener hearing. The first failure is thrown. */
    void migrate(StoredEntities entities, boolean isWholeWorld) {
        world.listeners().mute(true);
        try {
            for (Due each : due) {
                if (isWholeWorld && each.from < each.to.number()) {
                    run(each, each.from, "the world", () -> each.to.ofWorld().accept(world, each.from));
                }
                entities.forEachLiving((entity, data) -> {
                    int from = checked(data, each.source, each.from);
                    if (from < each.to.number()) {
                        var old = new OldValues(entity, from, baseValues(data.child("base")));
                        run(each, from, entity.name(), () -> each.to.ofEntity().accept(old));
                    }
                });
            }
        } finally {
            world.listeners().mute(false);
        }
    }

    /** By the shortest names that tell them apart. */
    private static Map<String, Double> baseValues(Data base) {
        List<String> names = IntStream.range(0, base.size())
                .mapToObj(i -> Attribute.of(base.key(i)).shortName())
                .toList();
        Map<String, Double> values = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            boolean isShared = Collections.frequency(names, names.get(i)) > 1;
            values.put(isShared ? base.key(i) : names.get(i), base.number(i));
        }
        return Map.copyOf(values);
    }

    private void run(Due each, int from, String subject, Runnable code) {
        try {
            world.callStack().run("migration", code);
        } catch (RuntimeException | StackOverflowError e) {
            throw CantripException.failure(
                    "Migrating " + subject + " from version " + from + " of the rules of "
                            + Source.authorOf(each.source.name()),
                    each.to.origin(),
                    e);
        }
    }
}
