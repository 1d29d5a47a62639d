package dev.cantrip.proc;

import dev.cantrip.effect.CommonOptions;
import dev.cantrip.effect.EffectTypes;
import dev.cantrip.effect.HitApi;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Side;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import java.util.List;
import java.util.function.Consumer;

/** How scripts write procs. */
final class ProcApi {
    private static final ObjectType<ProcStep> STEP = ObjectType.of(
                    "ProcStep", ProcStep.class, ObjectType.Style.RECORD, "What a proc is given when it fires.")
            .called("The proc's argument");

    private static final Option<Side> WHEN = Option.required(
            "when",
            Types.choice(Side.class),
            "Its owner is the hit's source, or its target. A hit on oneself is only taken.");
    private static final Option<TagQuery> TAGS = CommonOptions.query("tags", "What the hit's tags must match.");
    private static final Option<List<Condition>> GUARD =
            CommonOptions.conditions("guard", "All must pass. They get `hit`.");
    private static final Option<Magnitude> CHANCE =
            CommonOptions.magnitude("chance", "From 0 to 1, on the stream `NAME.proc`. The owner is `source`.");
    private static final Option<Magnitude> COOLDOWN =
            CommonOptions.magnitude("cooldown", "Starts when it fires. Each instance has its own.");
    private static final Option<Consumer<ProcStep>> RUN =
            Option.required("run", Types.handler("c", STEP), "It may act.");

    static final ValueType<Proc> PROC = OptionsType.of(
                    "Proc",
                    "An answer to a hit. It checks `tags`, `cooldown`, `guard` and `chance`, in that order.",
                    List.of(WHEN, TAGS, GUARD, CHANCE, COOLDOWN, RUN))
            .map(options -> new Proc(
                    options.get(WHEN),
                    options.orNull(TAGS),
                    options.get(GUARD),
                    options.orNull(CHANCE),
                    options.orNull(COOLDOWN),
                    options.get(RUN)));

    private ProcApi() {}

    static void declare(Declarations game) {
        game.members(STEP)
                .property("self", "The effect's owner.", WorldTypes.ENTITY, ProcStep::self)
                .property("other", "The hit's other party.", WorldTypes.ENTITY, ProcStep::other)
                .property("hit", "The hit that set it off.", HitApi.HIT, ProcStep::hit)
                .property("active", "The effect itself.", EffectTypes.ACTIVE_EFFECT, ProcStep::active);
        game.prompt()
                .entitySection(
                        "Procs",
                        entity -> ProcStates.KEY
                                .find(entity)
                                .map(ProcStates::show)
                                .orElse(List.of()));
    }
}
