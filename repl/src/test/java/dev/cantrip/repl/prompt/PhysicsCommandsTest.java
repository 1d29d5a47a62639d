package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PhysicsCommandsTest {
    private static final Path TRASH_BIN = Path.of("../scripts/trash-bin");

    @Test
    void contentsAreLoggedListedExplainedAndUndone() {
        Piped run = Piped.run(TRASH_BIN, """
                sludge.body.teleport([0.8, 0.2, 0]); world.frames()
                :show bin
                :why bin crate
                :why wallBin janitor
                :undo
                :why bin sludge
                """);

        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .containsSubsequence(
                        "0.0167s bin gains sludge",
                        "2 items accepts Resource.Storage.Content",
                        "Resource.Storage.Content.Contamination ×1 sludge",
                        "Resource.Storage.Content.Sample ×1 sample2",
                        "crate is not content of bin",
                        "tag no it has Interaction.Pickup.Physics; bin accepts Resource.Storage.Content",
                        "channel no it is on Pawn, and wallBin watches PhysicsBody",
                        "sludge is not content of bin",
                        // The volume reaches 0.28 m from the bin's centre, which is 1 m away.
                        "inside no no shape overlaps, and its centre is 0.72 m outside the volume");
    }

    @Test
    void mistakesNameTheNearestWord() {
        Piped run = Piped.run(TRASH_BIN, """
                :view abve
                :view bin crate
                :why bin slugde
                :why crate sludge
                world.reset()
                :view
                """);

        assertThat(run.err())
                .containsExactly(
                        "line 1 There is no side or entity 'abve'. Did you mean 'above'?",
                        "line 2 Usage: :view [side|above] [ENTITY]",
                        "line 3 There is no entity 'slugde'. Did you mean 'sludge'?",
                        "line 4 crate is not a container, so it cannot hold sludge.");
        assertThat(run.out()).contains("There is nothing to draw: spawn an entity with a body.");
    }
}
