package dev.cantrip.runtime;

import dev.cantrip.feature.Feature;

/**
 * An embedder's API and rules, declared once for the game and for the commands. The game gives an instance to {@link
 * ProjectOptions#withFeature}. Its jar names the class in {@code META-INF/services/dev.cantrip.runtime.HostApi}, and
 * {@code check}, {@code test}, {@code types} and the prompt make their own instance with its public constructor that takes
 * nothing. The functions of that instance run with no game behind them, so they should give stand-in answers.
 */
public interface HostApi extends Feature {}
