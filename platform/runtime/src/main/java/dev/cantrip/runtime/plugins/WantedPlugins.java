package dev.cantrip.runtime.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The plugins that one load is asked to run, apart from the bundled ones that its scripts ask for.
 *
 * @param incoming those that are being installed, which come before all others
 * @param installed the jars and folders in the project's {@code plugins}
 * @param listed the ids that the project lists as disabled
 */
public record WantedPlugins(List<Offer> incoming, List<Path> installed, Set<String> listed, PluginChoices choices) {
    Set<String> disabled() {
        Set<String> ids = new TreeSet<>(listed);
        ids.addAll(choices.switched().keySet());
        ids.removeIf(id -> choices.switched().getOrDefault(id, false));
        return ids;
    }

    /** A plugin that is given with {@code --plugin} runs even if the project lists it as disabled. */
    boolean allowsExtra(String id) {
        return choices.switched().getOrDefault(id, true);
    }
}
