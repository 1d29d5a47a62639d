package game;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Types;
import dev.cantrip.runtime.HostApi;
import java.util.function.DoubleSupplier;

/** What scripts import from {@code 'host'}. */
public final class GameApi implements HostApi {
    private final DoubleSupplier difficulty;

    /** For the commands, such as {@code cantrip test}, where there is no game. */
    public GameApi() {
        this(() -> 1);
    }

    GameApi(DoubleSupplier difficulty) {
        this.difficulty = difficulty;
    }

    @Override
    public void declare(Declarations game) {
        game.exports()
                .query("difficulty", "Gives the factor for all damage.", "difficulty()")
                .returns(Types.NUMBER, world -> difficulty.getAsDouble());
    }
}
