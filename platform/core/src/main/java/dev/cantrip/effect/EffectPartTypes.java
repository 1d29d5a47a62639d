package dev.cantrip.effect;

import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The types of the options that only an effect has. */
final class EffectPartTypes {

    private static final ValueType<String> EFFECT = Types.rule(Effect.KIND);
    private static final ValueType<Modifier[]> MODIFIERS =
            EffectTypes.MODIFIER.list().map(modifiers -> modifiers.toArray(Modifier[]::new));

    private static final Option<String> CONDITIONAL_EFFECT = Option.required("effect", EFFECT, "The effect to apply.");
    private static final Option<TagQuery> CONDITIONAL_SOURCE =
            Option.of("source", WorldTypes.TAG_QUERY, "Applied only if the source's tags match.");
    private static final OptionsType CONDITIONAL_OBJECT = OptionsType.of(CONDITIONAL_EFFECT, CONDITIONAL_SOURCE);

    private static final Option<String> EXECUTION = Option.of(
            "execution",
            Types.rule(Execution.KIND),
            "The execution to run. If it is left out, the `conditional` effects apply as though it had succeeded.");
    private static final Option<String[]> PASSED_TAGS = Option.of(
            "tags",
            WorldTypes.TAG_NAME.list().map(tags -> tags.toArray(String[]::new)),
            "More tags for the execution to see in its `tags`, and for modifiers with `against` to match. Unreal calls them passed-in tags.");
    private static final Option<Modifier[]> SCOPED_SOURCE = Option.of("source", MODIFIERS, "For reads of the source.");
    private static final Option<Modifier[]> SCOPED_TARGET = Option.of("target", MODIFIERS, "For reads of the target.");
    private static final Option<OptionValues> SCOPED = Option.of(
                    "scoped",
                    OptionsType.of(SCOPED_SOURCE, SCOPED_TARGET),
                    "Modifiers of the source's or the target's attributes that only this execution sees. Unreal calls them calculation modifiers.")
            .orElse(OptionValues.NONE);
    private static final Option<List<ExecutionEntry.Conditional>> CONDITIONAL = Option.of(
                    "conditional",
                    CONDITIONAL_OBJECT
                            .unread()
                            .map(EffectPartTypes::conditional)
                            .typed(EFFECT.typing() + " | " + CONDITIONAL_OBJECT.typing(), EFFECT)
                            .list(),
                    "Effects to apply to the target if the execution calls `out.succeed()`. One with a `source` query applies only if the source's tags match it.")
            .orElse(List.of());
    private static final OptionsType ENTRY_OBJECT = OptionsType.of(
            "ExecutionEntry",
            "An item of an effect's `executions`, which adapts an execution to that effect.",
            List.of(EXECUTION, PASSED_TAGS, SCOPED, CONDITIONAL));

    static final ValueType<ExecutionEntry> EXECUTION_ENTRY = ENTRY_OBJECT
            .unread()
            .map(EffectPartTypes::entry)
            .typed("Ref<Execution> | ExecutionEntry", EXECUTION.type());

    private static final Option<String> BY = Option.of(
                    "by",
                    Types.oneOf("target", "source"),
                    "'target' keeps one instance on each target. 'source' keeps one for each source on each target. Default 'target'.")
            .orElse("target");
    private static final Option<Integer> LIMIT =
            Option.of("limit", Types.INTEGER, "The most stacks that an instance can have. Default: no limit.");
    private static final Option<Double> CARRY = Option.required(
            "carry", Types.NUMBER, "The most of what remained that is added, as a share of the new duration.");
    private static final OptionsType CARRYING = OptionsType.of(CARRY);
    private static final ValueType<Stacking.Duration> RENEWAL = Types.choice(Stacking.Duration.class);
    private static final Option<UnaryOperator<Stacking>> DURATION = Option.of(
            "duration",
            RENEWAL.unread()
                    .map(EffectPartTypes::renewal)
                    .typed(RENEWAL.typing() + " | " + CARRYING.typing(), CARRYING),
            "What another application does to the time left. 'refresh' restarts it, 'keep' leaves it, and 'extend' adds the new duration. `{ carry: 0.3 }` restarts it and adds what was left, up to that share of the new duration. Default 'refresh'.");
    private static final Option<Stacking.Period> PERIOD = Option.of(
            "period",
            Types.choice(Stacking.Period.class),
            "What another application does to the next tick. 'keep' leaves it, and 'reset' restarts the period. Default 'keep'.");
    private static final Option<Stacking.Expiry> EXPIRY = Option.of(
            "expiry",
            Types.choice(Stacking.Expiry.class),
            "What happens when the time runs out. 'all' ends the effect, and 'one' drops a stack and restarts the time. With 'each', every stack has its own expiry. Default 'all'.");
    private static final Option<List<String>> OVERFLOW_EFFECTS = effects("effects", "Effects to apply at the limit.");
    private static final Option<Boolean> DENY =
            Option.of("deny", Types.BOOLEAN, "Refuse the application.").orElse(false);
    private static final Option<Boolean> CLEAR = Option.of(
                    "clear", Types.BOOLEAN, "When refusing, remove the instance too.")
            .orElse(false);
    private static final Option<OptionValues> OVERFLOW = Option.of(
                    "overflow",
                    OptionsType.of(OVERFLOW_EFFECTS, DENY, CLEAR),
                    "What an application does when the instance is at its limit. It applies `effects`. With `deny` it is refused, and with `clear` as well the instance is removed. Default: it only renews the instance.")
            .orElse(OptionValues.NONE);

