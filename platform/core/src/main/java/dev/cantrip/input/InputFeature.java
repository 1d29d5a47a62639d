package dev.cantrip.input;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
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
                .notFollowed()
                .eachFrame(Frames.Stage.INPUT, Input::needsFrames, Input::frame)
                .onEnd(Input::leave)
                .onWorldReset(Input::worldReset)
                .hooks()
                .storeAsData(Input::write, Input::read);
        
        game.onDemand(InputApi::declare);
        game.onDemand(InputPrompt::declare);
    }
}
