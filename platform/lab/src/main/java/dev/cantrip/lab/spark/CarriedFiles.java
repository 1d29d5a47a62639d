package dev.cantrip.lab.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Some of this machine's files, named by their whole paths, with the links that lead to them. Laid out in a folder elsewhere, each
 * is reached in the same ways as here, which decides what a module is called and which packages it finds.
 */
final class CarriedFiles {
    final Map<String, Path> files = new TreeMap<>();

    /** From each link to what it leads to. */
    final Map<String, String> links = new TreeMap<>();

    /** Adds the way to a path and, if it is a file, that file. Returns its name. */
    String add(Path given) {
        Path path = given.toAbsolutePath().normalize();
        if (Files.exists(path)) {
            Path real = Objects.requireNonNull(path.getRoot());
            for (Path name : path) {
                real = follow(real.resolve(name));
            }
            if (Files.isRegularFile(real)) {
                files.put(nameOf(real), real);
            }
        }
        return nameOf(path);
    }

    /** A name in the wrong letter case, where the disk allows that, counts as a link too. */
    private Path follow(Path step) {
        try {
            Path real = step.toRealPath();
            if (!nameOf(real).equals(nameOf(step))) {
                links.put(nameOf(step), nameOf(real));
            }
            return real;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With forward slashes, and a drive as a folder. */
    static String nameOf(Path path) {
        var name = new StringJoiner("/");
        String drive = Objects.toString(path.getRoot(), "").replaceAll("\\W", "");
        if (!drive.isEmpty()) {
            name.add(drive);
        }
        path.forEach(each -> name.add(each.toString()));
        return name.toString();
    }

    /** Makes those links among the files that have been laid out in a folder. */
    static void link(Path folder, Map<String, String> links) throws IOException {
        for (Map.Entry<String, String> each : links.entrySet()) {
            Path link = folder.resolve(each.getKey());
            Files.createDirectories(link.resolveSibling(""));
            if (!Files.exists(link)) {
                Files.createSymbolicLink(link, folder.resolve(each.getValue()));
            }
        }
    }
}
