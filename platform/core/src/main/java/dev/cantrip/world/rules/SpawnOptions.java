package dev.cantrip.world.rules;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.world.Trait;
import java.util.List;
import java.util.function.Function;

/** Options of {@code spawn} that one feature declared together, and what they give an entity. */
public record SpawnOptions(List<Option<?>> options, Function<OptionValues, Trait> trait) {}
