package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import java.util.List;
import java.util.function.Consumer;

/** How scripts define calculations and executions, and what their code is given. This is the hot path of scripts. */
final class CalculationApi {

    static final ObjectType<Inputs> INPUTS =
            inputs("Inputs", "What a calculation is given. It is valid only during the call, and may only be read.");

    static final ObjectType<Inputs> EXECUTION_INPUTS = inputs(
                    "ExecutionInputs", "What an execution is given. It is valid only during the call.")
            .extending(INPUTS);
    private static final ObjectType<BaseOutputs> BASE_CHANGES = ObjectType.of(
                    "BaseChanges",
                    BaseOutputs.class,
                    ObjectType.Style.THING,
                    "The changes that an execution can make to the base values of its target or its source.")
            .called("'out'");
    private static final ObjectType<Outputs> OUTPUTS = ObjectType.of(
                    "Outputs",
                    Outputs.class,
                    ObjectType.Style.THING,
                    "An execution's changes to its target. They are made in order, after the execution has returned.")
            .called("'out'")
            .extending(BASE_CHANGES);

    private static final Option<List<Attribute>> OF_SOURCE =
            attributes("source", "Read as they stood when the spec was made.");
    private static final Option<List<Attribute>> OF_TARGET = attributes("target", "Read as they stood on application.");
    private static final Option<OptionValues> SNAPSHOT = Option.of(
                    "snapshot",
                    OptionsType.of(OF_SOURCE, OF_TARGET),
                    "Attributes to read once and keep, instead of reading them live. The source's are taken when the spec is made, and the target's when the effect is applied.")
            .orElse(OptionValues.NONE);
    private static final Option<Boolean> HANDLES_STACKS = Option.of(
                    "handlesStacks",
                    Types.BOOLEAN,
                    "Says that the code allows for `stacks` itself, so that its outputs are not scaled by the number of stacks. Default false.")
            .orElse(false);

    private CalculationApi() {}

    /** A script's object for the inputs has a getter for each attribute, so there is one for each pair of layouts. */
    private static ObjectType<Inputs> inputs(String name, String sentence) {
        return ObjectType.of(name, Inputs.class, ObjectType.Style.VALUE, sentence)
                .called("The calculation's argument")
                .reused(
                        inputs -> inputs.source().attributeNames(),
                        inputs -> inputs.target().attributeNames());
    }

    private static Option<List<Attribute>> attributes(String name, String sentence) {
        return Option.of(name, WorldTypes.ATTRIBUTE.list(), sentence).orElse(List.of());
    }

    static void declare(Declarations game) {
        declareCalculation(game);
        declareExecution(game);
        declareInputs(game);
        declareOutputs(game);
    }

    private static void declareCalculation(Declarations game) {
        Option<ScriptFunction> code = code("(c: Inputs) => number", INPUTS);
        Option<OptionValues> options = options("CaptureOptions", "The options of `calculation`.", SNAPSHOT);
        game.rule(
                        Calculation.KIND,
                        Calculation::named,
                        "Defines a named formula for one number. Use it wherever a `Magnitude` is expected.",
                        """
                        calculation('mitigated', ({ source, target }) => source.Attack * 100 / (100 + target.Armor))
                        goblin.apply(effect('Jab', { modifiers: [{ attribute: 'Health', subtract: 'mitigated' }] }), { source: hero })""")
                .meaning(
                        "A calculation, as `calculation` returns it. Unreal calls it a modifier magnitude calculation.")
                .neverStored()
                .param(code)
                .body(options)
                .builds((calculation, values) -> withSnapshots(calculation, values.get(options))
                        .computes(values.get(code).asNumberFunction(INPUTS)))
                .standIn((calculation, call) -> calculation.computes(inputs -> 0))
                .wrappedBy((inner, wrapper, function) -> inner.wrapped(wrapper, WrapperApi.ofCalculation(function)));
    }

    private static void declareExecution(Declarations game) {
        Option<ScriptFunction> code = code("(c: ExecutionInputs) => void", EXECUTION_INPUTS);
        Option<OptionValues> options =
                options("ExecutionOptions", "The options of `execution`.", SNAPSHOT, HANDLES_STACKS);
        game.rule(
                        Execution.KIND,
                        Execution::named,
                        "Defines code that works out any number of changes, such as a damage formula. An instant or periodic effect lists it in `executions`.",
                        """
                        execution('smash', ({ source, target, out }) => out.subtract('Health', source.Attack - target.Armor))
                        goblin.apply(effect('Smash', { executions: ['smash'] }), { source: hero })""")
                .meaning("An execution, as `execution` returns it. Unreal calls it an execution calculation.")
                .neverStored()
                .param(code)
                .body(options)
                .builds((execution, values) -> {
                    if (values.get(options).get(HANDLES_STACKS)) {
                        execution.handlesStacks();
                    }
                    Consumer<Inputs> run = values.get(code).asConsumer(EXECUTION_INPUTS);
                    return withSnapshots(execution, values.get(options)).runs((inputs, outputs) -> run.accept(inputs));
                })
                .standIn((execution, call) -> execution.runs((inputs, outputs) -> {}))
                .wrappedBy((inner, wrapper, function) -> inner.wrapped(wrapper, WrapperApi.ofExecution(function)));
        game.type(WrapperApi.OUTPUT);
    }

