package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TypeScript and packages, in processes of their own. */
@Tag("slow")
class LanguageIT {
    @TempDir
    Path folder;

    @Test
    void aNewTypeScriptProjectPassesTscAndItsTests() throws Exception {
        Shell shell = new Shell(folder)
                .with("TSC", Shell.CHECKOUT.resolve("node_modules/.bin/tsc").toString());
        shell.run("cantrip new project --typescript .").exited(0);

        shell.run("\"$TSC\" --strict").exited(0);
        assertThat(shell.run("cantrip test").exited(0).out()).endsWith("2 passed, 0 failed\n");

        Path rules = folder.resolve("rules.ts");
        Files.writeString(rules, Files.readString(rules).replace("target.Armor", "target.Armour"));
        assertThat(shell.run("! \"$TSC\" --strict").exited(0).out()).contains("rules.ts(", "Armour");
    }

    @Test
    void aProjectLoadsOnlyTheClassesThatItUses() throws Exception {
        String[] optional = {"swc4j", "script.typescript.", "resolving.Packages", "module.PackageEdits", "jackson"};
        Shell shell = new Shell(folder).with("_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
        Path dice = Files.createDirectories(folder.resolve("node_modules/dice"));
        Files.writeString(dice.resolve("package.json"), "{}");
        Files.writeString(dice.resolve("index.js"), "");
        Files.writeString(folder.resolve("typed.ts"), "import 'dice';");
        Files.writeString(folder.resolve("plain.js"), "import 'cantrip';");
        Files.writeString(folder.resolve("main.js"), "import './plain.js'; export default () => {};");

        shell.run("cantrip run").exited(0);
        assertThat(folder.resolve("classes.log")).content().doesNotContain(optional);
        shell.run("cantrip run typed.ts").exited(0);
        assertThat(folder.resolve("classes.log")).content().contains(optional);
    }

    @Test
    void theCompilerLeavesNoFileAndPrintsNothingOfItsOwn() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        Files.writeString(folder.resolve("main.ts"), "let a: = 1;");

        Result result = new Shell(folder)
                .with("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=temporary")
                .run("cantrip run")
                .exited(1);

        assertThat(result.err().lines().filter(line -> !line.contains("JAVA_TOOL_OPTIONS")))
                .hasSize(3)
                .first()
                .asString()
                .startsWith("main.ts:1:8  Syntax error");
        assertThat(temporary).isEmptyDirectory();
    }
}
