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

    private static final Option<String> EXECUTION =
            Option.of("execution", Types.rule(Execution.KIND), "Without one, `conditional` always applies.");
    private static final Option<String[]> PASSED_TAGS = Option.of(
            "tags", WorldTypes.TAG_NAME.list().map(tags -> tags.toArray(String[]::new)), "Unreal's passed-in tags.");
    private static final Option<Modifier[]> SCOPED_SOURCE = Option.of("source", MODIFIERS, "For reads of the source.");
    private static final Option<Modifier[]> SCOPED_TARGET = Option.of("target", MODIFIERS, "For reads of the target.");
    private static final Option<OptionValues> SCOPED = Option.of(
                    "scoped",
                    OptionsType.of(SCOPED_SOURCE, SCOPED_TARGET),
                    "Unreal's calculation modifiers: seen by this execution's reads alone.")
            .orElse(OptionValues.NONE);
    private static final Option<List<ExecutionEntry.Conditional>> CONDITIONAL = Option.of(
                    "conditional",
                    CONDITIONAL_OBJECT
                            .unread()
                            .map(EffectPartTypes::conditional)
                            .typed(EFFECT.typing() + " | " + CONDITIONAL_OBJECT.typing(), EFFECT)
                            .list(),
                    "Applied if the execution calls `out.succeed()`, and the source's tags match.")
            .orElse(List.of());
    private static final OptionsType ENTRY_OBJECT = OptionsType.of(
            "ExecutionEntry",
            "An execution with settings of its own.",
            List.of(EXECUTION, PASSED_TAGS, SCOPED, CONDITIONAL));

    static final ValueType<ExecutionEntry> EXECUTION_ENTRY = ENTRY_OBJECT
            .unread()
            .map(EffectPartTypes::entry)
            .typed("Ref<Execution> | ExecutionEntry", EXECUTION.type());

    private static final Option<String> BY = Option.of(
                    "by", Types.oneOf("target", "source"), "One instance on a target, or one for each source.")
            .orElse("target");
    private static final Option<Integer> LIMIT =
            Option.of("limit", Types.INTEGER, "The most stacks. Absent: unlimited.");
    private static final Option<Double> CARRY = Option.required(
            "carry", Types.NUMBER, "The most of what remained that is added, as a share of the new duration.");
    private static final OptionsType CARRYING = OptionsType.of(CARRY);
    private static final ValueType<Stacking.Duration> RENEWAL = Types.choice(Stacking.Duration.class);
    private static final Option<UnaryOperator<Stacking>> DURATION = Option.of(
            "duration",
            RENEWAL.unread()
                    .map(EffectPartTypes::renewal)
                    .typed(RENEWAL.typing() + " | " + CARRYING.typing(), CARRYING),
            "What another application does to the time left.");
    private static final Option<Stacking.Period> PERIOD =
            Option.of("period", Types.choice(Stacking.Period.class), "What another application does to the next tick.");
    private static final Option<Stacking.Expiry> EXPIRY =
            Option.of("expiry", Types.choice(Stacking.Expiry.class), "How many stacks an expiry takes.");
    private static final Option<List<String>> OVERFLOW_EFFECTS = effects("effects", "Effects to apply at the limit.");
    private static final Option<Boolean> DENY =
            Option.of("deny", Types.BOOLEAN, "Refuse the application.").orElse(false);
    private static final Option<Boolean> CLEAR = Option.of(
                    "clear", Types.BOOLEAN, "When refusing, remove the instance too.")
            .orElse(false);
    private static final Option<OptionValues> OVERFLOW = Option.of(
                    "overflow",
                    OptionsType.of(OVERFLOW_EFFECTS, DENY, CLEAR),
                    "At the limit: apply `effects`; `deny` the application; and `clear` the instance too.")
            .orElse(OptionValues.NONE);

    static final ValueType<Stacking> STACKING = OptionsType.of(
                    "Stacking",
                    "How applications pile up. Defaults come first.",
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
            "when", Types.choice(Side.class), "For effects that its owner applies, or for those that it receives.");
    private static final Option<TagQuery> ADJUSTED =
            Option.of("tags", WorldTypes.TAG_QUERY, "Only for effects whose `tags` and `grants` match.");
    private static final Option<Magnitude> OF_DURATION =
            Option.of("duration", EffectTypes.MAGNITUDE, "With 0, they are refused.");
    private static final Option<Magnitude> OF_PERIOD =
            Option.of("period", EffectTypes.MAGNITUDE, "Below 1, they tick faster.");
    private static final Option<Magnitude> OF_CHANCE =
            Option.of("chance", EffectTypes.MAGNITUDE, "An effect with no `chance` has one of 1.");
    private static final Option<Map<String, Magnitude>> OF_PARAMS = Option.of(
                    "params", EffectTypes.MAGNITUDE.byName(), "A factor for each param.")
            .orElse(Map.of());
    static final ValueType<Adjustment> ADJUSTMENT = OptionsType.of(
                    "Adjustment",
                    "Factors for the numbers of other effects. In each, the owner is `source` and the other party `target`.",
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
