package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import java.util.ArrayList;
import java.util.List;

/** How a script's function wraps a calculation or an execution. */
final class WrapperApi {
    private static final Option<PendingOutput.Party> PARTY =
            Option.required("party", Types.choice(PendingOutput.Party.class), "Whose attribute it changes.");
    private static final Option<Attribute> ATTRIBUTE =
            Option.required("attribute", WorldTypes.ATTRIBUTE, "The attribute to change.");
    private static final Option<Op> OP = Option.required("op", Types.choice(Op.class), "How the magnitude is applied.");
    private static final Option<Double> MAGNITUDE =
            Option.required("magnitude", Types.NUMBER, "The size of the change, already scaled for stacks.");

    static final OptionsType OUTPUT = OptionsType.of(
            "PendingOutput",
            "A change that an execution has asked for, as `next()` gives it to a wrapper.",
            List.of(PARTY, ATTRIBUTE, OP, MAGNITUDE));

    private static final ValueType<List<PendingOutput>> OUTPUTS = OUTPUT.map(
                    given -> new PendingOutput(
                            given.get(PARTY), given.get(ATTRIBUTE), given.get(OP), given.get(MAGNITUDE)),
                    output -> OptionValues.NONE
                            .with(PARTY, output.party)
                            .with(ATTRIBUTE, output.attribute)
                            .with(OP, output.op)
                            .with(MAGNITUDE, output.magnitude))
            .list();

    /** What one call of {@code next} gave: Java's list, and the script's copy of it. */
    private record Handed(List<PendingOutput> outputs, Argument array) {}

    private WrapperApi() {}

    static Calculation.Around ofCalculation(ScriptFunction code) {
        return (inputs, next) -> code.call(
                arguments -> {
                    CalculationApi.INPUTS.write(inputs, arguments);
                    arguments.function("next", call -> call.result().number(next.getAsDouble()));
                },
                Argument::number);
    }

    /** The arrays are read back when the function returns. An array that it returns takes the place of them all. */
    static Execution.Around ofExecution(ScriptFunction code) {
        return (inputs, outputs, next) -> {
            List<Handed> handed = new ArrayList<>(1);
            code.call(
                    arguments -> {
                        CalculationApi.EXECUTION_INPUTS.write(inputs, arguments);
                        arguments.function("next", call -> {
                            List<PendingOutput> inner = next.get();
                            Argument array = call.build("the outputs", out -> OUTPUTS.write(inner, out));
                            handed.add(new Handed(inner, array));
                            call.result().argument(array);
                        });
                    },
                    result -> {
                        for (Handed each : handed) {
                            each.outputs.clear();
                            if (!result.isArray()) {
                                each.outputs.addAll(OUTPUTS.read(each.array));
                            }
                        }
                        if (result.isArray()) {
                            OUTPUTS.read(result).forEach(((OutputBuffer) outputs)::put);
                        }
                        return true;
                    });
        };
    }
}
