package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.running.Exclusions;
import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.Stamp;
import dev.cantrip.runtime.plugins.Selection.Trouble;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses and starts the jars for one load, beside those that are running. An extra jar comes before the project's jar
 * of that id, and the project's before a bundled one. A jar that cannot run never costs a plugin that is running.
 */
final class Selector {
    private final Selection current;
    private final PluginSet reusable;
    private final BundledPlugins bundled;
    private final List<String> required;
    private final WantedPlugins wanted;
    private final Set<String> disabled;
    private final Exclusions exclusions;
    private final List<Trouble> troubles = new ArrayList<>();

    /**
     * @param reusable the plugins that have started already, those that are running among them
     * @param required the ids to take from the bundled plugins, unless they are found elsewhere
     */
    Selector(
            Selection current,
            PluginSet reusable,
            BundledPlugins bundled,
            List<String> required,
            WantedPlugins wanted,
            Exclusions exclusions) {
        this.current = current;
        this.reusable = reusable;
        this.bundled = bundled;
        this.required = required;
        this.wanted = wanted;
        this.disabled = wanted.disabled();
        this.exclusions = exclusions;
    }

    Selection select() {
        List<Offer> offers = gather();
        PluginSet started = start(offers);
        troubles.addAll(troublesOf(started, offers));
        Set<String> lost = lostIn(started);
        if (!lost.isEmpty()) {
            started.stopExcept(reusable);
            offers = withBundled(offers.stream()
                    .map(offer -> lost.contains(offer.id())
                            ? current.offer(offer.id()).orElseThrow()
                            : offer)
                    .toList());
            started = start(offers);
            if (lostIn(started).isEmpty()) {
                // Those that only failed with a dependency run again, now that it is back to its working version.
                troubles.removeIf(this::isAboutAWorkingJar);
            } else {
                // The jar to blame starts, but no longer suits a plugin that depends on it.
                started.stopExcept(reusable);
                offers = withBundled(current.offers());
                started = start(offers);
            }
        }
        List<Offer> running = offersOf(started, offers);
        List<String> off = disabled.stream().filter(id -> !has(running, id)).toList();
        return new Selection(started, running, List.copyOf(troubles), off);
    }

    private boolean isAboutAWorkingJar(Trouble trouble) {
        return current.offer(trouble.file())
                .filter(working -> working.stamp().equals(trouble.stamp()))
                .isPresent();
    }

    private List<Offer> gather() {
        PluginChoices choices = wanted.choices();
        List<Offer> first = new ArrayList<>(wanted.incoming());
        for (int i = choices.extra().size() - 1; i >= 0; i--) {
            read(choices.extra().get(i), Scope.SESSION)
                    .filter(offer -> !has(first, offer.id()) && wanted.allowsExtra(offer.id()))
                    .ifPresent(first::add);
        }
        // Of two files with one id the first counts, which must be the one that is running.
        List<Offer> own = wanted.installed().stream()
                .filter(file -> !choices.hidden().contains(file))
                .sorted(Comparator.comparing(file -> current.offer(file).isEmpty()))
                .flatMap(file -> read(file, Scope.PROJECT).stream())
                .filter(offer -> !has(first, offer.id()) && !disabled.contains(offer.id()))
                .toList();
        return withBundled(Stream.concat(first.stream(), own.stream()).toList());
    }

    private Optional<Offer> read(Path file, Scope scope) {
        Stamp stamp = FolderPlugin.stampOf(file);
        Optional<Offer> working = current.offer(file).filter(offer -> offer.scope() == scope);
        // A build that starts by cleaning leaves an extra jar missing for a while.
        if (working.isPresent() && (working.get().stamp().equals(stamp) || !Files.exists(file))) {
            return working;
        }
        try {
            return Optional.of(Offer.read(file, scope));
        } catch (CantripException e) {
            // One that is too damaged to have an id is known by its name.
            if (scope != Scope.PROJECT || !disabled.contains(Offer.idByName(file))) {
                troubles.add(new Trouble(file, stamp, scope, e));
            }
            return working;
        }
    }

    /** In order of id, so that the order of listeners does not depend on the order of installation. */
    private List<Offer> withBundled(List<Offer> chosen) {
        List<Offer> offers = new ArrayList<>(chosen);
        Deque<String> needed = new ArrayDeque<>(required);
        chosen.forEach(offer -> needed.addAll(offer.jar().needs()));
        while (!needed.isEmpty()) {
            String id = needed.remove();
            if (!has(offers, id) && !disabled.contains(id)) {
                bundled.find(id).ifPresent(offer -> {
                    offers.add(offer);
                    needed.addAll(offer.jar().needs());
                });
            }
        }
        offers.sort(Comparator.comparing(Offer::id));
        return offers;
    }

    private PluginSet start(List<Offer> offers) {
        return reusable.changeTo(offers.stream().map(Offer::jar).toList(), exclusions);
    }

    /** The ids that are running now, are still wanted, and would not be running in that set. */
    private Set<String> lostIn(PluginSet started) {
        return started.refusals().stream()
                .map(refusal -> refusal.jar().id())
                .filter(id ->
                        current.offer(id).isPresent() && started.plugin(id).isEmpty())
                .collect(Collectors.toSet());
    }

    @SuppressWarnings("ReferenceEquality") // Two files may hold equal jars.
    private static List<Trouble> troublesOf(PluginSet started, List<Offer> offers) {
        return started.refusals().stream()
                .flatMap(refusal -> offers.stream()
                        .filter(offer -> offer.jar() == refusal.jar())
                        .map(offer -> new Trouble(offer.file(), offer.stamp(), offer.scope(), refusal.reason())))
                .toList();
    }

    private static List<Offer> offersOf(PluginSet started, List<Offer> offers) {
        List<Offer> running = new ArrayList<>();
        for (Offer offer : offers) {
            if (started.plugin(offer.id()).isPresent() && !has(running, offer.id())) {
                running.add(offer);
            }
        }
        return List.copyOf(running);
    }

    private static boolean has(List<Offer> offers, String id) {
        return offers.stream().anyMatch(offer -> offer.id().equals(id));
    }
}
