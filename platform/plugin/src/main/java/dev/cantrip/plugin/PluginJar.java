package dev.cantrip.plugin;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;

/**
 * A plugin's jar as it was at one moment: checked, and held in memory, so that what later happens to the file cannot
 * harm it. Reading one runs none of its code. Two are equal when their bytes are.
 */
@Internal
public final class PluginJar {
    private static final int LIMIT_MB = 256;

    private final Path file;
    private final byte[] bytes;
    private final JarContents contents;

    private PluginJar(Path file, byte[] bytes, JarContents contents) {
        this.file = file;
        this.bytes = bytes;
        this.contents = contents;
    }

    /**
     * Reads and checks a jar.
     *
     * @throws CantripException if it is missing, damaged or no plugin, or cannot run on this Cantrip or this JVM
     */
    public static PluginJar read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new CantripException(Names.quote(file.toString())
                    + (Files.exists(file) ? " is a folder, not a jar." : " does not exist."));
        }
        String name = Names.quote(String.valueOf(file.getFileName()));
        try {
            if (Files.size(file) > (long) LIMIT_MB << 20) {
                throw new CantripException(name + " is larger than the limit of " + LIMIT_MB + " MB for a plugin.");
            }
            byte[] bytes = Files.readAllBytes(file);
            try (JarFile jar = open(bytes)) {
                return new PluginJar(file.toAbsolutePath().normalize(), bytes, JarContents.inspect(jar, name));
            }
        } catch (ZipException | EOFException e) {
            throw new CantripException(name + " is not a jar, or is damaged or incomplete (" + e.getMessage() + ").");
        } catch (AccessDeniedException e) {
            throw new CantripException(name + " cannot be read: permission denied for " + e.getFile() + ".");
        } catch (IOException e) {
            throw new CantripException(name + " cannot be read: " + e.getMessage() + ".");
        }
    }

    /** Where it was read from. */
    public Path file() {
        return file;
    }

    public String id() {
        return descriptor().getPluginId();
    }

    public String version() {
        return descriptor().getVersion();
    }

    /** The manifest's {@code Plugin-Description}, or an empty string. */
    public String description() {
        return Objects.requireNonNullElse(descriptor().getPluginDescription(), "");
    }

    /** The ids of the plugins that it cannot run without. */
    public List<String> needs() {
        return descriptor().getDependencies().stream()
                .filter(dependency -> !dependency.isOptional())
                .map(PluginDependency::getPluginId)
                .toList();
    }

    /**
     * Whether its version lies in a range such as {@code ^1.2.0}.
     *
     * @throws CantripException if that is not a range
     */
    public boolean satisfies(String range) {
        return Versions.satisfies(version(), range);
    }

    public boolean isNewerThan(PluginJar other) {
        return Versions.isNewer(version(), other.version());
    }

    /** The SHA-256 of its bytes, in hexadecimal. */
    public String digest() {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256.", e);
        }
    }

    /** Writes the bytes that were checked. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(bytes);
    }

    PluginDescriptor descriptor() {
        return contents.descriptor();
    }

    List<String> extensionClasses() {
        return contents.extensionClasses();
    }

    /** For a class loader to read. The caller closes it. */
    JarFile open() throws IOException {
        return open(bytes);
    }

    /** The JDK opens only files. The system removes this one itself, however the process ends. */
    private static JarFile open(byte[] bytes) throws IOException {
        Path copy = Files.createTempFile("cantrip-plugin-", ".jar");
        try {
            Files.write(copy, bytes);
            return new JarFile(copy.toFile(), false, JarFile.OPEN_READ | JarFile.OPEN_DELETE, Runtime.version());
        } catch (IOException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PluginJar jar && Arrays.equals(bytes, jar.bytes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id(), bytes.length);
    }

    /** As sentences name it: {@code plugin 'my-rules' 1.0.0}. */
    @Override
    public String toString() {
        return "plugin " + Names.quote(id()) + " " + version();
    }
}
