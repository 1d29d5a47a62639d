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
                    "ProcStep", ProcStep.class, ObjectType.Style.RECORD, "What a proc's `run` is given.")
            .called("The proc's argument");

    private static final Option<Side> WHEN = Option.required(
            "when",
            Types.choice(Side.class),
            "'dealt' reacts when the effect's owner is the source of a hit, and 'taken' when it is the target. A hit on oneself counts only as taken.");
    private static final Option<TagQuery> TAGS =
            CommonOptions.query("tags", "The proc reacts only to hits whose tags match this. Default: every hit.");
    private static final Option<List<Condition>> GUARD =
            CommonOptions.conditions("guard", "One or more conditions, all of which must pass. They can read `hit`.");
    private static final Option<Magnitude> CHANCE = CommonOptions.magnitude(
            "chance",
            "The probability that it reacts, from 0 to 1. It is rolled on the stream `NAME.proc`, where NAME is the effect's name. Here `source` is the effect's owner. Default 1.");
    private static final Option<Magnitude> COOLDOWN = CommonOptions.magnitude(
            "cooldown",
            "The seconds until it can react again. Each instance of the effect has its own cooldown. Default: none.");
    private static final Option<Consumer<ProcStep>> RUN =
            Option.required("run", Types.handler("c", STEP), "The reaction, which may change the world.");

    static final ValueType<Proc> PROC = OptionsType.of(
                    "Proc",
                    "A lasting effect's reaction to a hit. It checks `tags`, `cooldown`, `guard` and `chance`, in that order, and then calls `run`.",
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
                .property("self", "The entity that has the effect.", WorldTypes.ENTITY, ProcStep::self)
                .property("other", "The other party to the hit.", WorldTypes.ENTITY, ProcStep::other)
                .property("hit", "The hit that set it off.", HitApi.HIT, ProcStep::hit)
                .property("active", "The instance of the effect.", EffectTypes.ACTIVE_EFFECT, ProcStep::active);
        game.prompt()
                .entitySection(
                        "Procs",
                        entity -> ProcStates.KEY
                                .find(entity)
                                .map(ProcStates::show)
                                .orElse(List.of()));
    }
}
