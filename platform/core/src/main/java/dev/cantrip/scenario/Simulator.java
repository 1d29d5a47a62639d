package dev.cantrip.scenario;

import dev.cantrip.world.Game;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a script's {@code simulate}. The balance lab provides one as a service. */
public interface Simulator {

    /**
     * The options that a script gave. One that it left out is null or empty.
     *
     * @param precision a {@code Double} such as 0.005, or a {@code String} such as {@code 0.5%}
     * @param set each value is a {@code Double}, a {@code Boolean} or a {@code String}, as in {@code compare}
     * @param target the option {@code for}
     */
    record Request(
            @Nullable Integer runs,
            @Nullable Object precision,
            @Nullable Double seed,
            @Nullable String sweep,
            Map<String, Object> set,
            Map<String, Object> compare,
            List<Varied> vary,
            @Nullable String best,
            @Nullable String least,
            @Nullable String weights,
            @Nullable String solve,
            @Nullable String target,
            List<String> group) {
        /** With no variants but a sweep or a comparison. */
        public Request(
                @Nullable Integer runs,
                @Nullable Object precision,
                @Nullable Double seed,
                @Nullable String sweep,
                Map<String, Object> set,
                Map<String, Object> compare) {
            this(runs, precision, seed, sweep, set, compare, List.of(), null, null, null, null, null, List.of());
        }
    }

    /**
     * One parameter to vary.
     *
     * @param param its name; or with no values, text such as {@code armor=0,10}
     */
    record Varied(String param, @Nullable List<Object> values) {}

    /**
     * Repeats the scenario, and leaves the game as it found it.
     *
     * @return the report, made of maps, lists, numbers, booleans and strings
     */
    Map<String, Object> simulate(Game game, String scenario, Request request);
}
