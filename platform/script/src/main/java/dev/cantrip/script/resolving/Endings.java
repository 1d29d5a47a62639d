package dev.cantrip.script.resolving;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files that an import's path may mean, the likeliest first. It depends on the kind of module that imports. */
public enum Endings {
    /** The path itself, or else the TypeScript that would be compiled to it. */
    JAVASCRIPT,
    /** As tsc does: {@code x.ts} comes before an {@code x.js} that may be its stale output, and the ending is optional. */
    TYPESCRIPT(".ts", ".js", "/index.ts", "/index.js"),
    /** A package that was written for a bundler may leave the ending out. */
    PACKAGE(".js", ".mjs", "/index.js", "/index.mjs");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> implied;

    Endings(String... implied) {
        this.implied = List.of(implied);
    }

    public static boolean isTypeScript(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".ts") || name.endsWith(".mts");
    }

    /** The TypeScript file that a path such as {@code x.js} or {@code x} could mean. */
    public static Path asTypeScript(Path path) {
        String name = String.valueOf(path.getFileName());
        return path.resolveSibling(name.contains(".") ? compiledFrom(name) : name + ".ts");
    }

    private static String compiledFrom(String name) {
        return name.replaceFirst("(\\.m?)js$", "$1ts");
    }

    /** The first that exists, or else the path itself. */
    public Path complete(Path written, ReadableFolders folders) {
        Path path = folders.locate(written);
        String name = String.valueOf(path.getFileName());
        String source = compiledFrom(name);
        return Stream.concat(
                        this == TYPESCRIPT ? Stream.of(source, name) : Stream.of(name, source),
                        implied.stream().map(ending -> name + ending))
                .map(path::resolveSibling)
                .filter(folders::isFile)
                .findFirst()
                .orElse(path);
    }
}
