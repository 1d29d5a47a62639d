package dev.cantrip.world.feature;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Change;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Executed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What scripts give to {@code attributeSet}, and what its hooks are given. */
final class SetApi {
    private static final ObjectType<Change> CHANGE = ObjectType.of(
                    "Change",
                    Change.class,
                    ObjectType.Style.RECORD,
                    "What `preBaseChange` and `preChange` are given: a value that is about to change.")
            .called("The change");
    private static final ObjectType<Executed> EXECUTED = ObjectType.of(
                    "Executed",
                    Executed.class,
                    ObjectType.Style.RECORD,
                    "What `preExecute` and `postExecute` are given: a change to a base value by an instant modifier, a tick or an execution.")
            .headed("Executed<Party>")
            .called("The change");

    private static final ValueType<Argument> HOOK_RESULT = Types.ANY
            .typed("T | void")
            .named("Optional<T>", "What a hook returns: a value, or nothing to leave the change as it is.");

    /** A number, or an attribute's name. */
    private static final ValueType<Object> BOUND = WorldTypes.ATTRIBUTE
            .unread()
            .typed("number | Attribute")
            .checked(bound -> bound.require(bound.isNumber() || bound.isString(), "a number or an attribute's name"))
            .<Object>map(bound -> bound.isString() ? bound.string() : bound.number())
            .writes((bound, out) -> {
                if (bound instanceof String name) {
                    out.text(name);
                } else {
                    out.number((Double) bound);
                }
            });

    private static final Option<Double> BASE = Option.of("base", Types.ANY_NUMBER, "The starting value. Default 0.")
            .orElse(0.0);
    private static final Option<Object> MIN = Option.of(
            "min",
            BOUND,
            "The lowest value allowed: a number, or the name of the attribute that holds it. Default: no bound.");
    private static final Option<Object> MAX = Option.of(
            "max",
            BOUND,
            "The highest value allowed: a number, or the name of the attribute that holds it. Default: no bound.");
    private static final Option<Boolean> META = Option.of(
            "meta",
            Types.BOOLEAN,
            "Makes it a temporary value, such as incoming damage. It carries one change to `postExecute`, and then returns to 0. Default false.");
    private static final Option<String> QUALIFIER = Option.of(
            "qualifier",
            Types.oneOf("all", "mostNegative"),
            "Which modifiers count. With 'mostNegative', only the strongest of those that lower the value counts, as is usual for slows. Default 'all'.");
    private static final Option<Replicate> REPLICATE = Option.of(
            "replicate",
            Types.choice(Replicate.class),
            "Which clients are sent the attribute: all of them, only the entity's owner, or none. Default 'all'.");
    private static final Option<Rounding> ROUND = Option.of(
            "round",
            Types.choice(Rounding.class),
            "Rounds the attribute's values to whole numbers, just before the bounds apply. With 'nearest', a half goes up. Default: no rounding.");
    private static final Option<WhenMaxChanges> WHEN_MAX_CHANGES = Option.of(
            "whenMaxChanges",
            Types.choice(WhenMaxChanges.class),
            "What happens when the attribute that `max` names changes. 'keep' leaves the base value alone. 'share' scales it, so that 60% stays 60%. Default 'keep'.");
    private static final OptionsType ATTRIBUTE = OptionsType.of(
            "AttributeOptions",
            "The options of one attribute in a set. A plain number is short for `{ base: number }`.",
            List.of(BASE, MIN, MAX, ROUND, WHEN_MAX_CHANGES, META, QUALIFIER, REPLICATE));

    private static final ValueType<ToDoubleFunction<Change>> PRE_CHANGE_CODE = ValueType.<ToDoubleFunction<Change>>of(
                    "(change: Change) => Optional<number>", CHANGE, HOOK_RESULT)
            .reads(given -> {
                Function<Change, Optional<Double>> hook =
                        given.function().asFunction(CHANGE, Types.ANY_NUMBER.optional());
                return change -> hook.apply(change).orElse(change.to());
            });

