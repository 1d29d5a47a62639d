package dev.cantrip.runtime.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Tells when the files that a load read have been saved again. Any thread may call it.
 *
 * <p>It compares stamps by path and takes no events from the system. So it needs no thread, follows a path through
 * renames and links, sees files and folders that did not exist yet, and works on network and container mounts. A change
 * counts once every changed file has stood still for a moment, which passes over a file that is half written and joins
 * the files of one "save all". A file whose bytes are as they were loaded has not changed, whatever its stamp.
 */
public final class FileWatch {
    public static final Duration INTERVAL = Duration.ofMillis(50);
    static final Duration SETTLE = Duration.ofMillis(100);

    /** Editors leave a file missing or empty in mid-save, and an empty script is valid: it would end every effect. */
    static final Duration SETTLE_WHEN_EMPTY = Duration.ofSeconds(1);

    private static final long UNREADABLE = -1;
    private static final long UNKNOWN = -2;

    private final Supplier<? extends Collection<Path>> listing;
    private final LongSupplier nanoTime;
    private final Map<Path, Stamp> loaded = new HashMap<>();
    /** Of the loaded files' bytes. A file that was saved during the load has none. */
    private final Map<Path, Long> checksums = new HashMap<>();

    private Instant loadBegan = Instant.MAX;
    private Map<Path, Stamp> changed = Map.of();
    private boolean settled;
    private long changedAt;
    private long lookedAt;

    /** @param listing the files whose arrival or removal is a change too, such as the jars in a folder */
    public FileWatch(Supplier<? extends Collection<Path>> listing, LongSupplier nanoTime) {
        this.listing = listing;
        this.nanoTime = nanoTime;
        lookedAt = nanoTime.getAsLong();
    }

    /** Call before reading anything, so that a save which lands during the load counts as a change. */
    public synchronized void beginLoad(Predicate<Path> toBeRead) {
        loadBegan = Instant.now();
        stamps().forEach((file, stamp) -> {
            if (toBeRead.test(file) && !stamp.equals(loaded.put(file, stamp))) {
                checksums.remove(file);
            }
        });
        forgetChanges();
    }

    /** From now on, watches these files and the listing. */
    public synchronized void follow(Collection<Path> read) {
        Set<Path> kept = new HashSet<>(listing.get());
        kept.addAll(read);
        loaded.keySet().retainAll(kept);
        read.forEach(file -> loaded.computeIfAbsent(file, this::stampUnlessSavedDuringLoad));
        checksums.keySet().retainAll(kept);
        loaded.keySet().forEach(this::takeChecksum);
        loadBegan = Instant.MAX;
        forgetChanges();
    }

    private void takeChecksum(Path file) {
        if (!checksums.containsKey(file)) {
            long checksum = checksumOf(file);
            if (Stamp.of(file).equals(loaded.get(file))) {
                checksums.put(file, checksum);
            }
        }
    }

    /** The checksum of each loaded file, to give to {@link #hasReturnedTo}. */
    public synchronized Map<Path, Long> contents() {
        Map<Path, Long> contents = new HashMap<>();
        loaded.keySet().forEach(file -> contents.put(file, checksums.getOrDefault(file, UNKNOWN)));
        return contents;
    }

    /** Do those files hold the same bytes again, with no other in the listing? */
    public synchronized boolean hasReturnedTo(Map<Path, Long> contents) {
        return contents.keySet().containsAll(listing.get())
                && contents.entrySet().stream().allMatch(file -> checksumOf(file.getKey()) == file.getValue());
    }

    /** Its size in the upper half, and a CRC in the lower: enough to catch edits, not forgeries. A folder's is of its names. */
    private static long checksumOf(Path file) {
        if (Files.isDirectory(file)) {
            int names = ProjectFiles.list(file).toString().hashCode();
            return Stamp.of(file).size() << Integer.SIZE | Integer.toUnsignedLong(names);
        }
        if (!Files.isRegularFile(file)) {
            return UNREADABLE;
        }
        try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            long size = in.transferTo(OutputStream.nullOutputStream());
            return size << Integer.SIZE | in.getChecksum().getValue();
        } catch (IOException e) {
            return UNREADABLE;
        }
    }

    /** Takes a change that Cantrip itself made to this file as loaded. */
    public synchronized void accept(Path file) {
        loaded.put(file, Stamp.of(file));
        checksums.remove(file);
        takeChecksum(file);
        forgetChanges();
    }

    /** The files that differ from what was loaded, in order, or none while any of them is still changing. */
    public synchronized Map<Path, Stamp> saved() {
        long now = nanoTime.getAsLong();
        if (now - lookedAt >= INTERVAL.toNanos()) {
            lookedAt = now;
            look(now);
        }
        return settled ? changed : Map.of();
    }

    /** The files that differ from what was loaded at this very moment, whether or not they are still changing. */
    public synchronized Map<Path, Stamp> differing() {
        Map<Path, Stamp> differing = new TreeMap<>(Comparator.comparing(Path::toUri));
        differing.putAll(stamps());
        differing.entrySet().removeIf(file -> file.getValue().equals(loaded.getOrDefault(file.getKey(), Stamp.ABSENT)));
        differing.entrySet().removeIf(file -> acceptIfOnlyTouched(file.getKey(), file.getValue()));
        return differing;
    }

    /** A file that could not be read is never only touched, since a change of its permissions may have mended it. */
    private boolean acceptIfOnlyTouched(Path file, Stamp stamp) {
        long checksum = checksums.getOrDefault(file, UNKNOWN);
        boolean same = checksum >= 0
                && stamp.size() == checksum >>> Integer.SIZE
                && checksumOf(file) == checksum
                && Stamp.of(file).equals(stamp);
        if (same) {
            loaded.put(file, stamp);
        }
        return same;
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
