package dev.cantrip.effect;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The options of an effect. To add one, give it a constant here and a place in {@link #ALL}, give {@link EffectBuilder} a
 * method that sets it, and read it with {@link Effect#get}. Scripts, typings, help, {@code :show} and the check of names
 * follow from the constant.
 */
final class EffectOptions {

    /** As {@code endsWithSource}: no tags match it. */
    static final TagQuery ONLY_WHEN_DESTROYED = TagQuery.any();

    static final Option<Magnitude> DURATION = CommonOptions.magnitude(
            "duration",
            "How many seconds the effect lasts, computed when it is applied. With `Infinity` it lasts until it is removed. Default: the effect is instant.");
    static final Option<Magnitude> PERIOD = CommonOptions.magnitude(
            "period", "The seconds between ticks. Each tick runs the modifiers and the executions.");
    static final Option<Boolean> EXECUTE_ON_APPLY = Option.lazy(
                    "executeOnApply",
                    () -> Types.BOOLEAN,
                    "Makes a periodic effect also tick at the moment it is applied. Default false.")
            .orElse(false);
    static final Option<Effect.Resume> RESUME = Option.lazy(
                    "resume",
                    () -> Types.choice(Effect.Resume.class),
                    "When the next tick comes after an inhibition. 'keep' stays in the old rhythm, 'reset' waits a whole period, and 'execute' ticks at once. Default 'keep'.")
            .orElse(Effect.Resume.KEEP);
    static final Option<List<Modifier>> MODIFIERS = Option.lazy(
                    "modifiers",
                    () -> EffectTypes.MODIFIER.list(),
                    (modifiers, references) -> modifiers.forEach(each -> each.references(references)),
                    "Changes to the target's attributes. An instant or periodic effect changes base values for good. Any other changes current values while it lasts.")
            .orElse(List.of());
    static final Option<List<ExecutionEntry>> EXECUTIONS = Option.lazy(
                    "executions",
                    () -> EffectPartTypes.EXECUTION_ENTRY.list(),
                    (entries, references) -> entries.forEach(each -> each.references(references)),
                    "Executions to run: once for an instant effect, or on each tick for a periodic one.")
            .orElse(List.of());
    static final Option<Params> PARAMS = Option.lazy(
                    "params",
                    () -> WorldTypes.PARAMS,
                    (params, references) -> params.names().forEach(references::param),
                    "Default values for the `params` that a caller can pass.")
            .orElse(Params.none());
    static final Option<List<Tag>> TAGS =
            CommonOptions.tags("tags", "Tags that describe the effect to other rules. The target does not get them.");
    static final Option<List<Tag>> GRANTS =
            CommonOptions.tags("grants", "Tags that the target holds while the effect lasts.");
    static final Option<List<String>> ABILITIES = CommonOptions.rules(
            "abilities",
            Grants.ABILITY,
            () -> CommonOptions.distinct(Types.rule(Grants.ABILITY)),
            "Abilities that the target has while the effect lasts, at the effect's level.");
    static final Option<List<Tag>> CUES = CommonOptions.tags(
            "cues",
            "Tags for which a `cue` event fires when the effect is added, executed or removed. A game uses them for sights and sounds.");
    static final Option<TagQuery> REQUIRES =
            CommonOptions.query("requires", "The effect is refused unless the target's tags match this.");
    static final Option<List<Condition>> GUARD =
            CommonOptions.conditions("guard", "One or more conditions. The effect is refused unless all of them pass.");
    static final Option<Magnitude> CHANCE = CommonOptions.magnitude(
            "chance",
            "The probability that the effect applies, from 0 to 1. It is rolled on the random stream that has the effect's name. Default 1.");
    static final Option<TagQuery> ACTIVE_WHILE = CommonOptions.query(
            "activeWhile",
            "While the target's tags do not match this, the effect is inhibited: it does nothing, but its time runs on.");
    static final Option<TagQuery> REMOVED_WHEN = CommonOptions.query(
            "removedWhen", "The effect is removed once the target's tags match this, and is refused while they do.");
    static final Option<TagQuery> REMOVES = CommonOptions.query(
            "removes",
            "When the effect is applied, the target's other effects end if their `tags` and `grants` match this.");
    static final Option<TagQuery> IMMUNE_TO = CommonOptions.query(
            "immuneTo", "While the effect lasts, other effects are refused if their `tags` and `grants` match this.");
    static final Option<Stacking> STACKING = Option.lazy(
            "stacking",
            () -> EffectPartTypes.STACKING,
            (stacking, references) -> stacking.overflow().forEach(effect -> references.rule(Effect.KIND, effect)),
            "Makes a new application add stacks to the instance that is already there. Default: each application is a separate instance.");
    static final Option<Optional<TagQuery>> ENDS_WITH_SOURCE = Option.lazy(
                    "endsWithSource",
                    () -> EffectPartTypes.ENDS_WITH_SOURCE,
                    (query, references) -> query.ifPresent(references::query),
                    "With true, the effect is removed when its source is destroyed. With a query, it is also removed once the source's tags match.")
            .orElse(Optional.empty());
    static final Option<FollowUps> FOLLOW_UPS = Option.lazy(
                    "followUps",
                    () -> EffectPartTypes.FOLLOW_UPS,
                    FollowUps::references,
                    "Effects to apply to the same target after this one is `applied`, has `expired`, or is `removed` in any other way.")
            .orElse(FollowUps.NONE);
    static final Option<List<Map.Entry<Tag, Consumer<EffectStep>>>> ON = Option.lazy(
                    "on",
                    () -> EffectPartTypes.HANDLERS,
                    (handlers, references) -> handlers.forEach(handler -> references.tag(handler.getKey())),
                    "Handlers for the events that are sent to the target while the effect lasts, each under an event's tag.")
            .orElse(List.of());
    static final Option<Consumer<EffectStep>> TICK =
            handler("tick", "Runs on each tick, after the modifiers and the executions.");
    static final Option<Consumer<EffectStep>> NEGATED = handler(
            "negated",
            "Runs when this effect's `immuneTo` refuses another effect, if immunity was the only reason for the refusal.");

    static final Option<Consumer<EffectStep>> START =
            handler("start", "Runs once for each instance of a lasting effect, after its first `applied` event.");
    static final Option<Consumer<EffectStep>> END = Option.lazy(
            "end",
            () -> EffectPartTypes.END_HANDLER,
            "Runs once for each instance of a lasting effect, when it has ended and before its `followUps` apply.");
    static final Option<Boolean> PARTIAL_TICK = Option.lazy(
                    "partialTick",
                    () -> Types.BOOLEAN,
                    "Makes a periodic effect that expires between ticks tick once more, scaled by the part of the period that has passed. Default false.")
            .orElse(false);
    static final Option<Tag> CLOCK = CommonOptions.tag(
            "clock",
            "Counts the duration, the period and the procs' cooldowns in turns instead of seconds. A turn is an event with this tag that is sent to the target.");
    static final Option<List<Adjustment>> ADJUSTS = Option.lazy(
                    "adjusts",
                    () -> EffectPartTypes.ADJUSTMENT.list(),
                    (adjustments, references) -> adjustments.forEach(each -> each.references(references)),
                    "While the effect lasts, these scale the other effects that its target applies or receives.")
            .orElse(List.of());
    static final Option<Exclusive> EXCLUSIVE = Option.lazy(
            "exclusive",
            () -> EffectPartTypes.EXCLUSIVE,
            (exclusive, references) -> {
                references.tag(exclusive.group());
                exclusive.strength().references(references);
            },
            "Puts the effect in a group. Of an entity's effects in one group, only the one with the highest `strength` is in force, or the oldest on a tie. The default strength is 0.");

    /** In the order that they are read and shown. */
    static final List<Option<?>> ALL = List.of(
            DURATION,
            PERIOD,
            CLOCK,
            EXECUTE_ON_APPLY,
            PARTIAL_TICK,
            RESUME,
            MODIFIERS,
            EXECUTIONS,
            PARAMS,
            TAGS,
            GRANTS,
            ABILITIES,
            CUES,
            REQUIRES,
            GUARD,
            CHANCE,
            ACTIVE_WHILE,
            REMOVED_WHEN,
            REMOVES,
            IMMUNE_TO,
            ADJUSTS,
            EXCLUSIVE,
            STACKING,
            ENDS_WITH_SOURCE,
            FOLLOW_UPS,
            ON,
            START,
            TICK,
            NEGATED,
            END);

    /** The order in which unknown names are reported. Those of any other option come after. */
    static final List<Option<?>> CHECKED_FIRST = List.of(
            DURATION,
            PERIOD,
            CHANCE,
            MODIFIERS,
            EXECUTIONS,
            TAGS,
            GRANTS,
            CUES,
            ON,
            ABILITIES,
            GUARD,
            REQUIRES,
            ACTIVE_WHILE,
            REMOVED_WHEN,
            REMOVES,
            IMMUNE_TO,
            ENDS_WITH_SOURCE,
            FOLLOW_UPS,
            STACKING);

    private EffectOptions() {}

    private static Option<Consumer<EffectStep>> handler(String name, String sentence) {
        return Option.lazy(name, () -> EffectPartTypes.HANDLER, sentence);
    }
}
