package dev.cantrip.plugin.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.fixture.TestJar;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PluginJarTest {
    private static final TestJar BARE = TestJar.compile("public class Plain {}");
    private static final TestJar GOOD = BARE.as("rules", "1.2.0");

    @TempDir
    Path folder;

    private PluginJar read(TestJar jar) {
        return PluginJar.read(jar.write(folder.resolve("rules.jar")));
    }

    private void assertRefused(TestJar jar, String sentence) {
        assertThatThrownBy(() -> read(jar)).isInstanceOf(CantripException.class).hasMessage(sentence);
    }

    @Test
    void readsTheManifest() {
        PluginJar jar = read(GOOD.with("Plugin-Description", "Épées").with("Plugin-Dependencies", "a@^1.0.0, b?, c"));
        assertThat(jar).hasToString("plugin 'rules' 1.2.0");
        assertThat(jar.description()).isEqualTo("Épées");
        assertThat(jar.needs()).containsExactly("a", "c");
    }

    @Test
    void aFileOfAnyNameCanBeAJar() {
        assertThat(PluginJar.read(GOOD.write(folder.resolve("a b#1%/RULES (1).download")))
                        .id())
                .isEqualTo("rules");
    }

    @Test
    void aMissingFileAndAFolderAreRefused() {
        assertThatThrownBy(() -> PluginJar.read(folder.resolve("x.jar")))
                .hasMessageEndingWith("x.jar' does not exist.");
        assertThatThrownBy(() -> PluginJar.read(folder)).hasMessageEndingWith("is a folder, not a jar.");
    }

    @Test
    void everyTruncationIsRefusedAsIncomplete() throws IOException {
        Path file = GOOD.write(folder.resolve("rules.jar"));
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length < whole.length; length += 7) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> PluginJar.read(file))
                    .hasMessageStartingWith("'rules.jar' is not a jar, or is damaged or incomplete");
        }
    }

    @Test
    void noDamagedByteGetsPastAsAnotherException() throws IOException {
        Path file = GOOD.write(folder.resolve("rules.jar"));
        byte[] whole = Files.readAllBytes(file);
        for (int i = 0; i < whole.length; i++) {
            byte[] damaged = whole.clone();
            damaged[i] ^= (byte) 0x95;
            Files.write(file, damaged);
            try {
                assertThat(PluginJar.read(file)).hasToString("plugin 'rules' 1.2.0");
            } catch (CantripException e) {
                assertThat(e.getMessage()).contains("'rules.jar'").hasLineCount(1);
            }
        }
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.jar");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256L << 20) + 1);
        }
        assertThatThrownBy(() -> PluginJar.read(file))
                .hasMessage("'huge.jar' is larger than the limit of 256 MB for a plugin.");
    }

    @Test
    void aLibraryIsNotAPlugin() {
        assertRefused(BARE, "'rules.jar' is not a plugin: its manifest has no Plugin-Id.");
        assertRefused(BARE.with("Plugin-Id", "x"), "'rules.jar' is not a plugin: its manifest has no Plugin-Version.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up", ".hidden", "two words", ""})
    void anIdMustBeFitForAFileName(String id) {
        assertThatThrownBy(() -> read(BARE.as(id, "1.0.0"))).hasMessageContaining("has the Plugin-Id '" + id + "'");
    }

    @Test
    void versionsAndRangesAreChecked() {
        assertRefused(
                BARE.as("rules", "latest"),
                "'rules.jar' has the Plugin-Version 'latest', which is not a version such as '1.2.0'.");
        assertRefused(
                GOOD.with("Plugin-Dependencies", "other@newest"),
                "The manifest of 'rules.jar': 'newest' is not a range of versions, such as '^1.2.0' or '>=1.2.0 <2.0.0'.");
    }

    @Test
    void aRangeIsCheckedToItsEnd() {
        assertThatThrownBy(() -> read(GOOD).satisfies("* || newest")).hasMessageContaining("is not a range");
    }

    @ParameterizedTest
    @CsvSource({
        "1.2.0, ^1.0.0, true",
        "2.0.0, ^1.0.0, false",
        "1.2.0, 1.x, true",
        "1.2.0, *, true",
        "1.2.0, >=1.0.0 & <1.2.0, false",
        "1.2.0, >=1.0.0 <2.0.0, true",
        "2.0.0, >=1.0.0 <2.0.0, false",
        "1.0-SNAPSHOT, >=1.0.0, true",
        "1.2, 1.2.0, true",
        "1.5.0, >= 1.0.0  < 2.0.0, true",
        "1.5.0, >=3.0.0 <4.0.0 || 1.x, true",
        "2.5.0, ^1.0.0||^3.0.0, false",
        "1.5.0, ^1.0.0 ~1.4.0, false",
        "2.0.0, 1.0.0 - 2.0.0, true",
        "2.0.1, v1.0.0 - v2.0.0, false",
        "2.5.0, 1.x - 2.x, true",
        "1.1.0, 1.0-1.2, true",
        "1.2.5, 1.x.x, true",
        "1.2.5, ^1.X, true",
        "1.3.0, ~1.2.*, false",
        "1.9.0, >1.x, false",
        "1.9.0, <=1.x, true",
        "1.2.5, ~>1.2.0, true",
        "1.2.0, v1.2.0, true",
        "1.2.0, =v1.2.0+build.5, true",
        "1.2.0, '', true",
        "1.0.0-beta.1, ^1.0.0-beta.2, false",
        "1.0.0-beta.10, ^1.0.0-beta.2, true",
        "1.0.0, >1.0.0-rc.1, true",
        "1.0.0, 1.0.0-rc.1, false",
        "2.0.0, >=1.0.0 <2.0.0-0, false",
        "2.5.0, (1.x | 2.x) & >1.2.0, true",
        "1.2.0, !=1.2.0, false"
    })
    void ranges(String version, String range, boolean inRange) {
        assertThat(read(BARE.as("rules", version)).satisfies(range)).isEqualTo(inRange);
    }

    @Test
    void pluginRequiresIsHeldAgainstCantripsVersion() {
        assertThat(read(GOOD.with("Plugin-Requires", ">=0.1.0")).id()).isEqualTo("rules");
        assertThat(read(GOOD.with("Plugin-Requires", "0.0.1")).id()).isEqualTo("rules");
        assertRefused(
                GOOD.with("Plugin-Requires", ">=99.0.0"),
                "'rules.jar' needs Cantrip >=99.0.0, and this is " + System.getProperty("cantrip.version") + ".");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev/cantrip/error/CantripException.class",
                "dev/cantrip/plugin/RegistryExtension.class",
                "org/pf4j/ExtensionPoint.class"
            })
    void aJarThatBundlesTheApiIsRefused(String entry) {
        assertThatThrownBy(() -> read(GOOD.withEntry(entry, BARE.entry("sample/Plain.class"))))
                .hasMessageStartingWith("'rules.jar' bundles its own copy of Cantrip or PF4J");
    }

    @Test
    void aClassForANewerJavaIsRefusedUnlessItIsAMultiReleaseVariant() {
        int running = Runtime.version().feature();
        byte[] tooNew = BARE.entry("sample/Plain.class");
        tooNew[7] = (byte) (44 + running + 1);
        assertThatThrownBy(() -> read(GOOD.withEntry("sample/Plain.class", tooNew)))
                .hasMessageStartingWith(
                        "'rules.jar' was compiled for Java " + (running + 1) + ", and this is Java " + running);
        assertThat(read(GOOD.withEntry("META-INF/versions/99/sample/Plain.class", tooNew))
                        .id())
                .isEqualTo("rules");
    }

    @Test
    void aClassThatIsNotOneIsRefused() {
        assertRefused(
                GOOD.withEntry("sample/Plain.class", "some plain text".getBytes(UTF_8)),
                "'rules.jar' is damaged: 'sample/Plain.class' is not a class file.");
    }
}
