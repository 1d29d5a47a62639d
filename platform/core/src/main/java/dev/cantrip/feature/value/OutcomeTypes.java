package dev.cantrip.feature.value;

import dev.cantrip.world.Condition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;

/** The types of conditions, and of what becomes of a request. */
public final class OutcomeTypes {
    /** The members of a reason. {@link #REASON} is the type to read and write. */
    public static final ObjectType<Reason> REASON_OBJECT =
            ObjectType.of("Reason", Reason.class, ObjectType.Style.PLAIN, "One reason for a refusal.");

    private static final Option<String> KIND = Option.required("kind", Types.TEXT, "");
    private static final Option<String> MESSAGE = Option.required("message", Types.TEXT, "");

    public static final ValueType<Reason> REASON = REASON_OBJECT.reads(given -> {
        OptionValues fields = OptionsType.of(KIND, MESSAGE).read(given);
        Argument kind = given.entries().getOrDefault("kind", given);
        return Reason.of(kind.oneOf(given.game().registry().kindsOfRefusal()), fields.get(MESSAGE));
    });

    public static final ObjectType<Outcome> OUTCOME = ObjectType.of(
                    "Outcome",
                    Outcome.class,
                    ObjectType.Style.VALUE,
                    "The result of a call that the rules can refuse, such as `activate`.")
            .called("The outcome");

    public static final ObjectType<GuardInputs> GUARD_INPUTS = ObjectType.of(
                    "GuardInputs",
                    GuardInputs.class,
                    ObjectType.Style.RECORD,
                    "What a guard is given. A guard may only read, and may not draw random numbers.")
            .called("The guard's argument");

    private static final Option<String> GUARD = Option.required("guard", Types.rule(Guard.KIND), "");
    private static final Option<Params> PARAMS =
            Option.of("params", WorldTypes.PARAMS, "").orElse(Params.none());
    private static final OptionsType GUARD_WITH_PARAMS = OptionsType.of(GUARD, PARAMS);

    public static final ValueType<Condition> CONDITION = GUARD.type()
            .map(Condition::of)
            .typed(
                    "Ref<Guard> | " + GUARD_WITH_PARAMS.typing() + " | ((c: GuardInputs) => boolean)",
                    GUARD_WITH_PARAMS,
                    GUARD_INPUTS)
            .named(
                    "Condition",
                    "A condition to test: a guard, a function, or a guard with `params` of its own. Those replace any params of the same names from the event, effect or ability.")
            .reads(OutcomeTypes::condition)
            .referring(Condition::references);

    private OutcomeTypes() {}

    private static Condition condition(Argument given) {
        if (given.isFunction()) {
            ScriptFunction test = given.function();
            return Condition.of(test.origin(), test.asFunction(GUARD_INPUTS, Types.BOOLEAN)::apply);
        }
        if (!given.isObject()) {
            return Condition.of(given.ruleName(Guard.KIND));
        }
        OptionValues options = GUARD_WITH_PARAMS.read(given);
        return Condition.of(options.get(GUARD), options.get(PARAMS));
    }
}