    static final ValueType<Stacking> STACKING = OptionsType.of(
                    "Stacking",
                    "How repeated applications of an effect combine into one instance with stacks.",
                    List.of(BY, LIMIT, DURATION, PERIOD, EXPIRY, OVERFLOW))
            .map(EffectPartTypes::stacking)
            .described(policy -> (policy.perSource() ? "by source" : "by target")
                    + (policy.limit() == Stacking.UNLIMITED ? "" : ", up to " + policy.limit()));

    static final ValueType<Optional<TagQuery>> ENDS_WITH_SOURCE = WorldTypes.TAG_QUERY
            .unread()
            .map(EffectPartTypes::endsWithSource)
            .typed("true | TagQuery")
            .described(ends -> ends.map(
                            query -> query.equals(EffectOptions.ONLY_WHEN_DESTROYED) ? "yes" : query.toString())
                    .orElse(""));

    private static final Option<List<String>> APPLIED = effects("applied", "After each application that succeeds.");
    private static final Option<List<String>> EXPIRED = effects("expired", "When its duration is over.");
    private static final Option<List<String>> REMOVED = effects("removed", "When it ends in any other way.");

    static final ValueType<FollowUps> FOLLOW_UPS = OptionsType.of(APPLIED, EXPIRED, REMOVED)
            .map(options -> new FollowUps(options.get(APPLIED), options.get(EXPIRED), options.get(REMOVED)));

    static final ValueType<Consumer<EffectStep>> HANDLER = Types.handler("c", ActiveEffectApi.STEP);

    static final ValueType<List<Map.Entry<Tag, Consumer<EffectStep>>>> HANDLERS = HANDLER.keyedBy(
                    WorldTypes.TAG, Tag::of)
            .map(byEvent -> List.copyOf(byEvent.entrySet()))
            .described(handlers ->
                    handlers.stream().map(handler -> handler.getKey().name()).collect(Collectors.joining(", ")));

    static final ValueType<Consumer<EffectStep>> END_HANDLER = Types.handler("c", ActiveEffectApi.END_STEP);

    private static final Option<Side> WHEN = Option.required(
            "when",
            Types.choice(Side.class),
            "'dealt' adjusts the effects that the owner applies, and 'taken' those that it receives.");
    private static final Option<TagQuery> ADJUSTED = Option.of(
            "tags",
            WorldTypes.TAG_QUERY,
            "Adjusts only the effects whose `tags` and `grants` match this. Default: every effect.");
    private static final Option<Magnitude> OF_DURATION = Option.of(
            "duration",
            EffectTypes.MAGNITUDE,
            "A factor for the duration. If the duration becomes 0, the effect is refused as `immune`.");
    private static final Option<Magnitude> OF_PERIOD =
            Option.of("period", EffectTypes.MAGNITUDE, "A factor for the period. Below 1, the effect ticks faster.");
    private static final Option<Magnitude> OF_CHANCE = Option.of(
            "chance",
            EffectTypes.MAGNITUDE,
            "A factor for the chance. An effect with no `chance` counts as having a chance of 1.");
    private static final Option<Map<String, Magnitude>> OF_PARAMS = Option.of(
                    "params", EffectTypes.MAGNITUDE.byName(), "A factor for each param that is named here.")
            .orElse(Map.of());
    static final ValueType<Adjustment> ADJUSTMENT = OptionsType.of(
                    "Adjustment",
                    "Factors that multiply the numbers of other effects as those are applied. In a factor's magnitude, `source` is the owner of the adjusting effect, and `target` is the other party.",
                    List.of(WHEN, ADJUSTED, OF_DURATION, OF_PERIOD, OF_CHANCE, OF_PARAMS))
            .map(options -> new Adjustment(
                    options.get(WHEN),
                    options.orNull(ADJUSTED),
                    options.orNull(OF_DURATION),
                    options.orNull(OF_PERIOD),
                    options.orNull(OF_CHANCE),
                    options.get(OF_PARAMS)));

