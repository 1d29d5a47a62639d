package dev.cantrip.world.rules;

import dev.cantrip.feature.value.Option;
import dev.cantrip.world.Kind;

/** An option that a feature gives to a kind of rule, which may be another feature's. */
public record AddedOption(Kind<?> kind, Option<?> option) {}
