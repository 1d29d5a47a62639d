package dev.cantrip.script;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.CodeBuilder;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Execution;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.rules.RuleEntry;
import java.util.function.Function;

/** The functions that define a rule: each reads its arguments into the core's builder, and hands it to the stage. */
final class Definers {
    private final Realm realm;
    private final Calculations calculations;
    private final PartReader parts;
    private final SetReader sets;
    private final EffectReader effects;
    private final AbilityReader abilities;
    private final MachineReader machines;
    private final InputReader inputs;

    Definers(Realm realm, Shapes shapes) {
        this.realm = realm;
        calculations = new Calculations(realm, shapes);
        parts = new PartReader(realm, shapes, calculations);
        sets = new SetReader(realm);
        effects = new EffectReader(realm, shapes, parts);
        abilities = new AbilityReader(realm, shapes, parts);
        machines = new MachineReader(realm, shapes, parts);
        inputs = new InputReader(realm, shapes, parts);
    }

    Rule attributeSet(Call call) {
        Rule rule = rule(call, AttributeSet.KIND);
        Arg attributes = call.arg(1, rule::toString);
        return define(
                call,
                rule,
                AttributeSet::named,
                set -> sets.read(set, attributes, call.arg(2, rule::toString)),
                set -> SetReader.standIn(set, attributes));
    }

    Rule calculation(Call call) {
        Rule rule = rule(call, Calculation.KIND);
        return define(
                call,
                rule,
                Calculation::named,
                calculation -> snapshots(
                                calculation, call.arg(2, rule::toString).options("snapshot"))
                        .computes(calculations.code(code(call, rule))),
                calculation -> calculation.computes(inputs -> 0));
    }

    Rule execution(Call call) {
        Rule rule = rule(call, Execution.KIND);
        return define(
                call,
                rule,
                Execution::named,
                execution -> {
                    Options options = call.arg(2, rule::toString).options("snapshot", "handlesStacks");
                    options.ifTrue("handlesStacks", execution::handlesStacks);
                    return snapshots(execution, options).runs(calculations.code(code(call, rule)));
                },
                execution -> execution.runs((inputs, outputs) -> {}));
    }

    Rule guard(Call call) {
        Rule rule = rule(call, Guard.KIND);
        return define(
                call,
                rule,
                Guard::named,
                guard -> guard.tests(parts.guard(realm.callback(code(call, rule)))),
                guard -> guard.tests(inputs -> false));
    }

    Rule effect(Call call) {
        Rule rule = rule(call, Effect.KIND);
        return define(
                call,
                rule,
                Effect::named,
                effect -> effects.read(effect, call.arg(1, rule::toString)),
                effect -> effect.untilRemoved().build());
    }

    Rule ability(Call call) {
        Rule rule = rule(call, Ability.KIND);
        return define(
                call,
                rule,
                Ability::named,
                ability -> abilities.read(ability, call.arg(1, rule::toString)),
                AbilityBuilder::build);
    }

    Rule machine(Call call) {
        Rule rule = rule(call, Machine.KIND);
        return define(
                call,
                rule,
                Machine::named,
                machine -> machines.read(machine, call.arg(1, rule::toString)),
                machine -> machine.states(State.named("Unread")).build());
    }

    Rule inputAction(Call call) {
        Rule rule = rule(call, InputAction.KIND);
        return define(
                call,
                rule,
                InputAction::named,
                action -> inputs.action(action, call.arg(1, rule::toString)),
                InputAction.Builder::build);
    }

    Rule inputContext(Call call) {
        Rule rule = rule(call, InputContext.KIND);
        return define(
                call,
                rule,
                InputContext::named,
                context -> inputs.context(context, call.arg(1, rule::toString)),
                InputContext.Builder::build);
    }

    Rule scenario(Call call) {
        Rule rule = rule(call, Scenario.KIND);
        return define(
                call,
                rule,
                Scenario::named,
                scenario -> new Scenarios(realm)
                        .read(scenario, code(call, rule), call.arg(2, () -> "the params of " + rule)),
                scenario -> scenario.runs(trial -> {}));
    }

    private static Rule rule(Call call, Kind<?> kind) {
        return new Rule(kind, call.arg(0, "name").string());
    }

    private static Arg code(Call call, Rule rule) {
        return call.arg(1, () -> "the code of " + rule);
    }

    /** @param standIn takes the rule's place when the stage lets a mistake pass */
    private <B extends Definition.Builder<B>> Rule define(
            Call call,
            Rule rule,
            Function<String, B> named,
            Function<B, Definition> reader,
            Function<B, Definition> standIn) {
        Origin origin = realm.caller();
        Definition definition;
        Object fingerprint = "";
        try {
            definition = reader.apply(named.apply(rule.name()).at(origin));
            fingerprint = realm.wrappers()
                    .bridge("fingerprint")
                    .execute(call.used().toArray())
                    .asString();
        } catch (CantripException mistake) {
            boolean namesRule = mistake.sentence().contains(rule.toString());
            realm.stage().refuse((namesRule ? mistake : mistake.within(rule.toString())).at(origin));
            definition = standIn.apply(named.apply(rule.name()).at(origin));
        }
        realm.stage().define(new RuleEntry(definition, false, fingerprint));
        return rule;
    }

    private static <B extends CodeBuilder<B>> B snapshots(B builder, Options options) {
        Options parties = options.get("snapshot").options("source", "target");
        return builder.snapshotSource(attributes(parties.get("source")))
                .snapshotTarget(attributes(parties.get("target")));
    }

    private static Attribute[] attributes(Arg names) {
        return names.items().stream().map(name -> Attribute.of(name.string())).toArray(Attribute[]::new);
    }
}
