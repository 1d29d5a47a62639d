package dev.cantrip.runtime.loading;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.Selection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What two copies of a project must agree on. Where they lie, and how an editor saved their text, count for nothing. */
final class Fingerprints {
    /** In hexadecimal. They catch accidents, not forgeries, and all of them must fit in one message. */
    private static final int DIGITS = 16;

    private Fingerprints() {}

    static Map<String, String> ofFiles(Path folder, Collection<Path> files) {
        var byName = new TreeMap<String, String>();
        for (Path file : files) {
            if (!ProjectFiles.isTest(file)) {
                try {
                    byName.put(
                            nameOf(file, folder.toRealPath()),
                            digestOf(TextFile.read(file).lines()));
                } catch (IOException e) {
                    throw new CantripException("The file " + Names.quote(file.toString()) + " can no longer be read.");
                }
            }
        }
        return byName;
    }

    static Map<String, String> withPlugins(Map<String, String> ofFiles, Selection plugins) {
        var byName = new TreeMap<>(ofFiles);
        for (Offer plugin : plugins.offers()) {
            // Each machine builds its own bundled jars, so their bytes differ where their code does not.
            byName.put(
                    "plugin " + plugin.id(),
                    plugin.scope() == Scope.BUNDLED
                            ? plugin.jar().version()
                            : plugin.jar().digest().substring(0, DIGITS));
        }
        plugins.running().plugins().forEach(plugin -> {
            List<String> settings = plugin.context().settings().changed();
            if (!settings.isEmpty()) {
                byName.put("settings of " + plugin.jar().id(), digestOf(settings.stream()));
            }
        });
        return Collections.unmodifiableMap(byName);
    }

    private static String nameOf(Path file, Path folder) {
        String name = file.startsWith(folder) ? ProjectFiles.nameIn(folder, file) : ProjectFiles.nameOf(file);
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static String digestOf(Stream<String> lines) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            lines.forEach(line -> digest.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
            return HexFormat.of().formatHex(digest.digest(), 0, DIGITS / 2);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