    private static Option<ScriptFunction> code(String typing, ObjectType<Inputs> argument) {
        return Option.required(
                "code", ValueType.<ScriptFunction>of(typing, argument).reads(Argument::function), "");
    }

    private static Option<OptionValues> options(String typeName, String sentence, Option<?>... options) {
        return Option.of("options", OptionsType.of(typeName, sentence, List.of(options)), "")
                .orElse(OptionValues.NONE);
    }

    private static <B extends CodeBuilder<B>> B withSnapshots(B builder, OptionValues options) {
        OptionValues parties = options.get(SNAPSHOT);
        return builder.snapshotSource(parties.get(OF_SOURCE).toArray(Attribute[]::new))
                .snapshotTarget(parties.get(OF_TARGET).toArray(Attribute[]::new));
    }

    private static void declareInputs(Declarations game) {
        game.members(INPUTS)
                .constant("source", "The entity that caused the effect.", WorldTypes.VIEW, Inputs::source)
                .constant("target", "The entity that receives the effect.", WorldTypes.VIEW, Inputs::target)
                .property(
                        "params",
                        "The values that the caller passed, and the effect's defaults for the rest.",
                        WorldTypes.PARAMS,
                        Inputs::params)
                .property(
                        "tags",
                        "The tags of the effect, of its application and of the execution's entry. Tags from `out.tag` are not among them.",
                        WorldTypes.TAGGED,
                        Inputs::tags)
                .constant("random", "The world's seeded random streams.", WorldTypes.RANDOM, Inputs::random)
                .property("level", "The effect's level.", Types.ANY_NUMBER, Inputs::level)
                .property("stacks", "The effect's stack count.", Types.INTEGER, Inputs::stacks)
                .query(
                        "note",
                        "Adds a labelled value to the explanation that `:why` shows, and returns the value.",
                        "calculation('halved', ({ source, note }) => note('half attack', source.Attack / 2))")
                .typed("<T extends number | boolean>(label: string, value: T): T")
                .handles(
                        Types.ANY,
                        List.of(new Member.Parameter("label", Types.TEXT), new Member.Parameter("value", Types.ANY)),
                        CalculationApi::note);
        game.members(EXECUTION_INPUTS)
                .constant(
                        "out",
                        "Collects the changes that the execution makes.",
                        OUTPUTS,
                        inputs -> ((Computation) inputs).outputs);
    }

    private static Argument note(Inputs inputs, Call call) {
        String label = call.argument(0, "label").string();
        Argument value = call.argument(1, "value");
        if (value.isNumber()) {
            inputs.note(label, value.number());
        } else {
            value.require(value.isBoolean(), "a number, true or false");
            inputs.note(label, value.bool());
        }
        return value;
    }

    /** These are queries, since an execution only asks for its changes, which are made once it has returned. */
    private static void declareOutputs(Declarations game) {
        Members<BaseOutputs> changes = game.members(BASE_CHANGES).printed(out -> "outputs");
        change(changes, Op.ADD, "Adds to a base value.", "execution('mend', ({ out }) => out.add('Health', 10))");
        change(
                changes,
                Op.SUBTRACT,
                "Subtracts from a base value.",
                "execution('cut', ({ source, out }) => out.subtract('Health', source.Attack))");
        change(
                changes,
                Op.MULTIPLY,
                "Multiplies a base value.",
                "execution('temper', ({ out }) => out.multiply('Armor', 1.1))");
        change(changes, Op.DIVIDE, "Divides a base value.", "execution('halve', ({ out }) => out.divide('Health', 2))");
        change(
                changes,
                Op.OVERRIDE,
                "Replaces a base value.",
                "execution('slay', ({ out }) => out.override('Health', 0))");

        Members<Outputs> out = game.members(OUTPUTS)
                .constant("source", "The same methods, for changes to the source.", BASE_CHANGES, Outputs::source);
        out.query(
                        "tag",
                        "Adds a tag to the hit, such as one for a critical strike. Hooks, listeners, procs and the caller can test for it.",
                        "execution('scorch', ({ out }) => out.tag('State.Burning'))")
                .param("tag", WorldTypes.TAG_NAME)
                .does(Outputs::tag);
        out.query("succeed", "Marks the execution successful, so that its entry's `conditional` effects apply.", """
                        execution('kindle', ({ target, out }) => { if (target.Armor < 50) out.succeed(); })
                        goblin.apply(effect('Kindle', { executions: [{ execution: 'kindle', conditional: ['Burn'] }] }))""")
                .does(Outputs::succeed);
    }

    private static void change(Members<BaseOutputs> changes, Op op, String sentence, String example) {
        changes.query(op.word(), sentence, example)
                .param("attribute", WorldTypes.ATTRIBUTE)
                .param("magnitude", Types.ANY_NUMBER)
                .does((out, attribute, magnitude) -> out.change(attribute, op, magnitude));
    }
}
