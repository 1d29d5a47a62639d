package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.effect.Effects;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.Entity;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example pack of three plugins: one in Java, one in JavaScript and one in both. */
@Tag("slow")
class ModdedIT {
    private static final Path BUNDLED = Path.of(System.getProperty("cantrip.bundled", "../target/dist/plugins"));
    private static final List<String> JARS = List.of("minecraft-armor.jar", "absorption.jar");
    private static final List<String> COUNTED =
            List.of("com.oracle.truffle.js.runtime.JSRealm", "dev.cantrip.plugin.running.JarLoader");

    @TempDir
    private Path folder;

    @Test
    void twoHundredUpgradesKeepTheHitAndLeaveNoLoaderOrContextBehind() throws IOException, JMException {
        Path example = Path.of("../scripts/modded");
        Files.createDirectories(folder.resolve("plugins/enchantments"));
        for (String file :
                List.of("main.js", "plugins/enchantments/main.js", "plugins/enchantments/plugin.properties")) {
            Files.copy(example.resolve(file), folder.resolve(file));
        }
        for (String jar : JARS) {
            Files.copy(BUNDLED.resolve(jar), folder.resolve("plugins").resolve(jar));
        }
        try (Project project = Project.open(folder)) {
            project.runScene();
            Entity zombie = project.game().world().entity("zombie").orElseThrow();
            List<Long> before = alive();
            assertThat(before).doesNotContain(0L);

            for (int upgrade = 1; upgrade <= 200; upgrade++) {
                setVersions("2.0." + upgrade);
                assertThat(project.reload().plugins()).hasSize(3).allMatch(line -> line.startsWith("upgraded"));
                zombie.setBase("Health", 20);
                Effects.of(zombie).apply("GoldenApple");
                Effects.of(zombie).apply("Sword");
                // The example's own test works this out.
                assertThat(zombie.get("Health")).isCloseTo(18.24, within(1e-9));
            }

            assertThat(alive())
                    .zipSatisfy(before, (now, first) -> assertThat(now).isLessThanOrEqualTo(first));
        }
    }

    private void setVersions(String version) throws IOException {
        replace(folder.resolve("plugins/enchantments/plugin.properties"), "plugin.version=", version);
        for (String jar : JARS) {
            try (FileSystem contents =
                    FileSystems.newFileSystem(folder.resolve("plugins").resolve(jar))) {
                replace(contents.getPath("META-INF/MANIFEST.MF"), "Plugin-Version: ", version);
            }
        }
    }

    private static void replace(Path file, String key, String value) throws IOException {
        Files.writeString(file, Files.readString(file).replaceFirst(key + ".*", key + value));
    }

    /** How many of each counted class survive a full collection. */
    private static List<Long> alive() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return COUNTED.stream()
                .map(name -> rows(histogram, name)
                        .mapToLong(row -> Long.parseLong(row[1]))
                        .sum())
                .toList();
    }

    private static Stream<String[]> rows(String histogram, String className) {
        return histogram
                .lines()
                .map(line -> line.strip().split("\\s+"))
                .filter(row -> row.length > 3 && row[3].equals(className));
    }
}
