package dev.cantrip.scenario;

import dev.cantrip.world.Game;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a script's {@code simulate}. The balance lab provides one as a service. */
public interface Simulator {

    /**
     * The options that a script gave. One that it left out is null or empty.
     *
     * @param precision a {@code Double} such as 0.005, or a {@code String} such as {@code 0.5%}
     * @param set each value is a {@code Double}, a {@code Boolean} or a {@code String}, as in {@code compare}
     */
    record Request(
            @Nullable Integer runs,
            @Nullable Object precision,
            @Nullable Double seed,
            @Nullable String sweep,
            Map<String, Object> set,
            Map<String, Object> compare) {}

    /**
     * Repeats the scenario, and leaves the game as it found it.
     *
     * @return the report, made of maps, lists, numbers, booleans and strings
     */
    Map<String, Object> simulate(Game game, String scenario, Request request);
}
