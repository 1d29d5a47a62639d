package dev.cantrip.runtime.installing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.running.RunningPlugin;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.PluginChoices;
import dev.cantrip.world.Definition;
import java.util.ArrayList;
import java.util.List;

/** Takes one running plugin out of a game, or says in one sentence everything that still needs it. */
public final class Removal {
    private final Loader loader;
    private final RunningPlugin plugin;
    private final boolean hasStandIn;
    private final String verb;

    /** @param hasStandIn another jar of the same id would take its place */
    public Removal(Loader loader, Offer offer, boolean hasStandIn, String verb) {
        this.loader = loader;
        this.plugin = loader.selection().running().plugin(offer.id()).orElseThrow();
        this.hasStandIn = hasStandIn;
        this.verb = verb;
    }

    public Update apply(PluginChoices without) {
        List<String> users = hasStandIn ? List.of() : usersById();
        if (!users.isEmpty()) {
            List<String> all = new ArrayList<>(blamedIn(loader.sources().mistakesWithout(plugin.source())));
            all.addAll(users);
            throw refusal(all);
        }
        try {
            return loader.changePlugins(without, List.of());
        } catch (CantripException e) {
            List<String> blamed = blamedIn(e.mistakes());
            throw blamed.isEmpty() ? e : refusal(blamed);
        }
    }

    private List<String> usersById() {
        String id = plugin.jar().id();
        List<String> users = new ArrayList<>();
        loader.selection().offers().stream()
                .filter(offer -> offer.jar().needs().contains(id))
                .forEach(offer -> users.add("plugin " + Names.quote(offer.id())));
        loader.scripts().stream()
                .flatMap(scripts -> scripts.requiredPlugins().stream())
                .filter(requirement -> requirement.id().equals(id))
                .forEach(requirement -> users.add((requirement.isImport() ? "an import (" : "requirePlugin (")
                        + requirement.origin().brief() + ")"));
        return users;
    }

    /** A mistake in a definition opens with that definition's kind and name. */
    private List<String> blamedIn(List<CantripException> mistakes) {
        return loader.game().registry().all().stream()
                .filter(rule ->
                        mistakes.stream().anyMatch(mistake -> mistake.sentence().startsWith(rule + " ")))
                .map(Removal::withPlace)
                .toList();
    }

    private static String withPlace(Definition rule) {
        return rule + (rule.origin().isKnown() ? " (" + rule.origin().brief() + ")" : "");
    }

    private CantripException refusal(List<String> users) {
        return new CantripException("Cannot " + verb + " the plugin "
                + Names.quote(plugin.jar().id()) + ", which is needed by " + String.join(", ", users) + ".");
    }
}
