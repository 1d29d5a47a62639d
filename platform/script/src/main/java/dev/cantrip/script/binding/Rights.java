package dev.cantrip.script.binding;

/** What the code that is running may do. */
public interface Rights {
    /** Is there a world for it to read and change? At a module's top level there is not. */
    default boolean mayAct() {
        return true;
    }

    /** Whether a name may be defined again, and names are in scope without an import. */
    default boolean isLikePrompt() {
        return false;
    }

    /** Is it a test, a scene or a prompt's line? */
    default boolean mayExperiment() {
        return false;
    }
}
