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

    static final Option<Magnitude> DURATION =
            CommonOptions.magnitude("duration", "Absent: instant. `Infinity`: until removed.");
    static final Option<Magnitude> PERIOD =
            CommonOptions.magnitude("period", "Executes the modifiers and executions this often.");
    static final Option<Boolean> EXECUTE_ON_APPLY = Option.lazy(
                    "executeOnApply", () -> Types.BOOLEAN, "Also tick on application. Default false.")
            .orElse(false);
    static final Option<Effect.Resume> RESUME = Option.lazy(
                    "resume",
                    () -> Types.choice(Effect.Resume.class),
                    "The period's rhythm after an inhibition. Default 'keep'.")
            .orElse(Effect.Resume.KEEP);
    static final Option<List<Modifier>> MODIFIERS = Option.lazy(
                    "modifiers",
                    () -> EffectTypes.MODIFIER.list(),
                    (modifiers, references) -> modifiers.forEach(each -> each.references(references)),
                    "Changes to attributes: to base if instant or periodic, else to current.")
            .orElse(List.of());
    static final Option<List<ExecutionEntry>> EXECUTIONS = Option.lazy(
                    "executions",
                    () -> EffectPartTypes.EXECUTION_ENTRY.list(),
                    (entries, references) -> entries.forEach(each -> each.references(references)),
                    "Code to run once, or on each tick.")
            .orElse(List.of());
    static final Option<Params> PARAMS = Option.lazy(
                    "params",
                    () -> WorldTypes.PARAMS,
                    (params, references) -> params.names().forEach(references::param),
                    "Defaults for the caller's `params`.")
            .orElse(Params.none());
    static final Option<List<Tag>> TAGS = CommonOptions.tags("tags", "Describe the effect; never given to the target.");
    static final Option<List<Tag>> GRANTS = CommonOptions.tags("grants", "Tags that the target holds while it lasts.");
    static final Option<List<String>> ABILITIES = CommonOptions.rules(
            "abilities",
            Grants.ABILITY,
            () -> CommonOptions.distinct(Types.rule(Grants.ABILITY)),
            "Abilities that the target has while it lasts.");
    static final Option<List<Tag>> CUES = CommonOptions.tags("cues", "Raise `cue` events, for sights and sounds.");
    static final Option<TagQuery> REQUIRES = CommonOptions.query("requires", "Refused unless the target matches.");
    static final Option<List<Condition>> GUARD = CommonOptions.conditions("guard", "Refused unless all pass.");
    static final Option<Magnitude> CHANCE =
            CommonOptions.magnitude("chance", "The probability that it applies, from 0 to 1.");
    static final Option<TagQuery> ACTIVE_WHILE =
            CommonOptions.query("activeWhile", "Inhibited while the target does not match.");
    static final Option<TagQuery> REMOVED_WHEN = CommonOptions.query("removedWhen", "Removed once the target matches.");
    static final Option<TagQuery> REMOVES =
            CommonOptions.query("removes", "Ends other effects whose `tags` and `grants` match.");
    static final Option<TagQuery> IMMUNE_TO =
            CommonOptions.query("immuneTo", "Refuses other effects whose `tags` and `grants` match.");
    static final Option<Stacking> STACKING = Option.lazy(
            "stacking",
            () -> EffectPartTypes.STACKING,
            (stacking, references) -> stacking.overflow().forEach(effect -> references.rule(Effect.KIND, effect)),
            "Makes applications pile onto one instance.");
    static final Option<Optional<TagQuery>> ENDS_WITH_SOURCE = Option.lazy(
                    "endsWithSource",
                    () -> EffectPartTypes.ENDS_WITH_SOURCE,
                    (query, references) -> query.ifPresent(references::query),
                    "Removed when its source is destroyed, or matches the query.")
            .orElse(Optional.empty());
    static final Option<FollowUps> FOLLOW_UPS = Option.lazy(
                    "followUps",
                    () -> EffectPartTypes.FOLLOW_UPS,
                    FollowUps::references,
                    "Effects to apply next. `removed` is any end other than expiry.")
            .orElse(FollowUps.NONE);
    static final Option<List<Map.Entry<Tag, Consumer<EffectStep>>>> ON = Option.lazy(
                    "on",
                    () -> EffectPartTypes.HANDLERS,
                    (handlers, references) -> handlers.forEach(handler -> references.tag(handler.getKey())),
                    "Hears the events sent to its owner.")
            .orElse(List.of());
    static final Option<Consumer<EffectStep>> TICK = handler("tick", "After each tick's modifiers and executions.");
    static final Option<Consumer<EffectStep>> NEGATED =
            handler("negated", "When its `immuneTo` was the only reason for a refusal.");

    static final Option<Consumer<EffectStep>> START =
            handler("start", "Once for each instance, after its first `applied` event.");
    static final Option<Consumer<EffectStep>> END = Option.lazy(
            "end",
            () -> EffectPartTypes.END_HANDLER,
            "Once for each instance, after its last event and before its follow-ups.");
    static final Option<Boolean> PARTIAL_TICK = Option.lazy(
                    "partialTick",
                    () -> Types.BOOLEAN,
                    "On expiry, tick for the part of a period that has passed. Default false.")
            .orElse(false);
    static final Option<Tag> CLOCK = CommonOptions.tag(
            "clock",
            "Its duration, period and procs' cooldowns count the events with this tag that its owner is sent.");
    static final Option<List<Adjustment>> ADJUSTS = Option.lazy(
                    "adjusts",
                    () -> EffectPartTypes.ADJUSTMENT.list(),
                    (adjustments, references) -> adjustments.forEach(each -> each.references(references)),
                    "Multiplies numbers of the effects that its owner applies or receives.")
            .orElse(List.of());
    static final Option<Exclusive> EXCLUSIVE = Option.lazy(
            "exclusive",
            () -> EffectPartTypes.EXCLUSIVE,
            (exclusive, references) -> {
                references.tag(exclusive.group());
                exclusive.strength().references(references);
            },
            "Of an entity's effects in one group, only the strongest is in force, the oldest on a tie.");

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
