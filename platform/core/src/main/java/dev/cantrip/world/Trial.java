package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.time.Duration;
import java.util.Map;

/** One run of a {@link Scenario}: what its code is given, and where it puts its results. It is valid only during the run. */
public interface Trial {
    /** Empty, at time 0, and seeded for this run. Setting another seed is a mistake. */
    World world();

    /** The scenario's defaults, with what the caller set laid over them. */
    Map<String, Object> params();

    /** How much of its thread's time the run may take. */
    Duration timeLimit();

    /** Gives a finite number to be averaged. A run may leave out a result that others give. */
    void result(String name, double value);

    /** Gives a yes or no, to be counted. */
    void result(String name, boolean value);

    /** Gives one of a few strings, such as who won. Each is reported as its share of the runs. */
    default void result(String name, String value) {
        throw new CantripException("This trial takes no string for its result " + Names.quote(name) + ".");
    }

    default double number(String param) {
        return param(param, Double.class, "a number");
    }

    default boolean flag(String param) {
        return param(param, Boolean.class, "true or false");
    }

    default String text(String param) {
        return param(param, String.class, "a string");
    }

    private <T> T param(String name, Class<T> type, String wanted) {
        Object value = params().get(name);
        if (value == null) {
            throw Names.unknown("There is no parameter", name, params().keySet());
        }
        if (!type.isInstance(value)) {
            throw new CantripException("The parameter " + Names.quote(name) + " is not " + wanted + ".");
        }
        return type.cast(value);
    }
}
