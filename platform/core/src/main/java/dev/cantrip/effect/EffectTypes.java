package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Op;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types by which scripts give magnitudes and modifiers, for any feature that takes one. */
public final class EffectTypes {

    private static final ValueType<Curve> NUMBER_OR_CURVE = ValueType.of("number | Curve", WorldTypes.CURVE);

    private static final Option<String> PARAM =
            Option.of("param", Types.TEXT, "The name of the param to read, which must be a number.");
    private static final Option<Attribute> SOURCE =
            Option.of("source", WorldTypes.ATTRIBUTE, "The attribute to read from the source.");
    private static final Option<Attribute> TARGET =
            Option.of("target", WorldTypes.ATTRIBUTE, "The attribute to read from the target.");
    private static final Option<AttributeMagnitude.Part> PART = Option.of(
            "of",
            Types.choice(AttributeMagnitude.Part.class),
            "Which value to read. 'bonus' is the current value minus the base value. Default 'current'.");
    private static final Option<Integer> UP_TO = Option.of(
            "upTo",
            Types.INTEGER,
            "Reads the value with only the modifiers of the channels up to and including this one. Default: every channel.");
    private static final Option<Boolean> SNAPSHOT = Option.of(
            "snapshot",
            Types.BOOLEAN,
            "Reads the value once and keeps it, instead of following its changes. Default false.");
    private static final Option<Curve> COEFFICIENT = factor("coefficient", "Multiplies the value. Default 1.");
    private static final Option<Curve> PRE_ADD =
            factor("preAdd", "Is added to the value before `coefficient` multiplies it. Default 0.");
    private static final Option<Curve> POST_ADD =
            factor("postAdd", "Is added after `coefficient` has multiplied the value. Default 0.");

    private static final OptionsType MAGNITUDE_OBJECT =
            OptionsType.of(PARAM, SOURCE, TARGET, PART, UP_TO, SNAPSHOT, COEFFICIENT, PRE_ADD, POST_ADD);
    private static final OptionsType SCALING = OptionsType.of(
            "AttributeMagnitudeOptions",
            "How an `AttributeMagnitude` reads and scales its attribute.",
            List.of(PART, UP_TO, SNAPSHOT, COEFFICIENT, PRE_ADD, POST_ADD));
    private static final ValueType<?> ATTRIBUTE_MAGNITUDE = SCALING.typed(
                    "({ source: Attribute; target?: never } | { target: Attribute; source?: never }) & "
                            + SCALING.name(),
                    OptionsType.of(SOURCE, TARGET))
            .named(
                    "AttributeMagnitude",
                    "A magnitude that reads one attribute of the source or the target. It is coefficient × (value + preAdd) + postAdd.");

    public static final ValueType<Magnitude> MAGNITUDE = MAGNITUDE_OBJECT
            .unread()
            .map(EffectTypes::magnitude)
            .typed(
                    "number | Curve | { param: string } | AttributeMagnitude | Ref<Calculation> | ((c: Inputs) => number)",
                    ATTRIBUTE_MAGNITUDE,
                    Types.rule(Calculation.KIND),
                    CalculationApi.INPUTS)
            .named(
                    "Magnitude",
                    "Any way to give a number: a constant, a curve, a param, an attribute, a calculation or a function. An object takes these fields.")
            .referring(Magnitude::references)
            .writes(EffectTypes::write);

    private static final ValueType<Op> OP =
            Types.choice(Op.class).named("Op", "How a modifier's magnitude is applied.");

    private static final Option<Attribute> ATTRIBUTE =
            Option.required("attribute", WorldTypes.ATTRIBUTE, "The attribute to change.");
    private static final Option<TagQuery> WHEN = Option.of(
            "when",
            WorldTypes.TAG_QUERY,
            "The modifier counts only while the tags of the attribute's owner match this.");
    private static final Option<TagQuery> AGAINST = Option.of(
            "against",
            AgainstType.TYPE,
            "Makes it a bonus against something. It counts only in a calculation where this matches the tags of the other party and the effect together. `{ other, effect }` tests the two separately.");
    private static final Option<Integer> CHANNEL = Option.of(
                    "channel",
                    Types.INTEGER,
                    "The stage at which a lasting modifier counts, from 0 to 9. Each channel's result is the input of the next. Default 0.")
            .orElse(0);
    private static final OptionsType BESIDE_THE_OP = OptionsType.of(
            "ModifierOptions",
            "The fields of a modifier other than its op.",
            List.of(ATTRIBUTE, WHEN, AGAINST, CHANNEL));

    /** One for each op, under the op's name. */
    private static final List<Option<Magnitude>> BY_OP = Stream.of(Op.values())
            .map(op -> Option.of(op.word(), MAGNITUDE, sentenceOf(op)))
            .toList();

    private static final OptionsType MODIFIER_OBJECT = OptionsType.of(
            Stream.concat(BESIDE_THE_OP.options().stream(), BY_OP.stream()).toArray(Option<?>[]::new));