    private static final Option<String> EXTENDS = Option.of(
            "extends", Types.rule(AttributeSet.KIND), "The set whose attributes and hooks this one inherits.");
    private static final Option<Function<Executed, OptionalDouble>> PRE_EXECUTE = Option.of(
            "preExecute",
            ValueType.<Function<Executed, OptionalDouble>>of(
                            "(change: Executed<View>) => Optional<boolean | number>", EXECUTED, HOOK_RESULT)
                    .reads(SetApi::preExecute),
            "Runs before an instant modifier, a tick or an execution changes a base value. Return false to stop the change, or a number to replace its magnitude.");
    private static final Option<ToDoubleFunction<Change>> PRE_BASE_CHANGE = Option.of(
            "preBaseChange",
            PRE_CHANGE_CODE,
            "Runs before a base value is stored. Return a number to store that instead of `to`. The bounds still apply.");
    private static final Option<ToDoubleFunction<Change>> PRE_CHANGE = Option.of(
            "preChange",
            PRE_CHANGE_CODE,
            "Runs before a current value is stored. Return a number to store that instead of `to`. The bounds still apply.");
    private static final Option<Consumer<Executed>> POST_EXECUTE = Option.of(
            "postExecute",
            Types.handler("change", EXECUTED).typed("(change: Executed<Entity>) => void"),
            "Runs after an instant modifier, a tick or an execution has changed a base value. It is the only hook that may change the world.");

    private static final Option<Map<String, AttributeOptions>> ATTRIBUTES =
            Option.required("attributes", attributes(), "");
    private static final Option<OptionValues> OPTIONS = Option.of(
                    "options",
                    OptionsType.of(
                            "AttributeSetOptions",
                            "The options of `attributeSet`: a parent set, and hooks that run when an attribute changes.",
                            List.of(EXTENDS, PRE_EXECUTE, PRE_BASE_CHANGE, PRE_CHANGE, POST_EXECUTE)),
                    "")
            .orElse(OptionValues.NONE);

    private SetApi() {}

    static void declare(Declarations game) {
        game.rule(
                        AttributeSet.KIND,
                        AttributeSet::named,
                        "Defines a set of attributes, such as Health and Armor, with their starting values, bounds and hooks.",
                        "attributeSet('Lungs', { Breath: { base: 50, min: 0, max: 'MaxBreath' }, MaxBreath: 50 })")
                .meaning("An attribute set, as `attributeSet` returns it.")
                .body(ATTRIBUTES)
                .body(OPTIONS)
                .builds(SetApi::build)
                .takenApartBy(SetApi::valuesOf)
                .standIn(SetApi::standIn);
        ValueType<String> name = WorldTypes.ATTRIBUTE.map(Attribute::name).writes((text, out) -> out.text(text));
        ValueType<Entity> party = WorldTypes.ENTITY.typed("Party");
        game.members(CHANGE)
                .property("entity", "The attribute's owner.", WorldTypes.VIEW, Change::entity)
                .property("attribute", "The attribute's name, without that of its set.", name, Change::attribute)
                .property("from", "The value now.", Types.ANY_NUMBER, Change::from)
                .property("to", "The value to be stored.", Types.ANY_NUMBER, Change::to);
        game.members(EXECUTED)
                .property("entity", "The entity whose attribute is changed.", party, Executed::entity)
                .property("source", "The effect's source.", party, Executed::source)
                .property("effect", "The effect's name.", Types.TEXT, Executed::effect)
                .property("attribute", "The attribute's name, without that of its set.", name, Executed::attribute)
                .property(
                        "op",
                        "How the magnitude is applied.",
                        Types.TEXT.typed("Op"),
                        change -> change.op().word())
                .property("magnitude", "The size of the change.", Types.ANY_NUMBER, Executed::magnitude)
                .property(
                        "tags",
                        "The tags of the effect and of its application, and those that its executions have added so far with `out.tag`.",
                        WorldTypes.TAGGED,
                        Executed::tags);
    }

    private static ValueType<Map<String, AttributeOptions>> attributes() {
        ValueType<Map<String, AttributeOptions>> byName = ValueType.<AttributeOptions>of(
                        "number | AttributeOptions", ATTRIBUTE)
                .reads(SetApi::attribute)
                .writes(SetApi::write)
                .byName();
        return byName.reads(given -> byName.read(given.body()));
    }

