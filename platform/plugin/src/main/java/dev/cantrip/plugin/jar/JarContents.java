package dev.cantrip.plugin.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.RegistryExtension;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.pf4j.ExtensionPoint;
import org.pf4j.PluginDescriptor;
import org.pf4j.processor.ExtensionStorage;
import org.pf4j.processor.IndexedExtensionStorage;

/** What a jar declares, with every check that needs none of its code. PF4J would only log these faults. */
record JarContents(PluginDescriptor descriptor, List<String> extensionClasses, List<String> fileNames) {
    /** One class from each library that a plugin must share with its host. */
    private static final List<Class<?>> SHARED =
            List.of(CantripException.class, RegistryExtension.class, ExtensionPoint.class);

    private static final int CLASS_HEADER_BYTES = 8;
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

    /** @param name what the user calls the file, which is a copy */
    static JarContents inspect(JarFile jar, String name) throws IOException {
        checkSums(jar);
        PluginDescriptor descriptor = Descriptors.read(jar, name);
        checkSharesTheApi(jar, name);
        checkJavaRelease(jar, name);
        List<String> fileNames = jar.stream()
                .filter(entry -> !entry.isDirectory())
                .map(JarEntry::getName)
                .sorted()
                .toList();
        return new JarContents(descriptor, extensionClassesOf(jar), fileNames);
    }

    /** A class loader does not check them, and would run a class with a changed byte. */
    private static void checkSums(JarFile jar) throws IOException {
        for (JarEntry entry : Collections.list(jar.entries())) {
            try (CheckedInputStream in = new CheckedInputStream(jar.getInputStream(entry), new CRC32())) {
                in.transferTo(OutputStream.nullOutputStream());
                if (in.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum for " + Names.quote(entry.getName()));
                }
            }
        }
    }

    private static void checkSharesTheApi(JarFile jar, String name) {
        for (Class<?> shared : SHARED) {
            if (jar.getEntry(shared.getName().replace('.', '/') + ".class") != null) {
                throw new CantripException(
                        name
                                + " bundles its own copy of Cantrip or PF4J: leave both out of the jar (in Maven, with the scope 'provided').");
            }
        }
    }

    /** Classes load lazily, so one that is too new would otherwise fail in the middle of a fight. */
    private static void checkJavaRelease(JarFile jar, String name) throws IOException {
        int running = Runtime.version().feature();
        for (JarEntry entry : Collections.list(jar.entries())) {
            if (!entry.getName().endsWith(".class") || entry.getName().startsWith("META-INF/")) {
                continue;
            }
            try (InputStream in = jar.getInputStream(entry)) {
                ByteBuffer header = ByteBuffer.wrap(in.readNBytes(CLASS_HEADER_BYTES));
                if (header.limit() < CLASS_HEADER_BYTES || header.getInt() != 0xCAFEBABE) {
                    throw new CantripException(
                            name + " is damaged: " + Names.quote(entry.getName()) + " is not a class file.");
                }
                int release = header.getChar(MAJOR_VERSION_OFFSET) - MAJOR_VERSION_OF_JAVA_0;
                if (release > running) {
                    throw new CantripException(name + " was compiled for Java " + release + ", and this is Java "
                            + running + ": run a newer JDK, or compile it with --release " + running + ".");
                }
            }
        }
    }

    private static List<String> extensionClassesOf(JarFile jar) throws IOException {
        Set<String> names = new TreeSet<>();
        JarEntry index = jar.getJarEntry(IndexedExtensionStorage.EXTENSIONS_RESOURCE);
        if (index != null) {
            try (Reader reader = new InputStreamReader(jar.getInputStream(index), UTF_8)) {
                ExtensionStorage.read(reader, names);
            }
        }
        return List.copyOf(names);
    }
}
