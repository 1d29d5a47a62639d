package dev.cantrip.lab.spark.relay;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The job's parcel on an executor, with Cantrip running from it in a class loader that sees nothing of Spark's. */
public final class Unpacked implements AutoCloseable {
    /** The parcel's folder of libraries, which are numbered in the order of the class path. */
    public static final String LIBRARIES = "lib";

    private static final String RUNNER = "dev.cantrip.lab.spark.TaskRunner";

    private final Path parcel;
    private final Path folder;
    private final ClassLoader loader;
    private final Reflected runner;

    public Unpacked(Path parcel) throws IOException, ClassNotFoundException {
        this.parcel = parcel;
        folder = Files.createTempDirectory(parcel.toAbsolutePath().resolveSibling(""), "cantrip-")
                .toRealPath();
        unzip();
        loader = new URLClassLoader("cantrip", libraries(), ClassLoader.getPlatformClassLoader());
        var type = new Reflected(loader.loadClass(RUNNER));
        runner = inside(() -> type.make(folder));
    }

    private void unzip() throws IOException {
        try (var zip = new ZipFile(parcel.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.resolveSibling(""));
                try (InputStream content = zip.getInputStream(entry)) {
                    Files.copy(content, file);
                }
            }
        }
    }

    private URL[] libraries() throws IOException {
        List<URL> found = new ArrayList<>();
        for (Path next = library(0); Files.exists(next); next = library(found.size())) {
            found.add(next.toUri().toURL());
        }
        return found.toArray(URL[]::new);
    }

    private Path library(int number) {
        return folder.resolve(LIBRARIES).resolve(String.valueOf(number));
    }

    /** Any number of threads may run a task each. */
    public byte[] run(byte[] task) {
        return inside(() -> runner.call("run", (Object) task)).as(byte[].class);
    }

    /** GraalJS finds its parts through the thread's loader, which the threads that Cantrip starts inherit. */
    private Reflected inside(Supplier<Reflected> call) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return call.get();
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    /** Deletes the parcel too, since a standalone worker would keep it for days. */
    @Override
    public void close() {
        JobFolder.delete(parcel);
        try {
            inside(() -> runner.call("close"));
        } finally {
            JobFolder.delete(folder);
        }
    }
}
