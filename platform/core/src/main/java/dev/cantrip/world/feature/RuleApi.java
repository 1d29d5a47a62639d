package dev.cantrip.world.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Guard;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What scripts can do with the things that every kind of rule shares: definitions, guards and outcomes. */
final class RuleApi {
    private RuleApi() {}

    static void declare(Declarations game) {
        game.members(WorldTypes.DEFINITION)
                .constant(
                        "kind",
                        "The name of the function that defined it.",
                        Types.TEXT.typed("Kind"),
                        self -> self.kind().id())
                .constant("name", "Its name, which no other rule of its kind has.", Types.TEXT, RuleReference::name)
                .printed(RuleReference::toString)
                .asString(RuleReference::name);
        CurveApi.declare(game);
        declareGuards(game);
        game.members(OutcomeTypes.OUTCOME)
                .property("ok", "Whether the call was accepted.", Types.BOOLEAN, Outcome::ok)
                .property("reasons", "Every reason why it was refused.", OutcomeTypes.REASON.list(), Outcome::reasons)
                .printed(Outcome::toString, RuleApi::describe)
                .action(
                        "cancel",
                        "Cancels an `apply` or a `send` that was given a `delay`. Returns whether it was still waiting.",
                        "goblin.apply(Fireball, { source: hero, delay: 2 }).cancel()")
                .returns(Types.BOOLEAN, Outcome::cancel);
        game.members(OutcomeTypes.REASON_OBJECT)
                .property("kind", "The check that failed.", Types.TEXT.typed("RefusalKind"), Reason::word)
                .property("message", "The reason in words, with the values involved.", Types.TEXT, Reason::message);
    }

    private static String describe(Outcome outcome) {
        return outcome.ok()
                ? "ok"
                : outcome.reasons().stream()
                        .map(reason -> "\n  " + reason.word() + ": " + reason.message())
                        .collect(Collectors.joining("", "refused", ""));
    }

    private static void declareGuards(Declarations game) {
        Option<Function<GuardInputs, Boolean>> code =
                Option.required("code", Types.function("c", OutcomeTypes.GUARD_INPUTS, Types.BOOLEAN), "");
        game.rule(
                        Guard.KIND,
                        Guard::named,
                        "Defines a named condition, which an effect, an ability or a machine's transition can require.",
                        """
                        guard('frail', ({ self }) => self.Health < 20)
                        goblin.apply(effect('Finish', { guard: 'frail', modifiers: [{ attribute: 'Health', override: 0 }] }))""")
                .meaning("A guard, as `guard` returns it.")
                .neverStored()
                .param(code)
                .builds((guard, values) -> guard.tests(values.get(code)::apply))
                .standIn((guard, call) -> guard.tests(inputs -> false))
                .wrappedBy((guard, wrapper, function) -> guard.wrapped(
                        wrapper,
                        (inputs, next) -> function.call(
                                arguments -> {
                                    OutcomeTypes.GUARD_INPUTS.write(inputs, arguments);
                                    arguments.function(
                                            "next", call -> call.result().bool(next.getAsBoolean()));
                                },
                                Argument::bool)));
        game.members(OutcomeTypes.GUARD_INPUTS)
                .property(
                        "self",
                        "An effect's target, or the owner of an ability or machine.",
                        WorldTypes.VIEW,
                        GuardInputs::self)
                .property(
                        "other",
                        "An event's or effect's source, or an ability's target.",
                        WorldTypes.VIEW.nullable(),
                        GuardInputs::other)
                .property(
                        "event",
                        "The event being handled, if there is one.",
                        WorldTypes.TAG.nullable(),
                        GuardInputs::event)
                .property(
                        "params",
                        "The params of the event, effect or ability, with the condition's own `params` in place of any of the same names.",
                        WorldTypes.PARAMS,
                        GuardInputs::params)
                .property(
                        "elapsed",
                        "In a machine, the seconds spent in the state that has the transition. Elsewhere it is 0.",
                        Types.SECONDS,
                        GuardInputs::elapsed)
                .property("level", "The level of the effect or the ability.", Types.ANY_NUMBER, GuardInputs::level)
                .property(
                        "stacks",
                        "How many stacks the application would add. In a proc, it is how many the effect has.",
                        Types.INTEGER,
                        GuardInputs::stacks);
    }
}
