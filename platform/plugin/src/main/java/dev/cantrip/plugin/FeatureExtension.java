package dev.cantrip.plugin;

import dev.cantrip.feature.Feature;
import org.pf4j.ExtensionPoint;

/**
 * A whole feature: state, kinds of rule, events, timers, members for scripts and commands for the prompt. Scripts import its
 * exports from {@code 'plugin:ID'}. Mark the class with {@link org.pf4j.Extension}.
 */
public interface FeatureExtension extends Feature, ExtensionPoint {}
