package dev.cantrip.script.context;

import dev.cantrip.error.CantripException;
import dev.cantrip.rename.NameChange;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.binding.Rights;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginServices;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.RuleEntry;
import dev.cantrip.world.rules.RulesVersion;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where the running code stands, which decides what it may do. A module's top level defines and listens, and functions act.
 * That is what lets a reload run the top level again without touching the world.
 */
public interface RunMode extends Rights {
    /** A function that the top level gave to a rule. */
    RunMode FUNCTION = new RunMode() {};

    /** A module's default export. */
    RunMode SCENE = new RunMode() {
        @Override
        public boolean mayExperiment() {
            return true;
        }
    };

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

    default void version(RulesVersion version) {
        throw new CantripException("rulesVersion() can be called only at the top level of a module.");
    }

    default void patch(Patch patch) {
        throw misplaced(patch.wraps() ? "around" : "patch");
    }

    /** Adds a listener. The check looks at the names in its filter, once they should exist. */
    default void listen(Listeners.Listener<?> listener, Consumer<Registry> check) {
        throw misplaced("on");
    }

    default void require(PluginRequirement plugin) {
        throw misplaced("requirePlugin");
    }

    /** What the plugin whose top level this is has been given, for the export of that name. */
    default PluginServices plugin(String function) {
        throw new CantripException(function + "() can be called only at the top level of a plugin's module.");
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
