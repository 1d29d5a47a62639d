package dev.cantrip.feature.value;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script gives with an event that it sends. */
public record SendOptions(@Nullable Entity source, Params params, double delay) {
    private static final Option<Entity> SOURCE = Option.of(
            "source",
            WorldTypes.ENTITY.typed("Entity"),
            "The entity that caused the event. Guards and handlers get it as `other`.");
    private static final Option<Params> PARAMS = Option.of(
                    "params", WorldTypes.PARAMS, "Values that guards, handlers and listeners can read.")
            .orElse(Params.none());

    /** The option that puts a request off. */
    public static final Option<Double> DELAY = Option.of(
                    "delay",
                    Types.SECONDS,
                    "How many of the world's seconds to wait first. Default 0, which is at once.")
            .orElse(0.0);

    /** For asking about an event. */
    public static final ValueType<SendOptions> TYPE = type("SendOptions", "The options of `canSend`.", SOURCE, PARAMS);

    /** For sending one. */
    public static final ValueType<SendOptions> WITH_DELAY =
            type("DelayedSendOptions", "The options of `send`.", SOURCE, PARAMS, DELAY);

    private static ValueType<SendOptions> type(String name, String sentence, Option<?>... all) {
        return OptionsType.of(name, sentence, List.of(all))
                .map(options -> new SendOptions(options.orNull(SOURCE), options.get(PARAMS), options.get(DELAY)))
                .orElse(new SendOptions(null, Params.none(), 0));
    }
}
