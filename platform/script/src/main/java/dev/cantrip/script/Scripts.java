package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.world.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the top level of some modules defined, and the context in which their functions run. */
public interface Scripts extends AutoCloseable {
    /** As many mistakes as could be found. Scripts that have any are good for checking, and must not be run. */
    List<CantripException> mistakes();

    /**
     * The tags, rules and listeners, to be loaded into the game. A definition with a mistake has an empty stand-in, so
     * that validating this does not also blame those that name it.
     */
    Source source();

    /** What a plugin's scripts defined, which is not in {@link #source()}. Empty if it has none here. */
    @Internal
    Optional<Source> sourceOf(String plugin);

    /** The names that a plugin's main script exports. */
    @Internal
    List<String> exportsOf(String plugin);

    /** The plugin whose top level has the {@link #mistakes()}. Nothing after it has run. */
    @Internal
    Optional<String> brokenPlugin();

    /** The plugin that defined what is at that place. Empty if the project did. */
    @Internal
    Optional<String> pluginAt(Origin place);

    /** Moves each mistake that validating the {@link #source()} found from its definition to the word it is about. */
    @Internal
    CantripException pinpoint(CantripException mistakes);

    /** Every file that was read or looked for, even if loading failed: a change to one calls for a reload. */
    @Internal
    Set<Path> files();

    /** The calls of {@code requirePlugin}, for the caller to meet before it loads the {@link #source()}. */
    @Internal
    List<PluginRequirement> requiredPlugins();

    /** Whether that module, one of those that were loaded, has a function as its default export. */
    boolean hasScene(Path module);

    /** Calls that module's default export, if it has one. */
    void runScene(Path module);

    /** Whether a module, or a plugin's main script, exports a function of that name. */
    @Internal
    boolean hasFunction(String name);

    /** Calls an exported function with copies of the arguments, and returns a copy of its result, which is of that class. */
    @Internal
    @Nullable
    Object call(String name, Class<?> result, List<?> arguments);

    /** The calls of {@code test}, in order. */
    List<ScriptTest> tests();

    /** Takes the features that the game has now, and lets go of any plugin that it no longer has. */
    @Internal
    void followGame();

    /** Frees the context. Unload or replace the {@link #source()} first. */
    @Override
    void close();
}
