package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.plugins.Selection;
import dev.cantrip.script.Scripts;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reload;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The sources that a project has in its game: the host's, the plugins' and the scripts'. All are unloaded and loaded
 * together, which keeps listeners in the order that a fresh start would give.
 */
public final class GameSources {
    private final Game game;
    private final List<Source> ofHost;
    private List<String> loaded = List.of();

    GameSources(Game game, List<Source> ofHost) {
        this.game = game;
        this.ofHost = ofHost;
    }

    /** The names of those in the game. */
    List<String> loaded() {
        return loaded;
    }

    Reload swap(Scripts scripts, Selection plugins) {
        try {
            return swap(plugins.sources(ofHost, scripts));
        } catch (CantripException e) {
            throw scripts.pinpoint(e);
        }
    }

    /** A plugin may name the rules of scripts that are not loaded. It then runs, but stays out of the game. */
    Reload swapPluginsAlone(Selection plugins) {
        try {
            return swap(plugins.sources(ofHost, null));
        } catch (CantripException e) {
            return swap(List.of());
        }
    }

    private Reload swap(List<Source> next) {
        Reload rules = game.swap(next, loaded);
        loaded = next.stream().map(Source::name).toList();
        return rules;
    }

    /** Puts the world back together with the sources of its time, which had those names. */
    void restore(Checkpoint checkpoint, @Nullable Scripts scripts, Selection plugins, List<String> names) {
        checkpoint.restoreAndSwap(
                plugins.sources(ofHost, scripts).stream()
                        .filter(source -> names.contains(source.name()))
                        .toList(),
                loaded);
        loaded = names;
    }

    /** What the game would find wrong in that swap. */
    List<CantripException> mistakesWith(Scripts scripts, Selection plugins) {
        return game.check(plugins.sources(ofHost, scripts), loaded);
    }

    /** What the game would find wrong if that source were unloaded. */
    public List<CantripException> mistakesWithout(Source source) {
        return loaded.contains(source.name()) ? game.check(List.of(), List.of(source.name())) : List.of();
    }

    /** Tries a swap, and adds its mistakes to those that have been found. A plugin's may have stopped the scripts too. */
    void trySwap(Scripts scripts, Selection plugins, List<CantripException> found) {
        try {
            swap(scripts, plugins);
        } catch (CantripException e) {
            List<String> known =
                    found.stream().map(CantripException::getMessage).toList();
            e.mistakes().stream()
                    .filter(mistake -> !known.contains(mistake.getMessage()))
                    .forEach(found::add);
        }
    }

    /** Warns of rules that are valid but probably not what their author meant. */
    void warnOfDoubtfulRules(Scripts scripts, Selection plugins, Consumer<String> warning) {
        plugins.sources(ofHost, scripts).stream()
                .flatMap(source -> source.entries().stream().map(RuleEntry::definition))
                .flatMap(rule -> rule.warnings().stream()
                        .map(sentence -> rule.origin().isKnown() ? rule.origin() + "  " + sentence : sentence))
                .forEach(warning);
        game.registry().conflicts().forEach(warning);
    }
}