    private static final Option<Tag> GROUP = Option.required("group", WorldTypes.TAG, "Names the group.");
    private static final Option<Magnitude> STRENGTH = Option.of(
                    "strength", EffectTypes.MAGNITUDE, "Computed at each application and change of stacks. Default 0.")
            .orElse(Magnitude.of(0));
    static final ValueType<Exclusive> EXCLUSIVE =
            OptionsType.of(GROUP, STRENGTH).map(options -> new Exclusive(options.get(GROUP), options.get(STRENGTH)));

    private EffectPartTypes() {}

    private static Option<List<String>> effects(String name, String sentence) {
        return Option.of(name, EFFECT.list(), sentence).orElse(List.of());
    }

    private static ExecutionEntry entry(Argument given) {
        if (!given.isObject()) {
            return ExecutionEntry.of(given.ruleName(Execution.KIND));
        }
        OptionValues options = ENTRY_OBJECT.read(given);
        ExecutionEntry entry = options.find(EXECUTION).map(ExecutionEntry::of).orElseGet(ExecutionEntry::bare);
        entry = options.refine(entry, PASSED_TAGS, ExecutionEntry::tags);
        entry = options.get(SCOPED).refine(entry, SCOPED_SOURCE, ExecutionEntry::scopedSource);
        entry = options.get(SCOPED).refine(entry, SCOPED_TARGET, ExecutionEntry::scopedTarget);
        for (ExecutionEntry.Conditional conditional : options.get(CONDITIONAL)) {
            entry = entry.conditional(conditional.effect(), conditional.source());
        }
        return entry;
    }

    private static ExecutionEntry.Conditional conditional(Argument given) {
        if (!given.isObject()) {
            return new ExecutionEntry.Conditional(EFFECT.read(given), null);
        }
        OptionValues options = CONDITIONAL_OBJECT.read(given);
        return new ExecutionEntry.Conditional(options.get(CONDITIONAL_EFFECT), options.orNull(CONDITIONAL_SOURCE));
    }

    private static Stacking stacking(OptionValues options) {
        Stacking policy = options.get(BY).equals("source") ? Stacking.bySource() : Stacking.byTarget();
        policy = options.refine(policy, LIMIT, Stacking::limit);
        policy = options.refine(policy, DURATION, (plain, renewal) -> renewal.apply(plain));
        policy = options.refine(policy, PERIOD, Stacking::period);
        policy = options.refine(policy, EXPIRY, Stacking::expiry);
        if (policy.expiry() == Stacking.Expiry.EACH && options.has(DURATION)) {
            throw Stacking.eachExcludesDuration();
        }
        OptionValues overflow = options.get(OVERFLOW);
        return policy.overflow(overflow.get(OVERFLOW_EFFECTS), overflow.get(DENY), overflow.get(CLEAR));
    }

    private static UnaryOperator<Stacking> renewal(Argument given) {
        if (given.isObject()) {
            double share = CARRYING.read(given).get(CARRY);
            return policy -> policy.carry(share);
        }
        Stacking.Duration choice = RENEWAL.read(given);
        return policy -> policy.duration(choice);
    }

    private static Optional<TagQuery> endsWithSource(Argument given) {
        if (given.isBoolean()) {
            return given.bool() ? Optional.of(EffectOptions.ONLY_WHEN_DESTROYED) : Optional.empty();
        }
        return Optional.of(WorldTypes.TAG_QUERY.read(given));
    }
}
