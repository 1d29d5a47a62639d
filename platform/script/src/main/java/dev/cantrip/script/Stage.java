package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Event;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where running code stands, which decides what it may do. The top level defines and listens, and functions act: that
 * is what lets a reload run the top level again without touching the world.
 */
interface Stage {
    /** A scene, or a function that the top level gave to a rule. */
    Stage FUNCTION = new Stage() {};

    default boolean mayAct() {
        return true;
    }

    /** Whether a name may be defined again, and names are in scope without an import. */
    default boolean isLikePrompt() {
        return false;
    }

    /** Declares tags for the export of that name. */
    default void declare(String function, TagList tags) {
        throw misplaced(function);
    }

    default void define(RuleEntry entry) {
        throw misplaced(entry.definition().kind().id());
    }

    /** Renames or retires names, for the export of that name. */
    default void changeNames(String function, List<NameChange> changes) {
        throw misplaced(function);
    }

    /** Adds a listener, with a check of the names in its filter to be made once they should exist. */
    default <E extends Event> void listen(
            Class<E> type, Origin origin, Consumer<E> listener, Consumer<Registry> check) {
        throw misplaced("on");
    }

    default void require(PluginRequirement plugin) {
        throw misplaced("requirePlugin");
    }

    /** Returns what {@code test} returns to the script. */
    default @Nullable String test(ScriptTest test) {
        throw misplaced("test");
    }

    default void takePromptScope() {
        throw new CantripException("promptScope() can be called only inside a test.");
    }

    /** Hears of a mistake in a definition, and either throws it or lets the script go on to find more. */
    default void refuse(CantripException mistake) {
        throw mistake;
    }

    private static CantripException misplaced(String function) {
        return new CantripException(function + "() cannot be called from a function that runs in the world."
                + " Move it to the top level of a module, which defines and listens.");
    }
}
