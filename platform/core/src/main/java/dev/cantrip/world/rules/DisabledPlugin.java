package dev.cantrip.world.rules;

import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import java.util.List;

/** Tells a game that a plugin is only switched off, so that its state is set aside and not lost. */
public record DisabledPlugin(String id) {
    public static List<String> idsIn(Registry registry) {
        return registry.provided(DisabledPlugin.class).stream()
                .map(DisabledPlugin::id)
                .toList();
    }

    /** What is loaded in the plugin's place. */
    public Source source() {
        return Source.ofPlugin(id, List.of()).add(game -> game.provide(DisabledPlugin.class, this));
    }
}
