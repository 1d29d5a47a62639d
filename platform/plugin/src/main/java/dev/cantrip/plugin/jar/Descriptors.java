package dev.cantrip.plugin.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;

/** Reads and checks a plugin's id, version and dependencies: from its manifest, or else its {@code plugin.properties}. */
final class Descriptors {
    /** An id becomes a file name on installation. */
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

    private static final String ID_KEY = ManifestPluginDescriptorFinder.PLUGIN_ID;
    private static final String VERSION_KEY = ManifestPluginDescriptorFinder.PLUGIN_VERSION;
    private static final int MOST_BYTES = 1 << 20;

    /** With a dash for the dot, each is a key of the manifest, where letter case does not count. */
    private static final List<String> PROPERTIES = List.of(
            "plugin.id",
            "plugin.version",
            "plugin.description",
            "plugin.dependencies",
            "plugin.requires",
            "plugin.class",
            "plugin.provider",
            "plugin.license");

    private final String name;
    private final boolean fromProperties;

    private Descriptors(String name, boolean fromProperties) {
        this.name = name;
        this.fromProperties = fromProperties;
    }

    /** @param name what the user calls the plugin's file */
    static PluginDescriptor read(JarFile jar, String name) throws IOException {
        Manifest manifest = jar.getManifest() == null ? new Manifest() : jar.getManifest();
        JarEntry properties = jar.getJarEntry(PluginJar.PROPERTIES);
        if (properties == null || manifest.getMainAttributes().getValue(ID_KEY) != null) {
            return new Descriptors(name, false).check(manifest);
        }
        try (InputStream in = jar.getInputStream(properties)) {
            var reader = new Descriptors(name, true);
            return reader.check(reader.asManifest(in.readNBytes(MOST_BYTES)));
        }
    }

    private Manifest asManifest(byte[] bytes) throws IOException {
        var properties = new Properties();
        try {
            properties.load(new StringReader(decode(bytes)));
        } catch (IllegalArgumentException e) {
            throw new CantripException(
                    place() + " has a \\u without four hexadecimal digits: write a backslash as \\\\.");
        }
        var manifest = new Manifest();
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            String value = properties.getProperty(key).strip();
            if (!PROPERTIES.contains(key) && key.regionMatches(true, 0, "plugin", 0, "plugin".length())) {
                throw new CantripException(
                        place() + " has the unknown key " + Names.quote(key) + "." + Names.hint(key, PROPERTIES));
            }
            if (PROPERTIES.contains(key) && !value.isEmpty()) {
                manifest.getMainAttributes().putValue(key.replace('.', '-'), value);
            }
        }
        return manifest;
    }

    /** As Java reads its own properties, in UTF-8 or else Latin-1, but with the byte-order marks that editors write. */
    private static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\0') >= 0) {
            return new String(bytes, UTF_16);
        }
        return text.indexOf('\uFFFD') >= 0 ? new String(bytes, ISO_8859_1) : text.replace("\uFEFF", "");
    }

    private PluginDescriptor check(Manifest manifest) {
        for (String key : List.of(ID_KEY, VERSION_KEY)) {
            if (manifest.getMainAttributes().getValue(key) == null) {
                throw new CantripException(name + " is not a plugin: its " + file() + " has no " + spelt(key) + ".");
            }
        }
        PluginDescriptor descriptor = new ManifestPluginDescriptorFinder() {
            @Override
            protected Manifest readManifest(Path ignored) {
                return manifest;
            }
        }.find(Path.of(""));
        if (!ID.matcher(descriptor.getPluginId()).matches()) {
            throw new CantripException(name + " has the " + spelt(ID_KEY) + " " + Names.quote(descriptor.getPluginId())
                    + ", but an id is up to 100 letters, digits, dots, dashes and underscores, as in 'my-rules'.");
        }
        if (!Versions.isValid(descriptor.getVersion())) {
            throw new CantripException(name + " has the " + spelt(VERSION_KEY) + " "
                    + Names.quote(descriptor.getVersion()) + ", which is not a version such as '1.2.0'.");
        }
        checkRequirements(descriptor);
        return descriptor;
    }

    private void checkRequirements(PluginDescriptor descriptor) {
        boolean fits;
        try {
            fits = Versions.hostSatisfies(descriptor.getRequires());
            for (PluginDependency dependency : descriptor.getDependencies()) {
                Versions.checkRange(dependency.getPluginVersionSupport());
            }
        } catch (CantripException e) {
            throw e.within(place());
        }
        if (!fits) {
            throw new CantripException(
                    name + " needs Cantrip " + descriptor.getRequires() + ", and this is " + Versions.HOST + ".");
        }
    }

    private String file() {
        return fromProperties ? PluginJar.PROPERTIES : "manifest";
    }

    private String place() {
        return "The " + file() + " of " + name;
    }

    private String spelt(String key) {
        return fromProperties ? key.replace('-', '.').toLowerCase(Locale.ROOT) : key;
    }
}
