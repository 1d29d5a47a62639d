package dev.cantrip.bullet;

import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.util.NativeLibrary;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Loads this platform's native library out of its jar, once, when this class is first used. */
final class NativeBullet {
    /** Held, because a logger that nobody holds forgets its level. */
    private static final Logger LOGGER = Logger.getLogger("com.jme3");

    private static final @Nullable String FAILURE = load();

    private NativeBullet() {}

    static void require() {
        if (FAILURE != null) {
            throw new CantripException("Bodies cannot be simulated here, though all else works: " + FAILURE + ".");
        }
    }

    /** Where a platform's library is on the class path, if there is one for it. */
    static Optional<String> resource(String osName, String osArch) {
        String os = osName.toLowerCase(Locale.ROOT);
        String folder = switch (osArch.toLowerCase(Locale.ROOT)) {
            case "amd64", "x86_64" -> "x86_64";
            case "aarch64", "arm64" -> "arm64";
            default -> "none";
        };
        String path = os.startsWith("linux")
                ? "linux/%s/libbulletjme.so"
                : os.startsWith("mac")
                        ? "osx/%s/libbulletjme.dylib"
                        : os.startsWith("windows") ? "windows/%s/bulletjme.dll" : "none";
        return Optional.of("/native/" + path.replace("%s", folder))
                .filter(name -> NativeBullet.class.getResource(name) != null);
    }

    private static @Nullable String load() {
        String os = System.getProperty("os.name", "");
        String arch = System.getProperty("os.arch", "");
        String resource = resource(os, arch).orElse(null);
        if (resource == null) {
            return "there is no Bullet library for " + os + " on " + arch + " on the class path";
        }
        LOGGER.setLevel(Level.OFF);
        try (InputStream library = NativeBullet.class.getResourceAsStream(resource)) {
            // A folder of its own is private to the user, so nobody can swap the file before it loads.
            Path folder = Files.createTempDirectory("cantrip-bullet");
            Path file = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
            try {
                Files.copy(library, file);
                System.load(file.toAbsolutePath().toString());
            } finally {
                // Windows keeps a loaded library's file.
                var unused = file.toFile().delete() && folder.toFile().delete();
            }
            NativeLibrary.setStartupMessageEnabled(false);
            // The first object sets up state that all threads share, with no lock. Here only one thread can be making
            // it.
            new SphereCollisionShape(1).getMargin();
            return null;
        } catch (IOException e) {
            return "Bullet's library could not be unpacked into "
                    + Names.quote(System.getProperty("java.io.tmpdir", ""))
                    + ". Point java.io.tmpdir at a folder that can be written";
        } catch (UnsatisfiedLinkError e) {
            return "Bullet's library did not load (" + e.getMessage()
                    + "). It needs a java.io.tmpdir that programs may run from, and on Linux glibc 2.34";
        }
    }
}
