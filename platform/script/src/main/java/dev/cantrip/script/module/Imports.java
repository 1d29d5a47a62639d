package dev.cantrip.script.module;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.script.resolving.Endings;
import dev.cantrip.script.resolving.Packages;
import dev.cantrip.script.resolving.ReadableFolders;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows one context's imports to their files, and refuses one at the line that asked. Modules are given by their aliases,
 * and an importer is null if it is no file.
 */
final class Imports {
    private static final Pattern IMPORT = Pattern.compile("\\b(?:from|import)\\s*+\\(?\\s*+['\"]([^'\"]*+)['\"]");

    private final ReadableFolders folders;
    private final Map<Path, ScriptText> texts;
    private final Set<Path> wanted = new LinkedHashSet<>();
    private final Set<Path> inPackages = new LinkedHashSet<>();

    /** For each module of a package, the user's own import that first led to it. */
    private final Map<Path, ByName> ledBy = new HashMap<>();

    private record ByName(@Nullable Path importer, String specifier) {}

    private record Written(Path importer, Origin origin) {}

    /** @param texts the modules that have been read so far, in order */
    Imports(ReadableFolders folders, Map<Path, ScriptText> texts) {
        this.folders = folders;
        this.texts = texts;
    }

    Set<Path> wanted() {
        return Set.copyOf(wanted);
    }

    Set<Path> packageFiles() {
        return Set.copyOf(inPackages);
    }

    /** Whether it is part of a package that was imported by name. */
    boolean isPackaged(@Nullable Path module) {
        return ledBy.containsKey(module);
    }

    /** The module of a package, or of a {@code package.json}'s own {@code imports}. */
    Path byName(@Nullable Path importer, String specifier, Collection<String> apiModules) {
        ByName first = ledBy.getOrDefault(importer, new ByName(importer, specifier));
        try {
            Consumer<Path> watch = importer != null && folders.isMounted(importer)
                    ? file -> {}
                    : file -> note(file, isPackaged(importer));
            Path path = new Packages(folders, importer, apiModules, watch).find(specifier);
            Path module = folders.aliasOf(folders.real(path));
            if (ModuleKind.of(folders.nameOf(module)) == ModuleKind.PACKAGE) {
                ledBy.putIfAbsent(module, first);
            }
            String name = Names.quote(folders.nameOf(path));
            return byPath(importer, path, fault -> new CantripException("the script " + name + " " + fault));
        } catch (CantripException fault) {
            String need = importer != null && isPackaged(importer)
                    ? Names.quote(folders.nameOf(importer)) + " needs " + Names.quote(specifier) + ", but "
                    : "";
            throw refusal(first, need + fault.sentence());
        }
    }

    Path byPath(@Nullable Path importer, Path path) {
        return byPath(importer, path, fault -> refusal(path, fault));
    }

    private Path byPath(@Nullable Path importer, Path written, Function<String, CantripException> refusal) {
        Endings endings = importer != null && Endings.isTypeScript(importer)
                ? Endings.TYPESCRIPT
                : isPackaged(importer) ? Endings.PACKAGE : Endings.JAVASCRIPT;
        Path path = endings.complete(written, folders);
        if (isPackaged(importer)) {
            ledBy.putIfAbsent(folders.aliasOf(folders.real(path)), ledBy.get(importer));
        }
        return folders.aliasOf(reach(importer, path, refusal));
    }

    /** The real path of a script or data file. It must be within the reader's reach, and is then watched. */
    Path reach(@Nullable Path reader, Path path, Function<String, CantripException> refusal) {
        Path file = folders.real(path);
        if (!folders.mayRead(reader, file)) {
            throw refusal.apply("is outside " + folders.reachOf(reader) + ", or a link that leads out of it.");
        }
        boolean exists = folders.isFile(file);
        boolean isPackaged = exists && isPackaged(folders.aliasOf(file));
        note(file, isPackaged);
        if (folders.contains(path)) {
            note(folders.locate(path), isPackaged);
        }
        if (!exists) {
            if (reader != null && Endings.isTypeScript(reader)) {
                // Writing that file would mend this import too.
                note(Endings.asTypeScript(file), false);
            }
            throw refusal.apply(
                    Files.exists(folders.contentOf(file)) ? "is not a file." : "does not exist." + nearestFile(file));
        }
        return file;
    }

    void note(Path file, boolean isPackaged) {
        if (!folders.isMounted(file)) {
            (isPackaged ? inPackages : wanted).add(file);
        }
    }

    private String nearestFile(Path missing) {
        String name = String.valueOf(missing.getFileName());
        List<String> siblings = folders.namesIn(missing.resolveSibling(""));
        return Names.nearest(name.contains(".") ? name : name + ".js", siblings)
                .or(() -> Names.nearest(
                        String.valueOf(Endings.asTypeScript(missing).getFileName()), siblings))
                .or(() -> Names.nearest(name, siblings))
                .map(Names::didYouMean)
                .orElse("");
    }

    /** A fault in a package is shown at the user's import of it, since that is the line that they can change. */
    CantripException refusal(Path path, String fault) {
        Path file = folders.real(path);
        String script = " script " + Names.quote(folders.nameOf(path)) + " " + fault;
        ByName first = ledBy.get(folders.aliasOf(file));
        return first != null
                ? refusal(first, "the" + script)
                : new CantripException(
                        "The" + script, originOf((importer, written) -> leadsTo(importer, written, file)));
    }

    private boolean leadsTo(Path importer, String written, Path file) {
        try {
            Path path = importer.resolveSibling(written);
            return !written.contains(":")
                    && (folders.real(path).equals(file)
                            || folders.real(Endings.asTypeScript(path)).equals(file));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    private CantripException refusal(ByName first, String fault) {
        return new CantripException(
                "Cannot import " + Names.quote(first.specifier) + ": " + fault,
                originOf((importer, written) -> importer.equals(first.importer) && written.equals(first.specifier)));
    }

    Origin originOf(String specifier) {
        return originOf((importer, written) -> written.equals(specifier));
    }

    private Origin originOf(BiPredicate<Path, String> isTheOne) {
        return search(isTheOne).map(Written::origin).orElse(Origin.UNKNOWN);
    }

    /** The module that was read last, of those that import this. */
    @Nullable
    Path importerOf(String specifier) {
        return search((importer, written) -> written.equals(specifier))
                .map(Written::importer)
                .orElse(null);
    }

    /** GraalJS does not say where the import that it is resolving stands, so this looks for it in what has been read. */
    private Optional<Written> search(BiPredicate<Path, String> isTheOne) {
        List<Map.Entry<Path, ScriptText>> latestFirst = new ArrayList<>(texts.entrySet());
        Collections.reverse(latestFirst);
        for (Map.Entry<Path, ScriptText> read : latestFirst) {
            Path module = read.getKey();
            List<String> lines = read.getValue().written().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                Matcher found = IMPORT.matcher(lines.get(i));
                while (found.find()) {
                    if (isTheOne.test(module, found.group(1))) {
                        var origin = new Origin(folders.nameOf(module), i + 1, found.start(1), lines.get(i));
                        return Optional.of(new Written(module, origin));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
