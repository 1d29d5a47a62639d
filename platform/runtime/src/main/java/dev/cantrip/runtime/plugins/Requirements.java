package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.module.PluginRequirement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks what scripts import and require against the plugins that were chosen. */
public record Requirements(Selection chosen, BundledPlugins bundled) {
    /** A mistake for each that no running plugin meets. */
    public List<CantripException> unmet(List<PluginRequirement> requirements) {
        List<CantripException> unmet = new ArrayList<>();
        for (PluginRequirement requirement : requirements) {
            try {
                checkIsMet(requirement);
            } catch (CantripException e) {
                unmet.add(e.at(requirement.origin()));
            }
        }
        return unmet;
    }

    /** Throws unless a running plugin meets it. */
    void checkIsMet(PluginRequirement requirement) {
        check(requirement, chosen.offer(requirement.id()));
    }

    /** Throws unless a running plugin meets it, or a bundled one would. */
    public void checkCanBeMet(PluginRequirement requirement) {
        check(
                requirement,
                chosen.offer(requirement.id())
                        .or(() -> bundled.find(requirement.id())
                                .filter(offer -> !chosen.disabled().contains(offer.id()))));
    }

    private void check(PluginRequirement requirement, Optional<Offer> found) {
        Offer offer = found.orElseThrow(() -> absence(requirement.id()));
        String range = requirement.versions();
        if (range != null && !offer.jar().satisfies(range)) {
            throw new CantripException("The plugin " + Names.quote(offer.id()) + " must be " + range + ", not "
                    + offer.jar().version() + ".");
        }
    }

    private CantripException absence(String id) {
        if (chosen.disabled().contains(id)) {
            return new CantripException("The plugin " + Names.quote(id) + " is disabled.");
        }
        if (chosen.running().refusals().stream()
                .anyMatch(refusal -> refusal.jar().id().equals(id))) {
            return new CantripException("The plugin " + Names.quote(id) + " did not start.");
        }
        List<String> known = Stream.concat(chosen.offers().stream().map(Offer::id), bundled.ids().stream())
                .distinct()
                .toList();
        return new CantripException(
                "The plugin " + Names.quote(id) + " is neither installed nor bundled." + Names.hint(id, known));
    }
}
