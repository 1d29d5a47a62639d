package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import java.util.List;
import java.util.function.Supplier;

/**
 * The error rules, for a feature whose changes do not fit {@code StateKey.change}. Every call that changes the world is
 * bracketed by {@link #enter} and {@link #leave}, after its arguments are checked. That bracket refuses changes from code that
 * may only read, cuts off a cause that runs away, and lets the outermost call finish its work before it throws.
 */
public interface Calls {
    /**
     * Begins a call that changes the world.
     *
     * @param rule the rule at work, or {@link AtWork#NOTHING} to leave that as it is
     * @return false if the cause has run away: then do nothing, and do not call {@link #leave}
     */
    boolean enter(AtWork rule);

    /** The same for a rule that has no source, or with an empty name for none. */
    default boolean enter(String rule) {
        return enter(atWork().nest(rule));
    }

    /** Begins a call that only asks, but runs rules' code to do so. End it with {@link #leave}. */
    void enterQuery();

    /** Ends a call. The outermost throws the first failure that nothing listened for. */
    void leave();

    /** Runs a whole call that has no result to give. */
    void run(AtWork rule, Runnable call);

    default void run(String rule, Runnable call) {
        run(atWork().nest(rule), call);
    }

    /** Why {@link #enter} has just refused, or why a client may not ask. */
    List<Reason> cutOffReasons();

    /** The same as a mistake, for a call that has no way to refuse. A cut-off is not reported again for it. */
    CantripException cutOffMistake();

    /** Keeps other threads out of work that is not one call. Throws if one is in. */
    <T> T alone(Supplier<T> work);

    /** Until {@link #endReading}, changing the world is a failure. */
    void beginReading();

    void endReading();

    /** On a client: throws wherever a change would be refused on the server, such as in a calculation. */
    void checkMayRequest();

    /** Is a call in progress? Code that runs then is a rule's code or a listener. */
    boolean isBusy();

    /** The name of the rule at work, or empty. */
    String cause();

    /** The rule at work. */
    AtWork atWork();

    /** Names the rule at work within a call, and returns the one before, to be named again afterwards. */
    AtWork blame(AtWork rule);

    /** Begins another cause within a step of time, with its own allowance of nested calls. */
    void nextCause();
}
