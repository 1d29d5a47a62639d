package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class WorkbookIT {
    @TempDir
    Path folder;

    @Test
    void onlyAProjectWithAWorkbookLoadsItsLibraries() throws Exception {
        String[] libraries = {"org.dhatim.", "commons.compress.", "fasterxml.aalto."};
        Shell shell = new Shell(folder).with("_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
        String script = "import { importTable } from 'cantrip'; export default () => {}; importTable('%s');";
        Files.writeString(folder.resolve("t.csv"), "Name,Health\njarl,1");
        Files.copy(Shell.CHECKOUT.resolve("scripts/unreal-import/Data/Bosses.xlsx"), folder.resolve("t.xlsx"));

        Files.writeString(folder.resolve("main.js"), script.formatted("t.csv"));
        shell.run("cantrip run").exited(0);
        assertThat(folder.resolve("classes.log")).content().doesNotContain(libraries);

        Files.writeString(folder.resolve("main.js"), script.formatted("t.xlsx"));
        shell.run("cantrip run").exited(0);
        assertThat(folder.resolve("classes.log")).content().contains(libraries);
    }
}
