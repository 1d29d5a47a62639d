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
    private static final Option<Stacking.Duration> DURATION = Option.of(
            "duration", Types.choice(Stacking.Duration.class), "What another application does to the time left.");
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
        policy = options.refine(policy, DURATION, Stacking::duration);
        policy = options.refine(policy, PERIOD, Stacking::period);
        policy = options.refine(policy, EXPIRY, Stacking::expiry);
        OptionValues overflow = options.get(OVERFLOW);
        return policy.overflow(overflow.get(OVERFLOW_EFFECTS), overflow.get(DENY), overflow.get(CLEAR));
    }

    private static Optional<TagQuery> endsWithSource(Argument given) {
        if (given.isBoolean()) {
            return given.bool() ? Optional.of(EffectOptions.ONLY_WHEN_DESTROYED) : Optional.empty();
        }
        return Optional.of(WorldTypes.TAG_QUERY.read(given));
    }
}
