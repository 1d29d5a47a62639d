package dev.cantrip.feature.value;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script gives with an event that it sends. */
public record SendOptions(@Nullable Entity source, Params params, double delay) {
    private static final Option<Entity> SOURCE =
            Option.of("source", WorldTypes.ENTITY.typed("Entity"), "Who caused it.");
    private static final Option<Params> PARAMS = Option.of(
                    "params", WorldTypes.PARAMS, "Values for those that hear it.")
            .orElse(Params.none());

    /** The option that puts a request off. */
    public static final Option<Double> DELAY = Option.of(
                    "delay", Types.SECONDS, "Puts it off by this much of the world's time. Default 0: at once.")
            .orElse(0.0);

    /** For asking about an event. */
    public static final ValueType<SendOptions> TYPE = type("SendOptions", "What comes with an event.", SOURCE, PARAMS);

    /** For sending one. */
    public static final ValueType<SendOptions> WITH_DELAY =
            type("DelayedSendOptions", "What comes with an event, and when it is sent.", SOURCE, PARAMS, DELAY);

    private static ValueType<SendOptions> type(String name, String sentence, Option<?>... all) {
        return OptionsType.of(name, sentence, List.of(all))
                .map(options -> new SendOptions(options.orNull(SOURCE), options.get(PARAMS), options.get(DELAY)))
                .orElse(new SendOptions(null, Params.none(), 0));
    }
}
