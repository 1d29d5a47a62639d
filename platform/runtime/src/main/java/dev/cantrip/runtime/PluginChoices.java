package dev.cantrip.runtime;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the plugins that are wanted differ from the project's folder and its scripts' requirements.
 *
 * @param extra jars from elsewhere; of two with one id, the later counts
 * @param hidden jars in the project's folder that are to be passed over
 * @param bundled the ids that {@code requirePlugin} asked for at the prompt
 */
record PluginChoices(List<Path> extra, List<Path> hidden, List<String> bundled) {
    PluginChoices adding(Path jar) {
        return new PluginChoices(plus(extra, List.of(jar)), hidden, bundled);
    }

    PluginChoices dropping(Collection<Path> jars) {
        return new PluginChoices(
                extra.stream().filter(jar -> !jars.contains(jar)).toList(), hidden, bundled);
    }

    PluginChoices hiding(List<Path> jars) {
        return new PluginChoices(extra, plus(hidden, jars), bundled);
    }

    PluginChoices requiring(String id) {
        return new PluginChoices(extra, hidden, plus(bundled, List.of(id)));
    }

    PluginChoices notRequiring(String id) {
        return new PluginChoices(
                extra, hidden, bundled.stream().filter(each -> !each.equals(id)).toList());
    }

    private static <T> List<T> plus(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
