package dev.cantrip.lab.spark;

import dev.cantrip.lab.spark.relay.Bytes;
import dev.cantrip.lab.spark.relay.Relay;
import dev.cantrip.lab.spark.relay.Unpacked;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.loading.PortableProject;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes what travels with a job: one zip with this process's libraries and the projects' files, and a jar of the relay. */
final class Parcel {
    static final String FILES = "files";
    static final String CONTENTS = "contents";

    /** @param links those of the {@link CarriedFiles} in {@link #FILES} */
    record Contents(List<PortableProject> versions, Map<String, String> links) implements Serializable {}

    private Parcel() {}

    /** @param versions the project, and then any that it is set against */
    static void write(Path target, List<Path> versions, ProjectOptions options) throws IOException {
        var carried = new CarriedFiles();
        List<PortableProject> projects = new ArrayList<>();
        for (Path version : versions) {
            projects.add(PortableProject.of(version, options, carried::add));
        }
        try (ZipOutputStream zip = zip(target)) {
            zip.putNextEntry(new ZipEntry(CONTENTS));
            zip.write(Bytes.of(new Contents(projects, carried.links)));
            for (Map.Entry<String, Path> file : carried.files.entrySet()) {
                put(zip, FILES + "/" + file.getKey(), file.getValue());
            }
            // Jars are compressed already.
            zip.setLevel(Deflater.NO_COMPRESSION);
            int count = 0;
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                if (!entry.isEmpty() && put(zip, Unpacked.LIBRARIES + "/" + count, Path.of(entry))) {
                    count++;
                }
            }
        }
    }

    static void writeRelay(Path target) throws IOException {
        String name = Relay.class.getPackageName().replace('.', '/');
        Path classes = placeOf(Relay.class);
        try (FileSystem jar = Files.isDirectory(classes) ? null : FileSystems.newFileSystem(classes);
                ZipOutputStream zip = zip(target)) {
            put(zip, name, jar == null ? classes.resolve(name) : jar.getPath(name));
        }
    }

    private static Path placeOf(Class<?> type) throws IOException {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    private static ZipOutputStream zip(Path target) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)));
    }

    /** Puts a file, or a folder's files, under a name. Returns whether there was any. */
    private static boolean put(ZipOutputStream zip, String name, Path source) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.isDirectory(source) ? Files.walk(source) : Stream.of(source)) {
            files = all.filter(Files::isRegularFile).toList();
        }
        for (Path file : files) {
            zip.putNextEntry(new ZipEntry(
                    file.equals(source) ? name : name + "/" + CarriedFiles.nameOf(source.relativize(file))));
            Files.copy(file, zip);
        }
        return !files.isEmpty();
    }
}
