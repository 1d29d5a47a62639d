package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.world.Reload;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a reload, or a change of plugins, did. If it has mistakes, it did nothing and the old rules run on.
 *
 * @param files those whose saving caused it; empty when it was asked for
 * @param plugins such as {@code upgraded my-rules 1.0.0 → 1.1.0}
 * @param rules the rules that were added, changed and removed, and what had to end with them
 * @param warnings a sentence for each thing that is amiss but did not stop it, such as a jar that is left out
 */
public record Update(
        List<Path> files, List<String> plugins, Reload rules, List<CantripException> mistakes, List<String> warnings) {
    public Update {
        files = List.copyOf(files);
        plugins = List.copyOf(plugins);
        mistakes = List.copyOf(mistakes);
        warnings = List.copyOf(warnings);
    }

    public boolean ok() {
        return mistakes.isEmpty();
    }

    /** An update that changed nothing, with a phrase that says why. */
    static Update saying(String phrase) {
        return new Update(List.of(), List.of(phrase), Reload.NOTHING, List.of(), List.of());
    }

    /** A copy with more phrases about its plugins. */
    @Internal
    public Update telling(List<String> more) {
        return new Update(files, Stream.concat(plugins.stream(), more.stream()).toList(), rules, mistakes, warnings);
    }
}
