package dev.cantrip.script.module;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.rules.FeatureSet;

/** The plugins that scripts are being loaded for, which their game does not have yet. */
public interface PluginSupply {
    /** The features that the game will have. */
    FeatureSet features();

    /** Starts the plugin if it is bundled. An import that cannot be met is thrown; any other failure is reported later. */
    void require(PluginRequirement plugin);

    /** For a plugin whose scripts are being loaded. */
    default PluginServices servicesOf(String id) {
        throw new CantripException("A plugin has settings and a data folder only in a project.");
    }
}
