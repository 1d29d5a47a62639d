package dev.cantrip.script;

import static dev.cantrip.script.Workshop.IMPORTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.exports.ScriptExports;
import dev.cantrip.script.module.ModuleFiles;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class OtherFileSystemsTest extends InWorkshop {
    private FileSystem jar(String name) throws IOException {
        return FileSystems.newFileSystem(shop.folder.resolve(name), Map.of("create", "true"));
    }

    @Test
    void aProjectInAJarImportsReadsFreezesAndIsWatchedThere() throws IOException {
        try (FileSystem jar = jar("a.jar");
                var inJar = new Workshop(jar.getPath("/"))) {
            inJar.write("data/t.csv", "Name,Health\nOrc,80");
            inJar.write("data/n.json", "3");
            inJar.write("lib/orc.js", IMPORTS + "export const orc = { ...importTable('../data/t.csv').Orc };");
            String report = inJar.failureOf("""
                    import { orc } from './lib/orc.js';
                    import n from './data/n.json' with { type: 'json' };
                    console.log(orc.Health * n);
                    export default () => { orc.Health = 1; };
                    """);
            assertThat(inJar.printed).containsExactly("240");
            assertThat(report).startsWith("main.js:4:").contains("frozen");
            assertThat(inJar.read("main.js").files()).contains(jar.getPath("/lib/orc.js"), jar.getPath("/data/t.csv"));
            assertThat(inJar.failureOf("import './lib/ork.js';"))
                    .startsWith("main.js:1:8  The script 'lib/ork.js' does not exist. Did you mean 'orc.js'?");
            Path onDisk = shop.write("disk.js", "");
            assertThat(inJar.failureOf("import '" + onDisk + "';")).contains("is outside the project");
        }
    }

    @Test
    void aMountedPluginHidesTheDiskAndReachesOnlyItself() throws IOException {
        try (FileSystem jar = jar("a.jar");
                var plugin = new Workshop(jar.getPath("/"))) {
            plugin.write("main.js", "import n from 'dep'; import './n.js'; console.log(n);");
            plugin.write("n.js", "console.log('in the jar');");
            plugin.write("node_modules/dep/index.js", "export default 'its own';");
            plugin.write("up.js", "import '../../secret.js';");
            plugin.write("ours.js", "import 'ours';");
            shop.write("plugins/frost/n.js", "console.log('on the disk');");
            shop.write("secret.js", "");
            shop.write("node_modules/ours/index.js", "");
            try (var engine = SharedEngine.start(ScriptOptions.defaults());
                    ScriptContext context = ScriptExports.newContext(
                            engine, shop.game, shop.folder, (level, text) -> shop.printed.add(text))) {
                ModuleFiles files = context.sandbox().files();
                Path at = files.mount(shop.folder.resolve("plugins/frost"), "frost", jar.getPath("/"));
                Consumer<String> run = name -> context.run(
                        RunMode.FUNCTION,
                        Budget.UNLIMITED,
                        () -> context.sandbox().importModule(files.admit(at.resolve(name))));

                run.accept("main.js");
                assertThat(shop.printed).containsExactly("in the jar", "its own");
                assertThat(files.wanted()).isEmpty();
                assertThatThrownBy(() -> run.accept("up.js"))
                        .hasMessageContainingAll("frost/up.js:1", "outside the plugin");
                assertThatThrownBy(() -> run.accept("ours.js")).hasMessageContaining("node_modules of the plugin");
            }
        }
    }

    @Test
    void oneContextTellsApartTheSamePathInTwoJars() throws IOException {
        try (FileSystem a = jar("a.jar");
                FileSystem b = jar("b.jar")) {
            for (FileSystem jar : List.of(a, b)) {
                Files.writeString(jar.getPath("/main.js"), "import n from './n.js'; console.log(n);");
            }
            Files.writeString(a.getPath("/n.js"), "export default 1;");
            Files.writeString(b.getPath("/n.js"), "export default 2;");
            shop.engine.load(shop.game, shop.folder, List.of(a.getPath("/main.js"), b.getPath("/main.js")));
            assertThat(shop.printed).containsExactly("1", "2");
        }
    }
}
