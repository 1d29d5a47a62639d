package dev.cantrip.data;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What people wrote in a folder of an Unreal project, at any depth and in order of name. Hidden files and what the engine
 * generates are passed over.
 *
 * @param folders this one and those inside it
 * @param links which are not followed, since one could lead out of the project or round in a circle
 */
@Internal
public record SourceFolder(List<Path> folders, List<Path> files, List<Path> links) {
    /** The name or path of a C++ file. */
    public static final Pattern CPP = Pattern.compile("(?is).*\\.(?:cpp|cc|cxx|h|hpp|inl)");

    private static final int MOST_ENTRIES = 1_000_000;
    private static final Set<String> GENERATED =
            Set.of("binaries", "deriveddatacache", "intermediate", "node_modules", "saved");

    public static SourceFolder list(Path root, Predicate<Path> isWanted) throws IOException {
        var found = new SourceFolder(new ArrayList<>(List.of(root)), new ArrayList<>(), new ArrayList<>());
        long seen = 0;
        for (int next = 0; next < found.folders.size(); next++) {
            try (Stream<Path> listing = Files.list(found.folders.get(next))) {
                List<Path> entries = listing.limit(MOST_ENTRIES + 1L).sorted().toList();
                seen += entries.size();
                if (seen > MOST_ENTRIES) {
                    throw new IOException("it holds more than the limit of " + MOST_ENTRIES + " files");
                }
                entries.forEach(entry -> found.add(entry, isWanted));
            } catch (AccessDeniedException e) {
                throw new IOException("there is no permission to list " + Names.quote(String.valueOf(e.getFile())), e);
            }
        }
        return found;
    }

    private void add(Path entry, Predicate<Path> isWanted) {
        String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
        boolean isFolder = Files.isDirectory(entry);
        // Excel keeps a lock file, with ~$ before the name, beside a workbook that is open.
        boolean passedOver = name.startsWith(".")
                || name.startsWith("~$")
                || (isFolder ? GENERATED.contains(name) : !isWanted.test(entry));
        if (!passedOver) {
            (Files.isSymbolicLink(entry) ? links : isFolder ? folders : files).add(entry);
        }
    }
}
