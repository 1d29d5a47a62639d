package dev.cantrip.input;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.input.feature.InputApi;
import dev.cantrip.input.feature.InputPrompt;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Player;

/** Keys, actions and contexts, as a feature. Games use {@link Input}. */
public final class InputFeature implements Feature {
    static final NameKind MAPPING_NAMES = NameKind.of("mapping", "mapping");
    static final StateKey<Player, Input> INPUT = StateKey.perPlayer("input", Input.class, Input::new);

    @Override
    public void declare(Declarations game) {
        game.state(INPUT)
                .stored(SavedInput.CODEC, SavedInput::of, InputLoader::load)
                .sent(SavedInput.CODEC, SavedInput::forClient, InputLoader::loadSettings)
                .eachFrame(Frames.Stage.INPUT, Input::isInMotion, (input, delta) -> input.evaluate())
                .onEnd(Input::letGo)
                .onWorldReset(Input::restartClock);

        game.names(MAPPING_NAMES);
        game.onDemand(InputApi::declare);
        game.onDemand(KeyRequests::declare);
        game.onDemand(InputPrompt::declare);
    }
}
