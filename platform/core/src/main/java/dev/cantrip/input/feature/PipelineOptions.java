package dev.cantrip.input.feature;

import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What scripts give as modifiers and triggers. */
final class PipelineOptions {
    private static final double HALF_SECOND = 0.5;
    private static final ValueType<String> ACTION = Types.rule(InputAction.KIND);
    private static final Option<Double> UPPER = Option.of(
                    "upper", Types.ANY_NUMBER, "With `deadZone`, the size at which the result reaches 1. Default 1.")
            .orElse(1.0);
    private static final Option<String> SHAPE = Option.of(
                    "shape",
                    Types.oneOf("radial", "axial"),
                    "With `deadZone`, 'radial' measures the whole value, and 'axial' each component alone. Default 'radial'.")
            .orElse("radial");
    private static final Option<Boolean> ONCE = Option.of(
                    "once", Types.BOOLEAN, "With `hold`, triggers for one frame only. Default false.")
            .orElse(false);
    private static final Option<Double> GAP = Option.of(
                    "gap", Types.SECONDS, "With `repeatedTap`, the most seconds between two taps. Default 0.5.")
            .orElse(HALF_SECOND);
    private static final Option<Boolean> ON_START = Option.of(
                    "onStart", Types.BOOLEAN, "With `pulse`, also triggers as the key goes down. Default true.")
            .orElse(true);
    private static final Option<Integer> LIMIT = Option.of(
                    "limit",
                    Types.INTEGER,
                    "With `pulse`, the most times that it triggers in one press. Default: no limit.")
            .orElse(Integer.MAX_VALUE);
    private static final Option<Double> WINDOW = Option.of(
                    "window", Types.SECONDS, "With `combo`, the most seconds between two actions. Default 0.5.")
            .orElse(HALF_SECOND);
    private static final ValueType<Vec3> FACTORS =
            ValueType.<Vec3>of(ActionValue.AXES.typing()).reads(PipelineOptions::factors);
    private static final ValueType<String> SWIZZLE =
            Types.oneOf("YXZ", "ZYX", "XZY", "YZX", "ZXY").reads(Argument::string);

    private static final List<Form<InputModifier>> MODIFIER_FORMS = List.of(
            form(
                    "negate",
                    Types.TEXT,
                    "Multiplies the named components by −1, as in 'y' or 'xy'.",
                    (components, more) -> InputModifier.negate(components)),
            form(
                    "scale",
                    FACTORS,
                    "Multiplies every component by one number, or each by its own.",
                    (factors, more) -> InputModifier.scale(factors)),
            form(
                    "deadZone",
                    Types.ANY_NUMBER,
                    "Gives 0 up to this size, and from there rises evenly to 1.",
                    (lower, more) -> InputModifier.deadZone(
                            lower, more.get(UPPER), more.get(SHAPE).equals("radial")),
                    UPPER,
                    SHAPE),
            form(
                    "swizzle",
                    SWIZZLE,
                    "Puts the components in this order. 'YXZ' turns a key into a move forward.",
                    (order, more) -> InputModifier.swizzle(order)),
            form(
                    "exponent",
                    Types.ANY_NUMBER,
                    "Raises the size of each component to this power, and keeps its sign.",
                    (power, more) -> InputModifier.exponent(power)),
            form(
                    "curve",
                    WorldTypes.CURVE,
                    "Reads this curve at each component.",
                    (curve, more) -> InputModifier.curve(curve)),
            form(
                    "smooth",
                    Types.ANY_NUMBER,
                    "Eases towards the value. Each frame closes 1 − e^(−smooth × delta) of the gap.",
                    (rate, more) -> InputModifier.smooth(rate)));

    private static final List<Form<InputTrigger>> TRIGGER_FORMS = List.of(
            form(
                    "down",
                    Types.ANY_NUMBER,
                    "Triggers while the value's length is at least this.",
                    (threshold, more) -> InputTrigger.down(threshold)),
            form(
                    "hold",
                    Types.SECONDS,
                    "Triggers once the key has been down for this many seconds, until it is released.",
                    (seconds, more) -> InputTrigger.hold(seconds, more.get(ONCE)),
                    ONCE),
            form(
                    "holdAndRelease",
                    Types.SECONDS,
                    "Triggers on release, if the key was down for at least this many seconds.",
                    (seconds, more) -> InputTrigger.holdAndRelease(seconds)),
            form(
                    "tap",
                    Types.SECONDS,
                    "Triggers on release, if the key was down for less than this many seconds.",
                    (seconds, more) -> InputTrigger.tap(seconds)),
            form(
                    "repeatedTap",
                    Types.INTEGER,
                    "Triggers on the last release of this many taps, each shorter than 0.2 s.",
                    (taps, more) -> InputTrigger.repeatedTap(taps, more.get(GAP)),
                    GAP),
            form(
                    "pulse",
                    Types.SECONDS,
                    "Triggers at this interval in seconds, while the key is down.",
                    (seconds, more) -> InputTrigger.pulse(seconds, more.get(ON_START), more.get(LIMIT)),
                    ON_START,
                    LIMIT),
            form(
                    "chord",
                    ACTION,
                    "Lets the action trigger only while this other action is triggered.",
                    (action, more) -> InputTrigger.chord(action)),
            form(
                    "combo",
                    ACTION.list(),
                    "Triggers on the last of these actions, if they came in order. Its mapping needs no key.",
                    (actions, more) -> InputTrigger.combo(actions, more.get(WINDOW)),
                    WINDOW));

