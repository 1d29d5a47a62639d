package dev.cantrip.runtime.plugins;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How the plugins that are wanted differ from the project's folder and its scripts' requirements.
 *
 * @param extra jars from elsewhere; of two with one id, the later counts
 * @param hidden jars in the project's folder that are to be passed over
 * @param bundled the ids that {@code requirePlugin} asked for at the prompt
 * @param switched for each id, whether it is enabled, whatever the project's folder says
 */
public record PluginChoices(List<Path> extra, List<Path> hidden, List<String> bundled, Map<String, Boolean> switched) {
    public static PluginChoices of(List<Path> extra) {
        return new PluginChoices(extra, List.of(), List.of(), Map.of());
    }

    public PluginChoices adding(Path jar) {
        return new PluginChoices(plus(extra, List.of(jar)), hidden, bundled, switched);
    }

    public PluginChoices dropping(Collection<Path> jars) {
        return new PluginChoices(
                extra.stream().filter(jar -> !jars.contains(jar)).toList(), hidden, bundled, switched);
    }

    public PluginChoices hiding(List<Path> jars) {
        return new PluginChoices(extra, plus(hidden, jars), bundled, switched);
    }

    public PluginChoices requiring(String id) {
        return new PluginChoices(extra, hidden, plus(bundled, List.of(id)), switched);
    }

    public PluginChoices notRequiring(String id) {
        return new PluginChoices(
                extra, hidden, bundled.stream().filter(each -> !each.equals(id)).toList(), switched);
    }

    public PluginChoices switching(String id, boolean enabled) {
        Map<String, Boolean> next = new HashMap<>(switched);
        next.put(id, enabled);
        return new PluginChoices(extra, hidden, bundled, Map.copyOf(next));
    }

    /** The project's folder decides again whether that plugin is enabled. */
    public PluginChoices notSwitching(String id) {
        Map<String, Boolean> next = new HashMap<>(switched);
        next.remove(id);
        return new PluginChoices(extra, hidden, bundled, Map.copyOf(next));
    }

    private static <T> List<T> plus(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
