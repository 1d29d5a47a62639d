package dev.cantrip.data.curves;

import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Curve.Extrapolation;
import dev.cantrip.attribute.Curve.Interpolation;
import dev.cantrip.attribute.CurveKey;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes curves of the structures that Unreal exports for them, in which a field that has its default is left out. */
public final class RichCurves {
    /** Fields that only hold a curve, and so are no part of its name. */
    private static final Set<String> WRAPPERS = Set.of("EditorCurveData", "FloatCurve", "Properties");

    private static final List<String> KEY_FIELDS = List.of(
            "Time",
            "Value",
            "InterpMode",
            "TangentMode",
            "TangentWeightMode",
            "ArriveTangent",
            "ArriveTangentWeight",
            "LeaveTangent",
            "LeaveTangentWeight");

    private static final Map<String, Interpolation> MODES = Map.of(
            "RCIM_Linear", Interpolation.LINEAR,
            "RCIM_Constant", Interpolation.STEP,
            "RCIM_Cubic", Interpolation.CUBIC);
    private static final Map<String, Boolean> IS_AUTOMATIC = Map.of(
            "RCTM_Auto", true, "RCTM_SmartAuto", false, "RCTM_User", false, "RCTM_Break", false, "RCTM_None", false);
    private static final Map<String, Extrapolation> EXTRAPOLATIONS = Map.of(
            "RCCE_Constant", Extrapolation.CONSTANT,
            "RCCE_None", Extrapolation.CONSTANT,
            "RCCE_Linear", Extrapolation.LINEAR,
            "RCCE_Cycle", Extrapolation.CYCLE,
            "RCCE_CycleWithOffset", Extrapolation.CYCLE_WITH_OFFSET,
            "RCCE_Oscillate", Extrapolation.OSCILLATE);

    private RichCurves() {}

    /** The curve that a structure is, or else the structure, so that one odd curve does not keep a whole table out. */
    public static Object orElseItself(Object structure) {
        Object inner = structure instanceof Map<?, ?> fields ? fields.get("EditorCurveData") : null;
        try {
            return (inner == null ? structure : inner) instanceof Map<?, ?> curve && isCurve(curve)
                    ? of(curve)
                    : structure;
        } catch (CantripException unreadable) {
            return structure;
        }
    }

    /** The structures of the curves anywhere in a value, by the fields that lead to each, as in {@code .Recoil.Up}. */
    static Map<String, Map<?, ?>> find(Object value) {
        Map<String, Map<?, ?>> found = new LinkedHashMap<>();
        find(value, "", found);
        return found;
    }

    private static void find(@Nullable Object value, String path, Map<String, Map<?, ?>> found) {
        if (value instanceof Map<?, ?> fields && isCurve(fields)) {
            found.put(path, fields);
        } else if (value instanceof Map<?, ?> fields) {
            fields.forEach((name, field) -> find(field, WRAPPERS.contains(name) ? path : path + "." + name, found));
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                find(items.get(i), path + "." + i, found);
            }
        }
    }

    /** A list of input keys is called {@code Keys} too, so the fields must look like a curve's. */
    private static boolean isCurve(Map<?, ?> fields) {
        return anyCase(fields).get("Keys") instanceof List<?> keys
                && !keys.isEmpty()
                && keys.stream().allMatch(key -> key instanceof Map || List.of().equals(key))
                && (fields.containsKey("DefaultValue") || keys.stream().anyMatch(RichCurves::isKey));
    }

    private static boolean isKey(Object key) {
        return key instanceof Map<?, ?> fields
                && anyCase(fields).keySet().stream().anyMatch(RichCurves::isKeyField);
    }

    private static boolean isKeyField(String name) {
        return KEY_FIELDS.stream().anyMatch(name::equalsIgnoreCase);
    }

    static Curve of(Map<?, ?> structure) {
        Map<String, Object> curve = anyCase(structure);
        // A curve of a linear or constant table has one mode for all its keys.
        Interpolation shared = choice(curve, "InterpMode", MODES, Interpolation.LINEAR);
        List<Map<String, Object>> written = ((List<?>) curve.getOrDefault("Keys", List.of()))
                .stream()
                        .map(key -> anyCase(key instanceof Map<?, ?> fields ? fields : Map.of()))
                        .sorted(Comparator.comparingDouble(key -> number(key, "Time")))
                        .toList();
        List<CurveKey> keys = new ArrayList<>();
        written.forEach(key -> keys.add(key(key, shared)));
        for (int i = 0; i + 1 < keys.size(); i++) {
            if (keys.get(i).interpolation() == Interpolation.CUBIC
                    && (isWeighted(written.get(i), "Leave") || isWeighted(written.get(i + 1), "Arrive"))) {
                throw new CantripException(
                        "Its tangents after " + Numbers.format(keys.get(i).x())
                                + " are weighted, which Cantrip cannot follow. Turn the weights off, or bake the curve.");
            }
        }
        return Curve.of(keys)
                .extended(
                        choice(curve, "PreInfinityExtrap", EXTRAPOLATIONS, Extrapolation.CONSTANT),
                        choice(curve, "PostInfinityExtrap", EXTRAPOLATIONS, Extrapolation.CONSTANT));
    }

    /** Stored tangents hold even for an automatic key, since versions of the editor have worked them out differently. */
    private static CurveKey key(Map<String, Object> fields, Interpolation shared) {
        for (String name : fields.keySet()) {
            if (!isKeyField(name)) {
                throw Names.unknown("A key has no field", name, KEY_FIELDS);
            }
        }
        var key = CurveKey.of(
                number(fields, "Time"), number(fields, "Value"), choice(fields, "InterpMode", MODES, shared));
        boolean automatic = choice(fields, "TangentMode", IS_AUTOMATIC, true)
                && !fields.containsKey("ArriveTangent")
                && !fields.containsKey("LeaveTangent");
        return automatic ? key : key.withTangents(number(fields, "ArriveTangent"), number(fields, "LeaveTangent"));
    }

    private static boolean isWeighted(Map<String, Object> key, String side) {
        String mode = String.valueOf(key.get("TangentWeightMode"));
        return mode.endsWith("Both") || mode.endsWith(side);
    }

    private static double number(Map<String, Object> fields, String name) {
        Object value = fields.getOrDefault(name, 0.0);
        if (value instanceof Double number) {
            return number;
        }
        throw new CantripException(
                "A key's " + name + " must be a number, not " + Names.quote(String.valueOf(value)) + ".");
    }

    /** Some exporters put the enum's name before the constant, and some leave out the constant's prefix. */
    private static <T> T choice(Map<String, Object> fields, String name, Map<String, T> choices, T absent) {
        Object value = fields.get(name);
        if (value == null) {
            return absent;
        }
        String word = value.toString().substring(value.toString().lastIndexOf(':') + 1);
        return choices.entrySet().stream()
                .filter(choice -> choice.getKey().equalsIgnoreCase(word)
                        || choice.getKey().substring("RCIM_".length()).equalsIgnoreCase(word))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> Names.unknown("There is no " + name, word, new TreeSet<>(choices.keySet())));
    }

    private static Map<String, Object> anyCase(Map<?, ?> fields) {
        Map<String, Object> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        fields.forEach((name, value) -> copy.put(name.toString(), value));
        return copy;
    }
}
