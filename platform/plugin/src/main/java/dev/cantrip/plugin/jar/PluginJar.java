package dev.cantrip.plugin.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;

/**
 * A plugin's jar as it was at one moment: checked, and held in memory, so that what later happens to the file cannot
 * harm it. Reading one runs none of its code. Two are equal when their bytes are.
 */
public final class PluginJar {
    /** What describes a plugin that is a folder, or a jar whose manifest does not. */
    public static final String PROPERTIES = "plugin.properties";

    private static final int LIMIT_MB = 256;

    /** UTF-8's byte-order mark, with a character for each byte, and the first half of a Windows line end. */
    private static final String MARK_OR_RETURN = "^\u00EF\u00BB\u00BF|\r(?=\n)";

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
        return read(file, () -> {
            checkSize(file, Files.size(file));
            return Files.readAllBytes(file);
        });
    }

    /** Gives a jar's bytes. */
    public interface Bytes {
        byte[] get() throws IOException;
    }

    public static void checkSize(Path file, long bytes) {
        if (bytes > (long) LIMIT_MB << 20) {
            throw new CantripException(nameOf(file) + " is larger than the limit of " + LIMIT_MB + " MB for a plugin.");
        }
    }

    private static String nameOf(Path file) {
        return Names.quote(String.valueOf(file.getFileName()));
    }

    /** Checks a jar that stands for that file or folder. */
    public static PluginJar read(Path file, Bytes source) {
        String name = nameOf(file);
        try {
            byte[] bytes = source.get();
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

    /** The ids of the plugins that it names, the optional ones too. */
    public List<String> dependencies() {
        return descriptor().getDependencies().stream()
                .map(PluginDependency::getPluginId)
                .toList();
    }

    /** The name of the script at its root that is run first, if it has scripts. */
    public Optional<String> mainScript() {
        return Stream.of("main.js", "main.ts").filter(fileNames()::contains).findFirst();
    }

    public boolean hasClasses() {
        return fileNames().stream().anyMatch(name -> name.endsWith(".class"));
    }

    /** In order. */
    public List<String> fileNames() {
        return contents.fileNames();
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

    /** Changes when one of its files does. Unlike {@link #digest}, it reads only the jar's directory. */
    public int checksum() {
        try (JarFile jar = open()) {
            return Long.hashCode(jar.stream().mapToLong(ZipEntry::getCrc).sum());
        } catch (IOException e) {
            throw copyFailure(e);
        }
    }

    /** A SHA-256 of its files, in hexadecimal. How they were packed, and the line ends of text, make no difference. */
    public String digest() {
        try (JarFile jar = open()) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (String name : fileNames()) {
                String content =
                        new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), ISO_8859_1);
                digest.update((name + "\0").getBytes(UTF_8));
                digest.update((content.contains("\0") ? content : content.replaceAll(MARK_OR_RETURN, ""))
                        .getBytes(ISO_8859_1));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            throw copyFailure(e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256.", e);
        }
    }

    /** Its files, to be read. The caller closes them. */
    public FileSystem openFiles() {
        try {
            Path copy = Files.createTempFile("cantrip-plugin-", ".jar");
            try {
                return FileSystems.newFileSystem(Files.write(copy, bytes));
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw copyFailure(e);
        }
    }

    private CantripException copyFailure(IOException cause) {
        return new CantripException(
                "The " + this + " cannot be copied to a temporary file: " + cause.getMessage() + ".");
    }

    /** Writes the bytes that were checked. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(bytes);
    }

    public PluginDescriptor descriptor() {
        return contents.descriptor();
    }

    public List<String> extensionClasses() {
        return contents.extensionClasses();
    }

    /** For a class loader to read. The caller closes it. */
    public JarFile open() throws IOException {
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
