package dev.cantrip.lab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.spark.relay.Bytes;
import dev.cantrip.lab.spark.relay.Relay;
import dev.cantrip.lab.spark.relay.Unpacked;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.loading.PortableProject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What travels, and an executor's side of a job, without Spark. */
class ParcelTest {
    @TempDir
    Path home;

    @TempDir
    Path executor;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    private void plugin(String folder, String id, String main) throws IOException {
        write(folder + "/plugin.properties", "plugin.id=" + id + "\nplugin.version=1.0.0\n");
        write(folder + "/main.js", main);
    }

    private void scriptJar(String file, String id, String main) throws IOException {
        Files.createDirectories(home.resolve(file).getParent());
        TestJar.compile("public class Unused {}")
                .as(id, "1.0.0")
                .withEntry("main.js", main.getBytes(UTF_8))
                .write(home.resolve(file));
    }

    private static byte[] task(int version, String... scenarios) {
        List<Batch> batches = Stream.of(scenarios)
                .map(name -> new Batch(version, name, Map.of(), 0, 1, 1, Duration.ofMinutes(1), false, List.of()))
                .toList();
        return Bytes.of(new Task(batches));
    }

    private static Task.Outcome run(Unpacked unpacked, int version, String... scenarios) {
        return Bytes.read(unpacked.run(task(version, scenarios)), Task.Outcome.class);
    }