    public static final ValueType<Modifier> MODIFIER = MODIFIER_OBJECT
            .unread()
            .map(EffectTypes::modifier)
            .typed(
                    "{ [K in Op]: Record<K, Magnitude> & Partial<Record<Exclude<Op, K>, never>> }[Op] & "
                            + BESIDE_THE_OP.name(),
                    OP,
                    BESIDE_THE_OP)
            .named(
                    "Modifier",
                    "A change to one attribute. It has exactly one op, such as `add` in `{ attribute: 'Armor', add: 10 }`.")
            .referring(Modifier::references)
            .writes((modifier, out) -> MODIFIER_OBJECT.write(optionsOf(modifier), out));

    public static final ValueType<ActiveEffect> ACTIVE_EFFECT = ActiveEffectApi.ACTIVE;

    private EffectTypes() {}

    private static String sentenceOf(Op op) {
        return switch (op) {
            case ADD -> "Adds to the value, before any factor.";
            case SUBTRACT -> "Subtracts from the value, before any factor.";
            case MULTIPLY -> "Multiplies the value. Lasting bonuses are summed, so 1.5 and 1.5 make ×2.";
            case DIVIDE -> "Divides the value. Lasting divisors are summed as those of `multiply` are.";
            case COMPOUND -> "Multiplies the value, on top of other factors, so 1.5 and 1.5 make ×2.25.";
            case ADD_FINAL -> "Adds to the value, after every factor.";
            case OVERRIDE -> "Replaces the value. Of several in one channel, the newest wins.";
        };
    }

    private static Option<Curve> factor(String name, String sentence) {
        return Option.of(
                name,
                NUMBER_OR_CURVE.reads(given -> given.isNumber()
                        ? Curve.constant(Numbers.finite(Names.quote(name), given.number()))
                        : given.to(Curve.class, "a number or a curve")),
                sentence);
    }

    private static Magnitude magnitude(Argument given) {
        if (given.isNumber()) {
            return Magnitude.of(given.number());
        }
        if (given.isFunction()) {
            ScriptFunction code = given.function();
            return Magnitude.of(code.origin(), code.asNumberFunction(CalculationApi.INPUTS));
        }
        if (given.isString() || given.as(RuleReference.class).isPresent()) {
            return Magnitude.calculation(given.ruleName(Calculation.KIND));
        }
        if (!given.isObject()) {
            return Magnitude.of(given.to(Curve.class, "a number, a curve, a calculation, a function or an object"));
        }
        OptionValues options = MAGNITUDE_OBJECT.read(given);
        if (options.has(PARAM)) {
            return Magnitude.param(OptionsType.of(PARAM).read(given).get(PARAM));
        }
        if (options.has(SOURCE) == options.has(TARGET)) {
            throw given.mistake("needs exactly one of 'param', 'source' or 'target'.")
                    .about("target", "source");
        }
        AttributeMagnitude read =
                options.has(SOURCE) ? Magnitude.source(options.get(SOURCE)) : Magnitude.target(options.get(TARGET));
        read = options.refine(read, PART, AttributeMagnitude::of);
        read = options.refine(read, UP_TO, AttributeMagnitude::upTo);
        read = options.refine(read, SNAPSHOT, (live, once) -> once ? live.snapshot() : live);
        read = options.refine(read, COEFFICIENT, AttributeMagnitude::coefficient);
        read = options.refine(read, PRE_ADD, AttributeMagnitude::preAdd);
        return options.refine(read, POST_ADD, AttributeMagnitude::postAdd);
    }

    private static void write(Magnitude magnitude, ValueWriter out) {
        magnitude.constant().ifPresentOrElse(out::number, () -> out.opaque(MAGNITUDE, magnitude));
    }

    private static OptionValues optionsOf(Modifier modifier) {
        return OptionValues.NONE
                .with(ATTRIBUTE, modifier.attribute())
                .with(BY_OP.get(List.of(Op.values()).indexOf(modifier.op())), modifier.magnitude())
                .withAny(WHEN, modifier.when())
                .withAny(AGAINST, modifier.against())
                .withAny(CHANNEL, modifier.channel() == 0 ? null : modifier.channel());
    }

    private static Modifier modifier(Argument given) {
        given.require(given.isPresent(), "an object");
        OptionValues options = MODIFIER_OBJECT.read(given);
        List<Option<Magnitude>> ops = BY_OP.stream().filter(options::has).toList();
        if (ops.size() != 1) {
            throw given.mistake("needs exactly one op: "
                    + BY_OP.stream().map(Option::name).collect(Collectors.joining(", ")) + ".");
        }
        return new Modifier(
                options.get(ATTRIBUTE),
                Op.named(ops.get(0).name()),
                options.get(ops.get(0)),
                options.orNull(WHEN),
                options.orNull(AGAINST),
                options.get(CHANNEL));
    }
}
