package dev.cantrip.runtime;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tells when the files that a load read have been saved again. Any thread may call it.
 *
 * <p>It compares stamps by path and takes no events from the system. So it needs no thread, follows a path through
 * renames and links, sees files and folders that did not exist yet, and works on network and container mounts. A change
 * counts once every changed file has stood still for a moment, which passes over a file that is half written and joins
 * the files of one "save all".
 */
final class FileWatch {
    static final Duration INTERVAL = Duration.ofMillis(50);
    static final Duration SETTLE = Duration.ofMillis(100);

    /** Editors leave a file missing or empty in mid-save, and an empty script is valid: it would end every effect. */
    static final Duration SETTLE_WHEN_EMPTY = Duration.ofSeconds(1);

    private final Supplier<? extends Collection<Path>> listing;
    private final LongSupplier nanoTime;
    private final Map<Path, Stamp> loaded = new HashMap<>();
    private Instant loadBegan = Instant.MAX;
    private Map<Path, Stamp> changed = Map.of();
    private boolean settled;
    private long changedAt;
    private long lookedAt;

    /** @param listing the files that count just by being there, such as the jars in a folder */
    FileWatch(Supplier<? extends Collection<Path>> listing, LongSupplier nanoTime) {
        this.listing = listing;
        this.nanoTime = nanoTime;
        lookedAt = nanoTime.getAsLong();
    }

    /** Call before reading anything, so that a save which lands during the load counts as a change. */
    synchronized void beginLoad(Predicate<Path> toBeRead) {
        loadBegan = Instant.now();
        stamps().forEach((file, stamp) -> {
            if (toBeRead.test(file)) {
                loaded.put(file, stamp);
            }
        });
        forgetChanges();
    }

    /** From now on, watches these files and the listing. */
    synchronized void follow(Collection<Path> read) {
        Set<Path> kept = new HashSet<>(listing.get());
        kept.addAll(read);
        loaded.keySet().retainAll(kept);
        read.forEach(file -> loaded.computeIfAbsent(file, this::stampUnlessSavedDuringLoad));
        loadBegan = Instant.MAX;
        forgetChanges();
    }

    /** Takes a change that Cantrip itself made to this file as loaded. */
    synchronized void accept(Path file) {
        loaded.put(file, Stamp.of(file));
        forgetChanges();
    }

    /** The files that differ from what was loaded, in order, or none while any of them is still changing. */
    synchronized Map<Path, Stamp> saved() {
        long now = nanoTime.getAsLong();
        if (now - lookedAt >= INTERVAL.toNanos()) {
            lookedAt = now;
            look(now);
        }
        return settled ? changed : Map.of();
    }

    /** The files that differ from what was loaded at this very moment, whether or not they are still changing. */
    synchronized Map<Path, Stamp> differing() {
        Map<Path, Stamp> differing = new TreeMap<>(stamps());
        differing.entrySet().removeIf(file -> file.getValue().equals(loaded.getOrDefault(file.getKey(), Stamp.ABSENT)));
        return differing;
    }

    private void look(long now) {
        Map<Path, Stamp> differing = differing();
        if (!differing.equals(changed)) {
            changed = differing;
            changedAt = now;
        }
        boolean anyEmpty = changed.values().stream().anyMatch(stamp -> stamp.size() == 0);
        settled = now - changedAt >= (anyEmpty ? SETTLE_WHEN_EMPTY : SETTLE).toNanos();
    }

    private Map<Path, Stamp> stamps() {
        Map<Path, Stamp> stamps = new HashMap<>();
        loaded.keySet().forEach(file -> stamps.put(file, Stamp.of(file)));
        listing.get().forEach(file -> stamps.computeIfAbsent(file, Stamp::of));
        return stamps;
    }

    private Stamp stampUnlessSavedDuringLoad(Path file) {
        Stamp stamp = Stamp.of(file);
        boolean during =
                stamp.modified().isAfter(loadBegan) && !stamp.modified().isAfter(Instant.now());
        return during ? Stamp.ABSENT : stamp;
    }

    private void forgetChanges() {
        changed = Map.of();
        settled = false;
    }
}