    private static AttributeSet build(AttributeSet.Builder set, OptionValues values) {
        values.get(ATTRIBUTES).forEach(set::with);
        OptionValues options = values.get(OPTIONS);
        options.find(EXTENDS).ifPresent(set::extending);
        options.find(PRE_EXECUTE).ifPresent(set::preExecute);
        options.find(PRE_BASE_CHANGE).ifPresent(set::preBaseChange);
        options.find(PRE_CHANGE).ifPresent(set::preChange);
        options.find(POST_EXECUTE).ifPresent(set::postExecute);
        return set.build();
    }

    private static OptionValues valuesOf(AttributeSet set) {
        OptionValues options = OptionValues.NONE
                .withAny(EXTENDS, set.parent().orElse(null))
                .withAny(PRE_EXECUTE, set.preExecute)
                .withAny(PRE_BASE_CHANGE, set.preBaseChange)
                .withAny(PRE_CHANGE, set.preChange)
                .withAny(POST_EXECUTE, set.postExecute);
        return OptionValues.NONE.with(ATTRIBUTES, set.attributes()).with(OPTIONS, options);
    }

    private static void write(AttributeOptions attribute, ValueWriter out) {
        if (attribute.equals(AttributeOptions.base(attribute.base()))) {
            out.number(attribute.base());
            return;
        }
        OptionValues options = OptionValues.NONE
                .with(BASE, attribute.base())
                .withAny(MIN, boundOf(attribute.min(), attribute.minAttribute()))
                .withAny(MAX, boundOf(attribute.max(), attribute.maxAttribute()))
                .withAny(ROUND, attribute.rounding())
                .with(WHEN_MAX_CHANGES, attribute.whenMaxChanges())
                .with(META, attribute.isMeta())
                .with(QUALIFIER, attribute.isMostNegative() ? "mostNegative" : "all")
                .with(REPLICATE, attribute.replicate());
        ATTRIBUTE.write(options, out);
    }

    private static @Nullable Object boundOf(double constant, @Nullable Attribute attribute) {
        if (attribute != null) {
            return attribute.name();
        }
        return Double.isFinite(constant) ? constant : null;
    }

    /** It has the attributes' names and nothing else. */
    private static AttributeSet standIn(AttributeSet.Builder set, Call call) {
        Argument attributes = call.argument(1, "attributes");
        if (attributes.isObject()) {
            attributes.entries().keySet().forEach(name -> set.with(name, 0));
        }
        return set.build();
    }

    private static AttributeOptions attribute(Argument given) {
        if (given.isNumber()) {
            return AttributeOptions.base(given.number());
        }
        given.require(given.isObject(), "a number or an object");
        OptionValues options = ATTRIBUTE.read(given);
        AttributeOptions read = AttributeOptions.base(options.get(BASE));
        read = options.refine(read, MIN, (so, min) -> min instanceof String name ? so.min(name) : so.min((Double) min));
        read = options.refine(read, MAX, (so, max) -> max instanceof String name ? so.max(name) : so.max((Double) max));
        read = options.refine(read, QUALIFIER, (so, word) -> word.equals("all") ? so : so.mostNegative());
        read = options.refine(read, ROUND, AttributeOptions::round);
        read = options.refine(read, WHEN_MAX_CHANGES, AttributeOptions::whenMaxChanges);
        read = options.refine(read, REPLICATE, AttributeOptions::replicate);
        return options.refine(read, META, (so, meta) -> meta ? so.asMeta() : so);
    }

    private static Function<Executed, OptionalDouble> preExecute(Argument given) {
        ValueType<Argument> verdict = Types.ANY.checked(result -> result.require(
                !result.isPresent() || result.isBoolean() || result.isNumber(), "a number, true, false or nothing"));
        Function<Executed, Argument> hook = given.function().asFunction(EXECUTED, verdict);
        return change -> {
            Argument result = hook.apply(change);
            if (result.isNumber()) {
                return change.replace(result.number());
            }
            return !result.isPresent() || result.bool() ? change.keep() : change.veto();
        };
    }
}
