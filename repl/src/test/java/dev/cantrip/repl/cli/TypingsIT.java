package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has {@code tsc} check the generated typings against a script that holds right and wrong uses of them. */
@Tag("slow")
class TypingsIT {
    @TempDir
    Path folder;

    @Test
    void theyAcceptAndRejectWhatTheReleasedOnesDid() throws Exception {
        Files.writeString(folder.resolve("main.js"), "");
        Result.ofCantrip("types", "--any-name", folder).exited(0);
        Files.copy(Shell.CHECKOUT.resolve("repl/src/test/typings/uses.js"), folder.resolve("uses.js"));

        Result checked = new Shell(folder)
                .with("TSC", Shell.CHECKOUT.resolve("node_modules/.bin/tsc").toString())
                .run("\"$TSC\" -p jsconfig.json");

        assertThat(checked.out()).isEmpty();
        checked.exited(0);
    }
}