    private static final ValueType<String> MODIFIER_WORD = Types.oneOf("negate", "scaleByDeltaTime");
    private static final ValueType<String> TRIGGER_WORD = Types.oneOf("down", "pressed", "released");
    private static final ValueType<Void> MODIFIER_CODE =
            ValueType.of("((value: Vec3, delta: Seconds) => Vec3)", Types.VECTOR, Types.SECONDS);

    static final Option<InputModifier[]> MODIFIERS = Option.of(
                    "modifiers",
                    union(MODIFIER_WORD, MODIFIER_FORMS, List.of(MODIFIER_CODE))
                            .reads(PipelineOptions::modifier)
                            .named(
                                    "InputModifier",
                                    "Changes a value on its way from a key to an action. 'negate' multiplies it by −1, and 'scaleByDeltaTime' by the frame's length. A function returns the new value. An object names one modifier, by one of these fields.")
                            .list()
                            .map(all -> all.toArray(InputModifier[]::new)),
                    "Changes to the value, made in order. A mapping's modifiers run before those of its action.")
            .orElse(new InputModifier[0]);

    static final Option<InputTrigger[]> TRIGGERS = Option.of(
                    "triggers",
                    union(TRIGGER_WORD, TRIGGER_FORMS, List.of())
                            .reads(PipelineOptions::trigger)
                            .named(
                                    "InputTrigger",
                                    "Decides on each frame whether an action is triggered. A key is down while its value has a length of at least 0.5. 'down' triggers all that time, 'pressed' on the first frame, and 'released' on the frame after the last. An object names one trigger, by one of these fields.")
                            .list()
                            .map(all -> all.toArray(InputTrigger[]::new)),
                    "When the action counts as triggered. Default: while its value is not zero.")
            .orElse(new InputTrigger[0]);

    static final OptionsType PIPELINE = OptionsType.of(
            "Pipeline", "The options that both a mapping and an input action have.", List.of(MODIFIERS, TRIGGERS));

    /** A modifier or a trigger that is written as an object, and known by one key: {@code { hold: 1, once: true }}. */
    private record Form<T>(String key, ValueType<T> type) {}

    private PipelineOptions() {}

    private static <V, T> Form<T> form(
            String key, ValueType<V> type, String sentence, BiFunction<V, OptionValues, T> make, Option<?>... more) {
        Option<V> main = Option.required(key, type, sentence);
        OptionsType all =
                OptionsType.of(Stream.concat(Stream.of(main), Stream.of(more)).toArray(Option<?>[]::new));
        return new Form<>(key, all.map(values -> make.apply(values.get(main), values)));
    }

    private static <T> ValueType<T> union(ValueType<String> words, List<Form<T>> forms, List<ValueType<?>> others) {
        List<ValueType<?>> all = new ArrayList<>(List.of(words));
        forms.forEach(form -> all.add(form.type));
        all.addAll(others);
        return ValueType.of(
                all.stream().map(ValueType::typing).collect(Collectors.joining(" | ")),
                all.toArray(ValueType<?>[]::new));
    }

    private static InputModifier modifier(Argument given) {
        if (given.isFunction()) {
            ScriptFunction code = given.function();
            return InputModifier.of(
                    code.origin(),
                    (value, delta) -> code.call(
                            out -> {
                                Types.VECTOR.write(value, out);
                                out.number(delta);
                            },
                            Types.VECTOR::read));
        }
        if (given.isObject()) {
            return read(given, MODIFIER_FORMS);
        }
        return MODIFIER_WORD.read(given).equals("negate") ? InputModifier.negate() : InputModifier.scaleByDeltaTime();
    }

    private static InputTrigger trigger(Argument given) {
        if (given.isObject()) {
            return read(given, TRIGGER_FORMS);
        }
        return switch (TRIGGER_WORD.read(given)) {
            case "down" -> InputTrigger.down();
            case "pressed" -> InputTrigger.pressed();
            default -> InputTrigger.released();
        };
    }

    private static <T> T read(Argument object, List<Form<T>> forms) {
        Set<String> given = object.entries().keySet();
        List<Form<T>> found =
                forms.stream().filter(form -> given.contains(form.key)).toList();
        if (found.size() == 1) {
            return found.get(0).type.read(object);
        }
        List<String> keys = forms.stream().map(Form::key).toList();
        if (found.isEmpty() && !given.isEmpty()) {
            String first = given.iterator().next();
            throw object.mistake("has no option " + Names.quote(first) + "." + Names.hint(first, keys))
                    .about(first);
        }
        throw object.mistake("needs exactly one of these keys: " + String.join(", ", keys) + ".");
    }

    /** One number scales every component. A short array leaves the rest as they are. */
    private static Vec3 factors(Argument given) {
        if (!given.isArray()) {
            return new Vec3(given.number(), given.number(), given.number());
        }
        double[] parts = ActionValue.AXES.read(given);
        given.require(parts.length >= 1 && parts.length <= 3, "one, two or three numbers");
        return new Vec3(parts[0], parts.length > 1 ? parts[1] : 1, parts.length > 2 ? parts[2] : 1);
    }
}
