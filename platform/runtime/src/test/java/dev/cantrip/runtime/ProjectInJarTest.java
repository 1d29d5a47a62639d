package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.plugin.fixture.TestJar;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A project whose files are not on the disk. */
class ProjectInJarTest extends Workspace {
    private static final TestJar DICE = TestJar.compile("""
            @Extension public class Dice implements FeatureExtension {
                public void declare(dev.cantrip.feature.Declarations game) {
                    game.exports().function("roll", "Rolls.", "roll()")
                            .returns(dev.cantrip.feature.value.Types.INTEGER, world -> 300);
                }
            }""").as("dice", "1.0.0");

    private static final String MAIN = """
            import { importTable } from 'cantrip';
            import { roll } from 'plugin:dice';
            import { bonus } from 'plugin:mod';
            import { base } from './lib/base.js';
            const { Sword } = importTable('data/weapons.csv');
            export const total = () => base + Sword.Damage + roll() + bonus;
            """;

    /** With no entries for folders, which a jar need not have. */
    private Path pack(String prefix) throws IOException {
        write("main.js", MAIN);
        write("lib/base.js", "export const base = 1;");
        write("data/weapons.csv", "Name,Damage\nSword,20\n");
        scriptPlugin("plugins/mod", "1.0.0", "", "export const bonus = 4000;");
        DICE.write(folder.resolve("plugins/dice.jar"));
        Path jar = root.resolve("my game!.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(
                        new ZipEntry(prefix + folder.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, zip);
            }
            zip.putNextEntry(new ZipEntry("sample/Dice.class"));
            zip.write(DICE.entry("sample/Dice.class"));
        }
        return jar;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "game/rules/"})
    void itHasItsDataAndPluginsAndFollowsEdits(String prefix) throws Exception {
        Path outside = scriptPlugin("../extra", "1.0.0", "", "export const extra = () => 1;");
        try (FileSystem jar = FileSystems.newFileSystem(pack(prefix))) {
            Path inside = jar.getPath("/" + prefix);
            project = Project.open(inside, options.withPlugin(outside));
            assertThat(project.call("total")).isEqualTo(4321.0);
            assertThat(project.fingerprints()).containsKeys("lib/base.js", "data/weapons.csv", "plugin dice");
            assertThat(project.typings().text(false)).contains("./plugins/mod/main.js");
            assertNothingToReload();

            var woken = new Semaphore(0);
            project.watch(woken::release);
            Files.writeString(inside.resolve("lib/base.js"), "export const base = 1 + 1;");
            Files.writeString(inside.resolve("more.js"), "export const more = () => 5;");
            woken.acquire();
            assertThat(awaitUpdate().mistakes()).isEmpty();
            assertThat(project.call("total")).isEqualTo(4322.0);

            project.load(Path.of("more.js"));
            assertThat(project.call("more")).isEqualTo(5.0);
            project.close();
        }
    }

    @Test
    void itOpensFromResourcesAndNeverWritesToTheJar() throws Exception {
        write("plugin-data/keeper/seen.txt", "once");
        Path jar = pack("rules/");
        byte[] before = Files.readAllBytes(jar);
        Path keeper = scriptPlugin("../keeper", "1.0.0", "", """
                import { pluginData } from 'cantrip';
                const mine = pluginData();
                export const seen = () => mine.read('seen.txt'), see = () => mine.write('seen.txt', 'twice');
                """);
        try (var classes = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Class<?> owner = classes.loadClass("sample.Dice");
            assertThatThrownBy(() -> Project.openResource(owner, "rulez", options))
                    .hasMessageContaining("there is no '/rulez/main.js'");

            project = Project.openResource(owner, "/rules", options);
            try (var second = Project.openResource(owner, "rules", options.withPluginData(root.resolve("kept")))) {
                second.plugins().install(keeper.toString());
                second.call("see");
            }
            assertThat(root.resolve("kept/keeper/seen.txt")).hasContent("twice");
            assertThat(logged).isEmpty();

            project.plugins().install(keeper.toString());
            assertThat(project.call("seen")).isEqualTo("once");
            project.call("see");
            assertThat(logged).singleElement().asString().contains("'keeper'", "withPluginData");
            assertThat(project.reload().mistakes()).isEmpty();
            assertThat(project.call("total")).isEqualTo(4321.0);
            project.close();
        }
        assertThat(project.folder().getFileSystem().isOpen()).isFalse();
        assertThat(jar).hasBinaryContent(before);
    }

    @Test
    void itsTestsRun() throws IOException {
        script("a.test.js", "import { total } from './main.js'; test('sum', () => expect(total()).toBe(4321));");
        try (FileSystem jar = FileSystems.newFileSystem(pack("rules/"));
                var runner = TestRunner.of(List.of(jar.getPath("rules")), options)) {
            assertThat(runner.run(result -> {})).singleElement().matches(TestResult::passed);
        }
    }
}
