package dev.cantrip.script.typescript;

import com.caoccao.javet.swc4j.exceptions.Swc4jCoreException;
import com.caoccao.javet.swc4j.options.Swc4jParseOptions;
import com.caoccao.javet.swc4j.options.Swc4jTranspileOptions;
import com.caoccao.javet.swc4j.outputs.Swc4jParseOutput;
import com.caoccao.javet.swc4j.outputs.Swc4jTranspileOutput;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * swc's native functions. Their library is loaded out of its jar, once, when this class is first used.
 *
 * <p>The class {@code Swc4j} is never touched, since it would unpack the library into a folder that every user shares, and
 * leave it there. All else that it does is to pass calls on to {@code Swc4jNative}.
 */
final class Swc {
    private static final String VERSION = "1.3.0";
    private static final @Nullable String FAILURE = load();

    private Swc() {}

    static Swc4jTranspileOutput transpile(String text, Swc4jTranspileOptions options) throws Swc4jCoreException {
        return (Swc4jTranspileOutput) call("coreTranspile", text, options);
    }

    static Swc4jParseOutput parse(String text, Swc4jParseOptions options) throws Swc4jCoreException {
        return (Swc4jParseOutput) call("coreParse", text, options);
    }

    private static Object call(String name, String text, Object options) throws Swc4jCoreException {
        if (FAILURE != null) {
            throw new CantripException("TypeScript cannot be run here, though JavaScript can: " + FAILURE + ".");
        }
        try {
            Method function = Class.forName("com.caoccao.javet.swc4j.Swc4jNative")
                    .getDeclaredMethod(name, String.class, Object.class);
            function.setAccessible(true);
            return function.invoke(null, text, options);
        } catch (ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException && e.getCause() instanceof Swc4jCoreException mistake) {
                throw mistake;
            }
            throw new LinkageError("swc4j is not version " + VERSION, e);
        }
    }

    /** The name that a platform's library has in the jar, if there is one for it. */
    private static String libraryFor(String osName, String osArch) {
        String system =
                osName.toLowerCase(Locale.ROOT).replaceFirst("^mac.*", "macos").replaceFirst(" .*", "");
        String processor = osArch.replace("amd64", "x86_64").replace("aarch64", "arm64");
        String ending = switch (system) {
            case "macos" -> "dylib";
            case "windows" -> "dll";
            default -> "so";
        };
        return "libswc4j-" + system + "-" + processor + ".v." + VERSION + "." + ending;
    }

    private static @Nullable String load() {
        String os = System.getProperty("os.name", "");
        String arch = System.getProperty("os.arch", "");
        String name = libraryFor(os, arch);
        try (InputStream library = Swc4jCoreException.class.getResourceAsStream("/" + name)) {
            if (library == null) {
                return "its compiler is not built for " + os + " on " + arch;
            }
            // A folder of its own is private to the user, so nobody can swap the file before it loads.
            Path folder = Files.createTempDirectory("cantrip-swc");
            Path file = folder.resolve(name);
            try {
                Files.copy(library, file);
                System.load(file.toAbsolutePath().toString());
            } finally {
                // Windows keeps a loaded library's file.
                var unused = file.toFile().delete() && folder.toFile().delete();
            }
            return null;
        } catch (IOException e) {
            return "its compiler could not be unpacked into " + Names.quote(System.getProperty("java.io.tmpdir", ""))
                    + ". Point java.io.tmpdir at a folder that can be written";
        } catch (UnsatisfiedLinkError e) {
            return "its compiler did not load (" + e.getMessage()
                    + "). It needs a java.io.tmpdir that programs may run from";
        }
    }
}
