package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SimIT {
    @TempDir
    private Path folder;

    private Shell shell() {
        return new Shell(folder).with("DIST", Shell.DIST.toString());
    }

    /** The hint comes only once runs have been counted, so it is what to wait for. */
    @Test
    void withNoJitToBeHadALongSimulationSaysSoAndPrintsWhatIsDoneWhenItIsEnded() throws Exception {
        Result result = shell().run("""
                mkdir bare && cp -R "$DIST/cantrip" "$DIST/lib" "$DIST/scripts" bare && touch bare/.cache
                XDG_CACHE_HOME=/dev/null bare/cantrip sim bare/scripts/arena duel --runs 5000000 2>remarks &
                until grep -qs -e --jit remarks || ! kill -0 $!; do sleep 0.1; done
                kill $!
                wait
                cat remarks
                """);

        assertThat(result.out())
                .containsSubsequence("mageWins", "--jit needs", "Stopped after ", " of 5,000,000 runs.");
    }

    /** Ending the first JVM ends the one that took over, which alone has a report to print. */
    @Test
    void aLongSimulationMovesToAJvmWithTheJit() throws Exception {
        Shell shell = shell().with("CANTRIP_JAVA_HOME", "");
        assumeTrue(shell.run("\"$DIST/cantrip\" --jit --version").out().contains("Graal JIT"), "There is no JDK 25.");

        Result result = shell.run("""
                "$DIST/cantrip" sim "$DIST/scripts/arena" duel --runs 5000000 2>&1 &
                first=$!
                until second=$(pgrep -f "[E]nableJVMCI.*$DIST/scripts/arena duel") || ! kill -0 $first; do sleep 0.1; done
                until grep -qs lab-ove /proc/$second/task/*/comm || ! kill -0 $second; do sleep 0.1; done
                kill $first
                wait
                while kill -0 $second 2>/dev/null; do sleep 0.1; done
                echo "ended $second"
                """);

        assertThat(result.out()).containsOnlyOnce("Stopped ").containsPattern("ended \\d+");
    }
}
