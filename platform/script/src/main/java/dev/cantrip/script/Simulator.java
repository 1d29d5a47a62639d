package dev.cantrip.script;

import dev.cantrip.error.Internal;
import dev.cantrip.world.Game;
import java.util.Map;

/** What a script's {@code simulate} calls. The lab, which is above this module, provides it as a service. */
@Internal
public interface Simulator {
    /**
     * Leaves the game as it found it.
     *
     * @param options each a {@code Double} or a {@code String}, or a map of parameters
     * @return maps, lists, numbers, booleans and strings
     */
    Map<String, Object> simulate(Game game, String scenario, Map<String, Object> options);
}
