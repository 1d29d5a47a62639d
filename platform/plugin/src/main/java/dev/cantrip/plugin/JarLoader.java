package dev.cantrip.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Collections;
import java.util.Enumeration;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginManager;

/**
 * PF4J's class loader, over a jar that is open but has no name on the disk. The usual one reopens its jar by path, which
 * needs a temporary file that a killed process would leave behind.
 */
final class JarLoader extends PluginClassLoader {
    private final String prefix;
    private final CodeSource source;
    private final JarFile contents;

    JarLoader(PluginManager manager, PluginJar jar) throws IOException {
        super(manager, jar.descriptor(), JarLoader.class.getClassLoader());
        prefix = "/" + jar.id() + "/";
        source = new CodeSource(jar.file().toUri().toURL(), new CodeSigner[0]);
        contents = jar.open();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        JarEntry entry = entry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = contents.getInputStream(entry)) {
            String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            if (getDefinedPackage(packageName) == null) {
                definePackage(packageName, contents.getManifest(), source.getLocation());
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length, source);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        try {
            return entry(name) == null ? null : new URL("plugin", "", -1, prefix + name, new Resources());
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Enumeration<URL> findResources(String name) {
        return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
    }

    /** As with any closed loader, nothing more is found once it is closed. */
    private @Nullable JarEntry entry(String name) {
        try {
            return contents.getJarEntry(name);
        } catch (IllegalStateException closed) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        contents.close();
        super.close();
    }

    private final class Resources extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL address) throws IOException {
            String path = address.getFile() + (address.getRef() == null ? "" : "#" + address.getRef());
            JarEntry entry = path.startsWith(prefix) ? entry(path.substring(prefix.length())) : null;
            if (entry == null) {
                throw new IOException(address + " does not exist.");
            }
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return contents.getInputStream(entry);
                }
            };
        }
    }
}
