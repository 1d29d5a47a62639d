package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Scripts, jars and files that were made with the first release still work. */
@Tag("slow")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
class ReleasedIT {
    /** The plugin's effect adds half of the knight's 10 Attack. */
    private static final int STAB = 15;

    private static final int BLEED = 2;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void copyWhatWasMade() throws Exception {
        shell = new Shell(folder)
                .with(
                        "MADE",
                        Path.of("src/test/released/0.1.0").toAbsolutePath().toString())
                .with("DIST", Shell.DIST.toString());
        shell.run("cp -R \"$MADE\"/. .").exited(0);
    }

    @Test
    void itsScriptRunsWithItsPluginJar() throws Exception {
        assertThat(shell.run("cantrip run game").exited(0).out()).isEqualTo((100 - STAB - BLEED) + " Angry\n");
    }

    @Test
    void itsCompiledProgramPlaysOnFromItsSave() throws Exception {
        Result result = shell.run("\"$JAVA_HOME\"/bin/java -cp \"embedder.jar:$DIST/lib/*\" Embedder")
                .exited(0);
        assertThat(result.out()).isEqualTo("true [] " + (100.0 - 2 * STAB - 3 * BLEED) + " 3.0 Calm\n");
        assertThat(folder.resolve("save.json")).content().contains("\"hits\": 5.0");
    }

    @Test
    void itsReportsAreKnownAsCantripsOwn() throws Exception {
        shell.run("""
                set -e
                echo "import { scenario } from 'cantrip'; scenario('later', () => ({ later: 1 }));" > main.js
                echo "import { test } from 'cantrip'; test('later', () => {});" > a.test.js
                cantrip test a.test.js --junit results.xml
                cantrip sim later --runs 2 --json report.json --csv report.csv --html report.html
                """).exited(0);
        assertThat(shell.run("grep -l later re*.* | wc -l").out()).isEqualToIgnoringWhitespace("4");
    }
}
