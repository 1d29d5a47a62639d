package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Key;
import dev.cantrip.input.Mapping;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Format 1's machines, players and input. The fixture was saved a quarter of a second into a hold and a timeout. */
class ControlsFormatTest {
    /** The fixture depends on these: only add. */
    static Game game() {
        return Game.with(Source.named("rules")
                .tags("Input.Use", "State.Busy")
                .add(
                        Machine.named("Chores")
                                .states(State.named("Awake")
                                        .history()
                                        .states(
                                                State.named("Idle").on("Input.Use", "Busy"),
                                                State.named("Busy")
                                                        .grants("State.Busy")
                                                        .after(1, Transition.to("Idle"))))
                                .build(),
                        InputAction.named("Use")
                                .triggers(InputTrigger.hold(2))
                                .send("Input.Use")
                                .build(),
                        InputContext.named("Foot")
                                .map(Mapping.of("E", "Use").named("Interact"))
                                .build()));
    }

    @Test
    void formatOneOpensWhole() {
        World world = game().world();
        Saves.read(world, Path.of("src/test/resources/format-1-controls.json"));
        Player player = world.players().named("player").orElseThrow();
        Entity hero = player.entity().orElseThrow();
        assertThat(world.frames().rate()).isEqualTo(8);
        assertThat(Input.of(player).contexts().current()).isEqualTo("Foot");
        assertThat(Input.of(player).held()).as("remapped").containsExactly(Key.of("F"));
        assertThat(hero.has("State.Busy")).isTrue();

        world.advanceUntil(() -> !hero.has("State.Busy"), 9);
        assertThat(world.time()).as("the timeout").isEqualTo(1);
        world.advanceUntil(() -> hero.has("State.Busy"), 9);
        assertThat(world.time()).as("the hold").isEqualTo(2);
    }
}
