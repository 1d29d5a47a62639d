package dev.cantrip.plugin.running;

import dev.cantrip.plugin.PluginContext;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.plugin.weaving.Watchdog;
import dev.cantrip.plugin.weaving.WatchedCode;
import dev.cantrip.plugin.weaving.Weaver;
import dev.cantrip.plugin.weaving.WovenLoader;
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
import org.slf4j.ILoggerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLoggerFactory;

/**
 * PF4J's class loader, over a jar that is open but has no name on the disk. The usual one reopens its jar by path, which
 * needs a temporary file that a killed process would leave behind. Each class goes through the {@link Weaver}.
 */
public final class JarLoader extends PluginClassLoader implements WovenLoader {
    private final String prefix;
    private final CodeSource source;
    private final JarFile contents;
    private final PluginContext context;
    private final WatchedCode code;

    JarLoader(PluginManager manager, PluginJar jar, PluginContext context, Watchdog watchdog) throws IOException {
        super(manager, jar.descriptor(), JarLoader.class.getClassLoader());
        prefix = "/" + jar.id() + "/";
        source = new CodeSource(jar.file().toUri().toURL(), new CodeSigner[0]);
        contents = jar.open();
        this.context = context;
        code = new WatchedCode(jar.toString(), this, watchdog);
    }

    public PluginContext context() {
        return context;
    }

    @Override
    public WatchedCode code() {
        return code;
    }

    /** The embedder's provider of SLF4J if there is one, and otherwise the plugin's own log. */
    @Override
    public ILoggerFactory loggers() {
        ILoggerFactory provided = LoggerFactory.getILoggerFactory();
        return provided instanceof NOPLoggerFactory ? anyName -> context.log() : provided;
    }

    /** PF4J's own types have SLF4J's in their signatures, so a second copy of those in the jar must not be used. */
    @Override
    protected boolean shouldDelegateToParent(String name) {
        return super.shouldDelegateToParent(name)
                || (name.startsWith("org.slf4j.")
                        && !Weaver.supplies(name)
                        && getParent().getResource(fileOf(name)) != null);
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Weaver.supplies(name) ? Weaver.supply(name) : Weaver.weave(read(name));
            return defineClass(name, bytes, 0, bytes.length, source);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private byte[] read(String name) throws ClassNotFoundException, IOException {
        JarEntry entry = entry(fileOf(name));
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = contents.getInputStream(entry)) {
            String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            if (getDefinedPackage(packageName) == null) {
                definePackage(packageName, contents.getManifest(), source.getLocation());
            }
            code.add(name);
            return in.readAllBytes();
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
        code.close();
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
