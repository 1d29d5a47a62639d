package dev.cantrip.world.feature;

import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Curve.Extrapolation;
import dev.cantrip.attribute.Curve.Interpolation;
import dev.cantrip.attribute.CurveKey;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** How scripts make and read curves. */
final class CurveApi {
    private static final Option<Extrapolation> BEFORE = extrapolation("before", "before the first key");
    private static final Option<Extrapolation> AFTER = extrapolation("after", "after the last key");

    private static final Option<Double> VALUE = Option.required("value", Types.ANY_NUMBER, "The value at this key.");
    private static final Option<Interpolation> ONWARDS = Option.of(
            "interpolation",
            Types.choice(Interpolation.class),
            "How to get values from this key to the next. Default: the curve's own `interpolation`.");
    private static final Option<Double> ARRIVE = Option.of(
            "arrive", Types.NUMBER, "The slope at which a cubic part arrives at this key. Default: automatic.");
    private static final Option<Double> LEAVE =
            Option.of("leave", Types.NUMBER, "The slope at which a cubic part leaves this key. Default: automatic.");
    private static final OptionsType KEY = OptionsType.of(
            "CurveKey",
            "One point of a curve, with its own interpolation and slopes.",
            List.of(VALUE, ONWARDS, ARRIVE, LEAVE));
    private static final ValueType<OptionValues> POINT = ValueType.<OptionValues>of("number | CurveKey", KEY)
            .reads(given -> given.isObject() ? KEY.read(given) : OptionValues.NONE.with(VALUE, given.number()));

    private CurveApi() {}

    private static Option<Extrapolation> extrapolation(String name, String where) {
        return Option.of(
                        name,
                        Types.choice(Extrapolation.class),
                        "How the curve continues " + where + ". Default 'constant', which holds that key's value.")
                .orElse(Extrapolation.CONSTANT);
    }

    static void declare(Declarations game) {
        OptionsType options = OptionsType.of(
                "CurveOptions", "The options of `curve`.", List.of(WorldTypes.INTERPOLATION, BEFORE, AFTER));
        game.exports()
                .function(
                        "curve",
                        "Makes a curve through some points. When it is used as a magnitude, it is read at the level of the effect or ability.",
                        """
                        effect('Zap', { modifiers: [{ attribute: 'Health', subtract: curve({ 1: 5, 10: 50 }) }] })
                        goblin.apply('Zap', { level: 4 })""")
                .param("points", Types.byNumber(POINT))
                .param("options", options.orElse(OptionValues.NONE))
                .returns(WorldTypes.CURVE, (world, points, given) -> curve(points, given));
        game.members(WorldTypes.CURVE)
                .printed(Curve::toString)
                .function("at", "Returns the curve's value at x.", "curve({ 1: 10, 5: 50 }).at(3)")
                .param("x", Types.ANY_NUMBER.unread())
                .returns(
                        Types.ANY_NUMBER,
                        (curve, x) -> curve.at(x.number(), x.game().trace()));
    }

    private static Curve curve(Map<Double, OptionValues> points, OptionValues options) {
        List<CurveKey> keys = new ArrayList<>();
        points.forEach((x, point) -> keys.add(new CurveKey(
                x,
                point.get(VALUE),
                point.find(ONWARDS).orElse(options.get(WorldTypes.INTERPOLATION)),
                tangent(point, ARRIVE),
                tangent(point, LEAVE))));
        return Curve.of(keys).extended(options.get(BEFORE), options.get(AFTER));
    }

    private static OptionalDouble tangent(OptionValues point, Option<Double> side) {
        return point.has(side) ? OptionalDouble.of(point.get(side)) : OptionalDouble.empty();
    }
}
