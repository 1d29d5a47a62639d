package dev.cantrip.feature.value;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script gives with an event that it sends. */
public record SendOptions(@Nullable Entity source, Params params) {
    private static final Option<Entity> SOURCE =
            Option.of("source", WorldTypes.ENTITY.typed("Entity"), "Who caused it.");
    private static final Option<Params> PARAMS = Option.of(
                    "params", WorldTypes.PARAMS, "Values for those that hear it.")
            .orElse(Params.none());

    public static final ValueType<SendOptions> TYPE = OptionsType.of(
                    "SendOptions", "What comes with an event.", List.of(SOURCE, PARAMS))
            .map(options -> new SendOptions(options.orNull(SOURCE), options.get(PARAMS)))
            .orElse(new SendOptions(null, Params.none()));
}
