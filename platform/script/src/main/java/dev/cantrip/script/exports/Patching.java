package dev.cantrip.script.exports;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.binding.ScriptValue;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.world.Patch;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Predicate;

/** Declares {@code patch} and {@code around}, by which a script changes a rule that it did not define. */
final class Patching {
    static final Option<Double> PRIORITY = Option.of(
                    "priority",
                    Types.NUMBER,
                    "Orders the changes to one rule. A higher priority comes later, and so wins. A plugin's changes always come after those of its dependencies. Default 0.")
            .orElse(0.0);
    private static final Option<Boolean> OPTIONAL = Option.of(
                    "optional",
                    Types.BOOLEAN,
                    "Does nothing if the rule does not exist, instead of reporting a mistake. Default false.")
            .orElse(false);
    private static final OptionsType OPTIONS =
            OptionsType.of("PatchOptions", "The options of `patch` and `around`.", List.of(PRIORITY, OPTIONAL));

    private Patching() {}

    static void declare(Members<World> exports) {
        exports.function(
                        "patch",
                        "Changes options of a rule, whoever defined it. `changes` holds the options to replace, or is a function that takes the old options and returns all the new ones.",
                        """
                        patch('effect', 'Burn', { duration: 6 })
                        patch('effect', 'Burn', (old) => ({ ...old, duration: old.duration + 1 }))""")
                .typed(
                        patchTyping("'effect'", "Ref<Effect>", "EffectOptions"),
                        patchTyping("'ability'", "Ref<Ability>", "AbilityOptions"),
                        "<K extends Exclude<keyof RuleNames, 'effect' | 'ability'>>"
                                + patchTyping("K", "string | Definition<K>", "Record<string, unknown>"))
                .handles(null, parameters(type -> true), ScriptExports.declaration(Patching::patch));
        exports.function(
                        "around",
                        "Wraps the code of a calculation, a guard or an execution, whoever defined it. The wrapper calls `next()` to get the original result, and may also skip that call.",
                        """
                        execution('jab', ({ out }) => out.subtract('Health', 10))
                        around('execution', 'jab', (inputs, next) => { for (const output of next()) output.magnitude *= 2; })""")
                .typed(
                        aroundTyping("Calculation", "Inputs", "number", "number"),
                        aroundTyping("Guard", "GuardInputs", "boolean", "boolean"),
                        aroundTyping("Execution", "ExecutionInputs", "PendingOutput[]", "unknown"))
                .handles(null, parameters(RuleType::canBeWrapped), ScriptExports.declaration(Patching::around));
    }

    private static String patchTyping(String kind, String name, String options) {
        return "(kind: %s, name: %s, changes: Partial<%s> | ((old: any) => %3$s), options?: PatchOptions): void"
                .formatted(kind, name, options);
    }

    private static String aroundTyping(String type, String inputs, String inner, String result) {
        return "(kind: %s['kind'], name: Ref<%1$s>, wrapper: (inputs: %s, next: () => %s) => %s, options?: PatchOptions): void"
                .formatted(type, inputs, inner, result);
    }

    /** Those that completion and the typings need to know of. */
    private static List<Member.Parameter> parameters(Predicate<RuleType<?, ?>> allowed) {
        ValueType<String> kind =
                Types.TEXT.among(registry -> ids(registry.features().rules(), allowed));
        return List.of(
                new Member.Parameter("kind", kind),
                new Member.Parameter("name", Types.TEXT),
                new Member.Parameter("changes", Types.ANY),
                new Member.Parameter("options", OPTIONS));
    }

    private static List<String> ids(List<RuleType<?, ?>> types, Predicate<RuleType<?, ?>> allowed) {
        return types.stream().filter(allowed).map(type -> type.kind().id()).toList();
    }

    private static RuleType<?, ?> kindOf(Call call, Predicate<RuleType<?, ?>> allowed) {
        var features = ScriptContext.of(call).binding().features();
        return features.rule(call.argument(0, "kind").oneOf(ids(features.rules(), allowed)))
                .orElseThrow();
    }

    private static void patch(Call call, Origin origin) {
        RuleType<?, ?> type = kindOf(call, any -> true);
        String name = call.argument(1, "name").ruleName(type.kind());
        Argument changes = call.argument(2, "changes");
        changes.require(changes.isFunction() || changes.isObject(), "an object or a function");
        if (changes.isFunction()) {
            // This refuses one that is async.
            ((ScriptValue) changes).checkedFunction();
        }
        // This refuses an object that contains itself, which could not be copied.
        var unused = ((ScriptCall) call).fingerprint();
        ScriptContext context = ScriptContext.of(call);
        Argument kept = ((ScriptCall) call).kept().argument(2, "changes");
        add(call, Patch.of(type.kind().id(), name, new ScriptPatch(context, context.mode(), kept)), origin);
    }

    private static void around(Call call, Origin origin) {
        RuleType<?, ?> type = kindOf(call, RuleType::canBeWrapped);
        String name = call.argument(1, "name").ruleName(type.kind());
        Argument wrapper = call.argument(2, "wrapper");
        add(call, type.wrapper(name, wrapper.function(), ((ScriptCall) call).fingerprint()), origin);
    }

    private static void add(Call call, Patch patch, Origin origin) {
        OptionValues options = OPTIONS.read(call.argument(3, "options"));
        Patch placed = patch.at(origin).priority(options.get(PRIORITY));
        ScriptContext.of(call).mode().patch(options.get(OPTIONAL) ? placed.optional() : placed);
    }
}
