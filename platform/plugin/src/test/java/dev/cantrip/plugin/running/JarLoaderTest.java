package dev.cantrip.plugin.running;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.jar.PluginJar;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a plugin's code may expect of its class loader, and of PF4J's annotation. */
class JarLoaderTest {
    private static final TestJar CLASSES = TestJar.compile(
                    """
                    public abstract class Named implements GuardExtension {
                        public String name() { return getClass().getSimpleName(); }
                        public boolean test(GuardInputs in) { return true; }
                    }""",
                    "@Extension(ordinal = 2) public class Apple extends Named {}",
                    "@Extension(ordinal = -1) public class Cherry extends Named {}",
                    "@Extension public class Banana extends Named {}",
                    """
                    public class Reader extends Named {
                        public String name() {
                            try (var in = Reader.class.getResource("a b#1?.txt").openStream()) {
                                return String.join(" ",
                                    new String(in.readAllBytes()),
                                    java.util.ResourceBundle.getBundle("sample.words").getString("word"),
                                    java.util.ServiceLoader.load(Named.class, Reader.class.getClassLoader())
                                        .findFirst().orElseThrow().name(),
                                    Reader.class.getPackage().getImplementationVersion(),
                                    String.valueOf(Reader.class.getResource("absent")));
                            } catch (java.io.IOException e) { throw new IllegalStateException(e); }
                        }
                    }""")
            .as("fruit", "1.0.0");

    @TempDir
    Path folder;

    private PluginSet running = PluginSet.empty();

    @AfterEach
    void stop() {
        running.stopExcept(PluginSet.empty());
    }

    private List<String> rulesOf(TestJar jar) {
        running = running.changeTo(List.of(PluginJar.read(jar.write(folder.resolve("fruit.jar")))));
        return running.plugins().stream()
                .flatMap(plugin -> plugin.source().entries().stream())
                .map(entry -> entry.definition().name())
                .toList();
    }

    @Test
    void extensionsRegisterInTheOrderOfTheirOrdinals() {
        assertThat(rulesOf(CLASSES)).containsExactly("Cherry", "Banana", "Apple");
    }

    @Test
    void aPluginFindsItsResourcesServicesAndManifest() {
        assertThat(rulesOf(CLASSES.withExtensions("Reader")
                        .with("Implementation-Version", "7.1")
                        .withEntry("sample/a b#1?.txt", "ripe".getBytes(UTF_8))
                        .withEntry("sample/words.properties", "word=sweet".getBytes(UTF_8))
                        .withEntry("META-INF/services/sample.Named", "sample.Apple".getBytes(UTF_8))))
                .containsExactly("ripe sweet Apple 7.1 null");
    }

    @Test
    void aClassThatWasCutShortBeforePackingIsRefusedByName() {
        byte[] cut = Arrays.copyOf(CLASSES.entry("sample/Apple.class"), 40);
        assertThat(rulesOf(CLASSES.withEntry("sample/Apple.class", cut))).isEmpty();
        assertThat(running.refusals().get(0).reason())
                .hasMessage(
                        "The plugin 'fruit' 1.0.0 failed in creating sample.Apple: a class file is damaged. Build the jar again.");
    }

    @Test
    @Timeout(120)
    void aKilledProcessLeavesNoCopyOfItsPlugins() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Host.class.getName(),
                        CLASSES.write(folder.resolve("fruit.jar")).toString())
                .start();
        try (BufferedReader out = host.inputReader(UTF_8)) {
            assertThat(out.readLine()).isEqualTo("1 running");
        } finally {
            host.destroyForcibly().waitFor();
        }
        assertThat(temporary).isEmptyDirectory();
    }

    /** Runs a plugin until it is killed. */
    static final class Host {
        private Host() {}

        public static void main(String[] arguments) throws IOException {
            PluginSet set = PluginSet.empty().changeTo(List.of(PluginJar.read(Path.of(arguments[0]))));
            System.out.println(set.plugins().size() + " running");
            System.in.readAllBytes();
        }
    }
}
