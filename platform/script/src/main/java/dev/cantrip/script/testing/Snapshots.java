package dev.cantrip.script.testing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One test file's snapshots during a run: compares values with them, and saves what may be saved. */
public final class Snapshots {
    /** The line of a place in a file, which would change a snapshot whenever a rule moved. */
    private static final Pattern LINE_NUMBER = Pattern.compile("(?i)(\\.(?:[mc]?[jt]s|java|csv|json)):\\d+(?::\\d+)?");

    /** What a run may do to the file. */
    public enum Writing {
        NOTHING,
        NEW,
        ALL
    }

    /** How many were changed, and the names of those that no test asks for and that are still in the file. */
    public record Changes(Path file, int written, int updated, int removed, List<String> obsolete) {}

    record Mismatch(String sentence, String stored, String received) {}

    private final SnapshotFile file;
    private final Writing writing;
    private final Map<String, String> entries = new HashMap<>();
    private final Set<String> unused = new HashSet<>();
    private final Map<String, Integer> testsByName = new HashMap<>();
    private final Map<String, Integer> usesByName = new HashMap<>();
    private int written;
    private int updated;

    public Snapshots(Path testFile, Writing writing) {
        this.writing = writing;
        file = SnapshotFile.beside(testFile);
    }

    /** Reads what is stored, and throws a {@link CantripException} if it cannot. */
    public void load() {
        entries.putAll(file.read());
        unused.addAll(entries.keySet());
    }

    /** Ask once for every test in order, even one that will not run: that is how tests of one name are told apart. */
    public OfTest of(TestCase test) {
        int count = testsByName.merge(test.name(), 1, Integer::sum);
        return new OfTest(test.name() + (count == 1 ? "" : " (" + count + ")"));
    }

    /** The snapshots of one test. */
    public final class OfTest {
        private final String test;

        private OfTest(String test) {
            this.test = test;
        }

        Optional<Mismatch> match(String value, String hint) {
            String stem = hint.isEmpty() ? test : test + " > " + hint;
            String name = stem + " " + usesByName.merge(stem, 1, Integer::sum);
            String received = LINE_NUMBER.matcher(value).replaceAll("$1");
            String stored = entries.get(name);
            unused.remove(name);
            if (received.equals(stored)) {
                return Optional.empty();
            }
            if (stored == null && writing == Writing.NOTHING) {
                throw new CantripException("There is no snapshot " + Names.quote(name)
                        + ", and none is written while CI is set. Run with --update, and commit the file.");
            }
            if (stored != null && writing != Writing.ALL) {
                String sentence =
                        "The snapshot " + Names.quote(name) + " differs. If that is meant, run with --update.";
                return Optional.of(new Mismatch(sentence, stored, received));
            }
            entries.put(name, received);
            written += stored == null ? 1 : 0;
            updated += stored == null ? 0 : 1;
            return Optional.empty();
        }

        /** Says that the test did not run to its end, so none of its snapshots is obsolete. */
        public void keep() {
            if (!unused.isEmpty()) {
                unused.removeIf(Pattern.compile(Pattern.quote(test) + "(?s: > .*)? \\d+")
                        .asMatchPredicate());
            }
        }
    }

    /**
     * Writes the file, if anything has changed.
     *
     * @param wholeRun false if only some tests were chosen, in which case nothing counts as obsolete
     */
    public Changes save(boolean wholeRun) {
        List<String> obsolete = wholeRun ? unused.stream().sorted().toList() : List.of();
        List<String> removed = writing == Writing.ALL ? obsolete : List.of();
        removed.forEach(entries::remove);
        if (written + updated + removed.size() > 0) {
            file.write(entries);
        }
        return new Changes(file.path(), written, updated, removed.size(), removed.isEmpty() ? obsolete : List.of());
    }
}
