package dev.cantrip.repl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which packages are no part of the API, and which modules the core lets use its own. */
final class Machinery {

    private static final Path CORE = Path.of("../platform/core/src/main/java");
    private static final String CORE_MODULE = read(CORE.resolve("module-info.java"));

    /** The other packages of script and net are machinery. Those modules have no declaration to say so. */
    private static final List<String> EXPORTED_BY_SCRIPT_AND_NET = List.of(
            "dev.cantrip.script",
            "dev.cantrip.script.typings",
            "dev.cantrip.net",
            "dev.cantrip.net.tcp",
            "dev.cantrip.net.tls");

    private Machinery() {}

    static boolean holds(String packageName) {
        return isOfCore(packageName)
                || (packageName.matches("dev\\.cantrip\\.(script|net)\\..*")
                        && !EXPORTED_BY_SCRIPT_AND_NET.contains(packageName));
    }

    static boolean isOfCore(String packageName) {
        return Files.exists(CORE.resolve(packageName.replace('.', '/')).resolve("package-info.java"))
                && !CORE_MODULE.contains("exports " + packageName + ";");
    }

    /** The names of the modules to which the core exports one of its packages of machinery. */
    static List<String> usersOf(String packageName) {
        Matcher export = Pattern.compile("exports " + Pattern.quote(packageName) + "\\s+to\\s+([^;]+);")
                .matcher(CORE_MODULE);
        return export.find() ? List.of(export.group(1).split(",\\s*")) : List.of();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
