package dev.cantrip.testkit;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the jar that Maven or Gradle has built. */
final class BuiltJar {
    private static final Pattern MAIN_JAR = Pattern.compile("(?!original-|\\.).*(?<!-sources|-javadoc|-tests)\\.jar");

    private BuiltJar() {}

    static Path in(Path project) {
        List<Path> jars = Stream.of("target", "build/libs")
                .flatMap(folder ->
                        Stream.ofNullable(project.resolve(folder).toFile().listFiles()))
                .flatMap(Stream::of)
                .filter(file -> MAIN_JAR.matcher(file.getName()).matches())
                .map(File::toPath)
                .sorted()
                .toList();
        if (jars.isEmpty()) {
            throw new CantripException("There is no jar in the target or build/libs folder of "
                    + Names.quote(project.toString()) + ": build it before the tests run.");
        }
        if (jars.size() > 1) {
            throw new CantripException("The build has left several jars, "
                    + jars.stream().map(Path::getFileName).toList() + ": clean it, or name one with PluginGame.of.");
        }
        return jars.get(0);
    }
}
