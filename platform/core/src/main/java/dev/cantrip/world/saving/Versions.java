package dev.cantrip.world.saving;

import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.world.OldValues;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.RulesVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Compares the versions that state was stored under with those of the rules in force, and runs the migrations between. */
final class Versions {
    static final String FIELD = "versions";

    private record Due(String author, int from, RulesVersion to) {}

    private final World world;
    private final List<Due> due = new ArrayList<>();

    /**
     * Throws if the state is newer than the rules.
     *
     * @param wasLoaded tells whether a source that the state gives no version for was in force when it was written
     */
    Versions(World world, Data state, Predicate<Source> wasLoaded) {
        this.world = world;
        Data stored = state.child(FIELD);
        for (Source source : world.registry().sources()) {
            String key = keyOf(source);
            int from = stored.has(key) ? (int) stored.whole(key, 1, Integer.MAX_VALUE) : 0;
            RulesVersion to = source.version().orElse(null);
            String author = Source.authorOf(source.name());
            if (from > (to == null ? 0 : to.number())) {
                throw new CantripException(
                        "The state is from version " + from + " of the rules of " + author + ", which now have "
                                + (to == null ? "no version" : "the older version " + to.number())
                                + ". Values cannot be migrated backwards.",
                        to == null ? stored.origin() : to.origin());
            }
            if (to != null && from < to.number() && (from > 0 || wasLoaded.test(source))) {
                due.add(new Due(author, from, to));
            }
        }
    }

    /** For stored data, which lists the plugins that had defined anything. */
    static Versions ofStored(World world, Data state) {
        Data plugins = state.child("plugins");
        return new Versions(world, state, source -> source.plugin().isEmpty() || plugins.has(source.plugin()));
    }

    private static String keyOf(Source source) {
        return source.plugin().isEmpty() ? source.name() : "plugin:" + source.plugin();
    }

    static Data write(World world) {
        Data versions = new Data();
        for (Source source : world.registry().sources()) {
            source.version().ifPresent(version -> versions.put(keyOf(source), (long) version.number()));
        }
        return versions;
    }

    boolean areCurrent() {
        return due.isEmpty();
    }

    /** Runs them source by source, with no listener hearing. The first failure is thrown. */
    void migrate(StoredEntities entities, boolean isWholeWorld) {
        world.listeners().mute(true);
        try {
            for (Due each : due) {
                if (isWholeWorld) {
                    run(each, "the world", () -> each.to.ofWorld().accept(world, each.from));
                }
                entities.forEachCarried((entity, base) -> run(
                        each,
                        entity.name(),
                        () -> each.to.ofEntity().accept(new OldValues(entity, each.from, Map.copyOf(base)))));
            }
        } finally {
            world.listeners().mute(false);
        }
    }

    private void run(Due each, String subject, Runnable code) {
        try {
            world.callStack().run("migration", code);
        } catch (RuntimeException | StackOverflowError e) {
            throw CantripException.failure(
                    "Migrating " + subject + " from version " + each.from + " of the rules of " + each.author,
                    each.to.origin(),
                    e);
        }
    }
}
