package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SimIT {
    /** The hint comes only once runs have been counted, so it is what to wait for. */
    @Test
    void aLongSimulationHintsAtTheJitAndPrintsWhatIsDoneWhenItIsEnded(@TempDir Path folder) throws Exception {
        Result result = new Shell(folder).with("DIST", Shell.DIST.toString()).run("""
                "$DIST/cantrip" sim "$DIST/scripts/arena" duel --runs 5000000 2>remarks &
                until grep -qs -e --jit remarks || ! kill -0 $!; do sleep 0.1; done
                kill $!
                wait
                cat remarks
                """);

        assertThat(result.out()).containsSubsequence("mageWins", "--jit", "Stopped after ", " of 5,000,000 runs.");
    }
}
