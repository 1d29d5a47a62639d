package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.plugins.Selection.Trouble;
import java.util.List;
import java.util.stream.Stream;

/**
 * Decides whether a bad plugin fails a load. As a project opens, one in its folder does not. Later, it fails the reload
 * that first meets it; after that it is a warning, and edits can go on.
 */
public final class Troubles {
    private List<Trouble> reported = List.of();
    private boolean opening = true;

    /** Throws if any bad plugin must fail this load. */
    public void refuse(Selection chosen, List<Offer> incoming) {
        List<Trouble> fatal = chosen.troubles().stream()
                .filter(trouble -> opening ? trouble.scope() != Scope.PROJECT : !wasReported(trouble))
                .toList();
        if (incoming.isEmpty() && !fatal.isEmpty()) {
            reported = chosen.troubles();
        } else if (fatal.isEmpty() && !chosen.offers().containsAll(incoming)) {
            fatal = chosen.troubles();
        }
        if (!fatal.isEmpty()) {
            throw CantripException.of(fatal.stream().map(Trouble::reason).toList());
        }
    }

    /**
     * A plugin that was left out may be the cause of those mistakes, so it is named with them.
     *
     * @param again even if it has been named before
     */
    public CantripException with(List<CantripException> found, Selection chosen, boolean again) {
        Stream<Trouble> unseen = chosen.troubles().stream().filter(trouble -> again || !wasReported(trouble));
        return CantripException.of(
                Stream.concat(unseen.map(Trouble::reason), found.stream()).toList());
    }

    private boolean wasReported(Trouble trouble) {
        return reported.stream().anyMatch(trouble::isAboutTheSameJarAs);
    }

    /** Call once a selection is in force. Its bad plugins then count as reported. */
    public void settle(Selection chosen) {
        reported = chosen.troubles();
        opening = false;
    }
}
