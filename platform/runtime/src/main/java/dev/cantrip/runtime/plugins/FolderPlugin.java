package dev.cantrip.runtime.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.files.Stamp;
import dev.cantrip.script.resolving.NeededPackages;
import dev.cantrip.script.resolving.Packages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A plugin that is a folder. It runs as the jar that it packs to, which is made in memory: so it behaves the same once
 * packed, and a bad edit cannot reach the version that is running.
 */
public record FolderPlugin(Path folder) {
    private static final int MOST_FILES = 20_000;
    private static final int DEEPEST = 32;

    /** The earliest that a zip can hold in every time zone. */
    private static final LocalDateTime NO_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    private static final byte[] MANIFEST = "Manifest-Version: 1.0\r\n\r\n".getBytes(UTF_8);

    /** The files that are packed: scripts, data and documents. A list of files to leave out could miss a secret. */
    private static final Pattern WANTED = Pattern.compile(
            "(?i).*\\.([cm]?[jt]s|json|csv|tsv|ini|txt|md)|licen[cs]e|notice|readme|plugin\\.properties");

    private static final Pattern FOR_DEVELOPMENT =
            Pattern.compile("(?i).*\\.test\\.[cm]?[jt]s|cantrip\\.d\\.ts|[jt]sconfig\\.json|package-lock\\.json");

    /** At its root: a build's output, and what a project keeps when the folder is tried as one. */
    private static final Set<String> OTHER_FOLDERS = Set.of("target", "plugins", "plugin-data");

    /** Where PF4J has a folder's classes. */
    private static final String CLASSES = "classes";

    /** The files to watch, for a jar or a folder. A package is taken to change only with the folder that holds it. */
    public static List<Path> watchedIn(Path plugin) {
        if (!Files.isDirectory(plugin)) {
            return List.of(plugin);
        }
        try {
            List<Path> files = new FolderPlugin(plugin).filesUnder(plugin);
            files.add(plugin.resolve(Packages.FOLDER));
            return files;
        } catch (IOException | CantripException e) {
            // Reading it says what is wrong.
            return List.of(plugin);
        }
    }

    /** For a jar or a folder. It differs once any of its files has been saved. */
    static Stamp stampOf(Path plugin) {
        if (!Files.isDirectory(plugin)) {
            return Stamp.of(plugin);
        }
        return new Stamp(Instant.MIN, 0, watchedIn(plugin).stream().collect(Collectors.toMap(file -> file, Stamp::of)));
    }

    /** Throws if it is no plugin, or cannot be read. */
    public PluginJar pack() {
        if (!ProjectFiles.isPlugin(folder)) {
            throw new CantripException("The folder " + name() + " is not a plugin: it has no " + PluginJar.PROPERTIES
                    + ", with a plugin.id and a plugin.version.");
        }
        PluginJar jar = PluginJar.read(folder, this::zip);
        if (jar.mainScript().isEmpty() && !jar.hasClasses()) {
            throw new CantripException("The folder " + name() + " is not a plugin: it has no main.js.");
        }
        return jar;
    }

    /** What goes in its jar, by the name that it has there. */
    public Map<String, Path> contents() throws IOException {
        List<Path> files = filesUnder(folder);
        for (Path each : NeededPackages.neededBy(folder)) {
            files.addAll(filesUnder(each));
            checkCount(files);
        }
        Map<String, Path> byName = new TreeMap<>();
        for (Path file : files) {
            Path root = file.startsWith(folder.resolve(CLASSES)) && hasClasses() ? folder.resolve(CLASSES) : folder;
            byName.put(ProjectFiles.nameIn(root, file), file);
        }
        byName.remove(JarFile.MANIFEST_NAME);
        return byName;
    }

    /** A script's own {@code classes} folder, as of wizards and rogues, stays where it is. */
    private boolean hasClasses() {
        return Files.isDirectory(folder.resolve(CLASSES).resolve("META-INF"));
    }

    /** With one order, one time and no compression, the same files give the same bytes on any machine. */
    private byte[] zip() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            put(zip, JarFile.MANIFEST_NAME, MANIFEST);
            for (Map.Entry<String, Path> file : contents().entrySet()) {
                PluginJar.checkSize(folder, bytes.size() + Files.size(file.getValue()));
                put(zip, file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
        return bytes.toByteArray();
    }

    private static void put(ZipOutputStream zip, String name, byte[] content) throws IOException {
        var checksum = new CRC32();
        checksum.update(content);
        var entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(NO_TIME);
        zip.putNextEntry(entry);
        zip.write(content);
    }

    /** Without packages, hidden files, and what a link leads to outside the plugin. */
    private List<Path> filesUnder(Path start) throws IOException {
        Path bounds = folder.toRealPath();
        Path classes = hasClasses() ? folder.resolve(CLASSES) : null;
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) throws IOException {
                String name = String.valueOf(inner.getFileName());
                boolean skipped = !inner.equals(start)
                        && (name.startsWith(".")
                                || name.equals(Packages.FOLDER)
                                || (folder.equals(inner.getParent()) && OTHER_FOLDERS.contains(name)));
                return skipped || leadsOut(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String name = String.valueOf(file.getFileName());
                boolean wanted = (classes != null && file.startsWith(classes))
                        || (WANTED.matcher(name).matches()
                                && !FOR_DEVELOPMENT.matcher(name).matches());
                if (wanted && !name.startsWith(".") && attributes.isRegularFile() && !leadsOut(file)) {
                    files.add(file);
                    checkCount(files);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                // An editor's temporary file may be gone by now.
                if (failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }

            private boolean leadsOut(Path path) throws IOException {
                return Files.isSymbolicLink(path) && !path.toRealPath().startsWith(bounds);
            }
        });
        return files;
    }

    private void checkCount(List<Path> files) {
        if (files.size() > MOST_FILES) {
            throw new CantripException(
                    "The folder " + name() + " has more than the limit of " + MOST_FILES + " files for a plugin.");
        }
    }

    private String name() {
        return Names.quote(String.valueOf(folder.getFileName()));
    }
}
