package dev.cantrip.script;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.AttributeMagnitude;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads what effects and abilities have in common: references, magnitudes, modifiers and conditions. */
final class PartReader {
    private static final List<String> OPS =
            Arrays.stream(Op.values()).map(Op::word).toList();
    private static final String[] MODIFIER_OPTIONS = Stream.concat(
                    Stream.of("attribute", "when", "against", "channel"), OPS.stream())
            .toArray(String[]::new);

    private final Realm realm;
    private final Calculations calculations;
    private final Shape<GuardInputs> guardInputs;

    PartReader(Realm realm, Shapes shapes, Calculations calculations) {
        this.realm = realm;
        this.calculations = calculations;
        guardInputs = new Shape<GuardInputs>("GuardInputs", "The guard's argument")
                .property("self", GuardInputs::self)
                .property("other", GuardInputs::other)
                .property("event", GuardInputs::event)
                .property("params", self -> shapes.of(self.params()))
                .property("elapsed", GuardInputs::elapsed);
    }

    /** Empty when absent. */
    String[] names(Arg references, Kind<?> kind) {
        return references.items().stream().map(each -> realm.nameOf(each, kind)).toArray(String[]::new);
    }

    Magnitude magnitude(Arg magnitude) {
        if (magnitude.isNumber()) {
            return Magnitude.of(magnitude.number());
        }
        if (magnitude.isFunction()) {
            Calculations.Code code = calculations.code(magnitude);
            return Magnitude.of(code.origin(), code);
        }
        if (magnitude.isString() || magnitude.as(Rule.class).isPresent()) {
            return Magnitude.calculation(realm.nameOf(magnitude, Calculation.KIND));
        }
        if (!magnitude.isObject()) {
            return Magnitude.of(magnitude.to(Curve.class, "a number, a curve, a calculation, a function or an object"));
        }
        Options options = magnitude.options(
                "param", "source", "target", "of", "upTo", "snapshot", "coefficient", "preAdd", "postAdd");
        if (options.has("param")) {
            return Magnitude.param(magnitude.options("param").get("param").string());
        }
        if (options.has("source") == options.has("target")) {
            throw magnitude.mistake("needs exactly one of 'param', 'source' or 'target'.");
        }
        return attributeMagnitude(options);
    }

    private static Magnitude attributeMagnitude(Options options) {
        AttributeMagnitude read = options.has("source")
                ? Magnitude.source(Attribute.of(options.get("source").string()))
                : Magnitude.target(Attribute.of(options.get("target").string()));
        read = options.refine(read, "of", (so, of) -> so.of(of.choice(AttributeMagnitude.Part.class)));
        read = options.refine(read, "upTo", (so, channel) -> so.upTo(channel.integer()));
        read = options.refine(read, "snapshot", (so, flag) -> flag.bool() ? so.snapshot() : so);
        read = options.refine(
                read, "coefficient", (so, x) -> x.isNumber() ? so.coefficient(x.number()) : so.coefficient(curve(x)));
        read = options.refine(read, "preAdd", (so, x) -> x.isNumber() ? so.preAdd(x.number()) : so.preAdd(curve(x)));
        return options.refine(read, "postAdd", (so, x) -> x.isNumber() ? so.postAdd(x.number()) : so.postAdd(curve(x)));
    }

    private static Curve curve(Arg curve) {
        return curve.to(Curve.class, "a number or a curve");
    }

    /** Empty when absent. */
    Modifier[] modifiers(Arg modifiers) {
        return modifiers.items().stream().map(this::modifier).toArray(Modifier[]::new);
    }

    private Modifier modifier(Arg modifier) {
        modifier.require(modifier.isPresent(), "an object");
        Options options = modifier.options(MODIFIER_OPTIONS);
        List<String> ops = OPS.stream().filter(options::has).toList();
        if (ops.size() != 1) {
            throw modifier.mistake("needs exactly one op: " + String.join(", ", OPS) + ".");
        }
        return new Modifier(
                Attribute.of(options.get("attribute").string()),
                Op.named(ops.get(0)),
                magnitude(options.get(ops.get(0))),
                options.has("when") ? Literals.query(options.get("when")) : null,
                options.has("against") ? Literals.query(options.get("against")) : null,
                options.has("channel") ? options.get("channel").integer() : 0);
    }

    /** One condition, or an array of them. */
    List<Condition> conditions(Arg conditions) {
        return conditions.oneOrMany().stream().map(this::condition).toList();
    }

    private Condition condition(Arg condition) {
        if (condition.isFunction()) {
            Callback test = realm.callback(condition);
            return Condition.of(test.origin(), guard(test));
        }
        if (!condition.isObject()) {
            return Condition.of(realm.nameOf(condition, Guard.KIND));
        }
        Options options = condition.options("guard", "params");
        return Condition.of(realm.nameOf(options.get("guard"), Guard.KIND), Literals.params(options.get("params")));
    }

    Predicate<GuardInputs> guard(Callback test) {
        return inputs -> test.ask(realm.wrappers().view(guardInputs, inputs), Arg::bool);
    }
}
