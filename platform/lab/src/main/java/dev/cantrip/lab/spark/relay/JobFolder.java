package dev.cantrip.lab.spark.relay;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** The temporary folder that Cantrip and its relay share. Only their user can enter it, so nobody else can reach the socket. */
public record JobFolder(Path path) {
    static final String PARCEL = "cantrip-job.zip";

    /** Makes one, which this JVM deletes even if Ctrl-C ends it before the job is ready. */
    public static JobFolder create() throws IOException {
        var folder = new JobFolder(Files.createTempDirectory("cantrip-spark-"));
        Stream.of(
                        folder.path,
                        folder.parcel(),
                        folder.relayJar(),
                        folder.log(),
                        folder.socket().getPath())
                .forEach(each -> each.toFile().deleteOnExit());
        return folder;
    }

    public Path parcel() {
        return path.resolve(PARCEL);
    }

    public Path relayJar() {
        return path.resolve("cantrip-relay.jar");
    }

    public Path log() {
        return path.resolve("spark.log");
    }

    public UnixDomainSocketAddress socket() {
        return UnixDomainSocketAddress.of(path.resolve("socket"));
    }

    public void delete() {
        delete(path);
    }

    /** Deletes as much of a temporary file or folder as can be. */
    static void delete(Path temporary) {
        try (Stream<Path> all = Files.walk(temporary)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException gone) {
            // The other process was first.
        }
    }
}