    private static List<String> namesIn(Path file) throws IOException {
        try (var zip = new ZipFile(file.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    /** Each part that must travel gives one digit. */
    @Test
    @Tag("slow")
    void projectsRunWhereTheirFoldersAreNot() throws Exception {
        write("all/game/main.ts", """
                import { scenario } from 'cantrip';
                import { packaged } from 'dice/sub';
                import { set, stored } from 'plugin:own';
                import { jarred } from 'plugin:jarred';
                import { bundled } from 'plugin:bundled';
                import { extra } from 'plugin:extra';
                import table from './game data/table.json' with { type: 'json' };
                const digits: number[] = [packaged, set, stored, jarred, bundled, extra, table.digit];
                scenario('digits', () => ({ all: Number(digits.join('')) }));
                scenario('fails', () => { throw new Error('no'); });
                """);
        // As pnpm lays it out: the package finds its dependency only from its real place.
        String store = "all/game/node_modules/.pnpm/dice/node_modules/";
        write(store + "dice/package.json", "{}");
        write(store + "dice/sub/package.json", "{ \"module\": \"../esm/sub.js\" }");
        write(store + "dice/esm/sub.js", "export { one as packaged } from 'one';");
        write(store + "one/package.json", "{ \"exports\": \"./one.js\" }");
        write(store + "one/one.js", "export const one = 1;");
        Files.createSymbolicLink(home.resolve("all/game/node_modules/dice"), home.resolve(store + "dice"));
        plugin("all/game/plugins/own", "own", """
                import { pluginData, pluginSettings } from 'cantrip';
                export const { set } = pluginSettings({ set: { default: 0, min: 0, max: 9, description: 'A digit.' } });
                export const stored = Number(pluginData().read('digit.txt'));
                """);
        write("all/game/plugins/own.settings.json", "{ \"set\": 2 }");
        write("all/game/plugin-data/own/digit.txt", "3");
        scriptJar("all/game/plugins/jarred.jar", "jarred", "export const jarred = 4;");
        scriptJar("all/bundled/bundled.jar", "bundled", "export const bundled = 5;");
        plugin("all/extra", "extra", "export const extra = 6;");
        write("all/game/game data/table.json", "{ \"digit\": 7 }");
        Path other = write("all/old.js", "import { scenario } from 'cantrip'; scenario('digits', () => ({ all: 8 }));");
        for (String unread : List.of(".env", "unread.js", "plugin-data/unread/a.txt", "node_modules/dice/unread.js")) {
            write("all/game/" + unread, "");
        }
        scriptJar("all/bundled/unread.jar", "unread", "");

        Path parcel = executor.resolve("parcel.zip");
        Parcel.write(
                parcel,
                List.of(home.resolve("all/game"), other),
                ProjectOptions.defaults()
                        .withBundledPlugins(home.resolve("all/bundled"))
                        .withPlugin(home.resolve("all/extra")));
        assertThat(namesIn(parcel)).noneMatch(name -> name.matches("files/.*(unread|\\.env).*"));

        Files.move(home.resolve("all"), home.resolve("gone"));
        Path stray = Files.writeString(executor.resolve("main.js"), "throw new Error('Not part of any project.');");
        try (var unpacked = new Unpacked(parcel)) {
            Task.Outcome outcome = run(unpacked, 0, "digits", "fails", "digits");
            assertThat(outcome.trouble()).isNull();
            assertThat(outcome.results()).hasSize(2);
            assertThat(outcome.results().get(0).first()).isEqualTo(Map.of("all", 1234567.0));
            assertThat(outcome.results().get(1).failure().origin().file()).isEqualTo("main.ts");
            assertThat(run(unpacked, 1, "digits").results().get(0).first()).isEqualTo(Map.of("all", 8.0));
        }
        try (Stream<Path> left = Files.list(executor)) {
            assertThat(left).containsExactly(stray);
        }
    }

    @Test
    void aPluginThatIsLeftOutOnlyOnTheExecutorStopsTheJob() throws Exception {
        write("main.js", "import { scenario } from 'cantrip'; scenario('one', () => ({ one: 1 }));");
        plugin("plugins/frail", "frail", "");
        var carried = new CarriedFiles();
        var project = PortableProject.of(home, ProjectOptions.defaults(), carried::add);
        Files.write(executor.resolve(Parcel.CONTENTS), Bytes.of(new Parcel.Contents(List.of(project), carried.links)));
        for (var file : carried.files.entrySet()) {
            Path copy = executor.resolve(Parcel.FILES).resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            Files.writeString(
                    copy,
                    copy.endsWith("frail/main.js") ? "throw new Error('here');" : Files.readString(file.getValue()));
        }
        try (var runner = new TaskRunner(executor)) {
            assertThat(Bytes.read(runner.run(task(0, "one")), Task.Outcome.class)
                            .trouble())
                    .contains("frail", "did not load");
        }
    }

    @Test
    void aPluginThatOneVersionDisablesIsOffThereThoughTheOtherBringsIt() throws Exception {
        String main = """
                import { scenario } from 'cantrip';
                const { bonus } = await import('plugin:buff').catch(() => ({ bonus: 0 }));
                scenario('bonus', () => ({ bonus }));
                """;
        write("with/main.js", main);
        write("without/main.js", main);
        write("without/plugins/disabled.txt", "buff\n");
        scriptJar("bundled/buff.jar", "buff", "export const bonus = 3;");
        var carried = new CarriedFiles();
        var options = ProjectOptions.defaults().withBundledPlugins(home.resolve("bundled"));
        List<PortableProject> versions = List.of(
                PortableProject.of(home.resolve("with"), options, carried::add),
                PortableProject.of(home.resolve("without"), options, carried::add));
        Files.write(executor.resolve(Parcel.CONTENTS), Bytes.of(new Parcel.Contents(versions, carried.links)));
        for (var file : carried.files.entrySet()) {
            Path copy = executor.resolve(Parcel.FILES).resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            Files.copy(file.getValue(), copy);
        }
        try (var runner = new TaskRunner(executor)) {
            for (int version : List.of(0, 1)) {
                Task.Outcome outcome = Bytes.read(runner.run(task(version, "bonus")), Task.Outcome.class);
                assertThat(outcome.results().get(0).first()).containsEntry("bonus", version == 0 ? 3.0 : 0.0);
            }
        }
    }

    @Test
    void theRelayNeedsNothingButTheJdk() throws IOException {
        Path jar = executor.resolve("relay.jar");
        Parcel.writeRelay(jar);
        assertThat(namesIn(jar)).contains(Relay.class.getName().replace('.', '/') + ".class");
        var missing = new StringWriter();
        var out = new PrintWriter(missing);
        ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "--missing-deps", jar.toString());
        assertThat(missing.toString().lines().filter(line -> line.startsWith(" ")))
                .as("only annotations, which a JVM can do without")
                .allMatch(line -> line.matches(".*-> (org\\.jspecify\\.\\S+|dev\\.cantrip\\.error\\.Internal) .*"));
    }
}
