package dev.cantrip.script;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.View;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the small values that many functions take. */
final class Literals {
    private Literals() {}

    /** Empty when absent. */
    static String[] strings(Arg array) {
        return array.items().stream().map(Arg::string).toArray(String[]::new);
    }

    /** One number, or an array of them. */
    static double[] numbers(Arg numbers) {
        numbers.require(numbers.isNumber() || numbers.isArray(), "a number or an array of numbers");
        return numbers.oneOrMany().stream().mapToDouble(Arg::number).toArray();
    }

    static Vec3 vector(Arg vector) {
        vector.require(vector.isArray() && vector.value().getArraySize() == 3, "three numbers, as [x, y, z]");
        double[] parts = numbers(vector);
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    static Entity entity(Arg entity) {
        return entity.to(View.class, "an entity").entity();
    }

    static @Nullable Entity entityOrNull(Arg entity) {
        return entity.isPresent() ? entity(entity) : null;
    }

    /** None when absent. */
    static Params params(Arg params) {
        if (!params.isPresent()) {
            return Params.none();
        }
        Map<String, Double> values = new LinkedHashMap<>();
        params.entries().forEach((name, value) -> values.put(name, value.number()));
        return Params.of(values);
    }

    /** Empty when absent. */
    static Map<Attribute, Double> values(Arg attributes) {
        Map<Attribute, Double> values = new LinkedHashMap<>();
        attributes.entries().forEach((name, value) -> values.put(Attribute.of(name), value.number()));
        return values;
    }

    /** An object whose keys are numbers, such as a curve's points. */
    static Map<Double, Arg> byNumber(Arg object) {
        Map<Double, Arg> entries = new LinkedHashMap<>();
        object.entries().forEach((key, value) -> {
            try {
                entries.put(new BigDecimal(key).doubleValue(), value);
            } catch (NumberFormatException e) {
                throw object.mistake("must have numbers as its keys, not " + Names.quote(key) + ".");
            }
        });
        return entries;
    }

    static Curve.Interpolation interpolation(Arg options) {
        return interpolation(options.options("interpolation"));
    }

    static Curve.Interpolation interpolation(Options options) {
        boolean stepped = options.isSecond("interpolation", "linear", "step");
        return stepped ? Curve.Interpolation.STEP : Curve.Interpolation.LINEAR;
    }

    static TagQuery query(Arg query) {
        return query(query, 1);
    }

    private static TagQuery query(Arg query, int depth) {
        if (query.isString()) {
            return TagQuery.of(query.string());
        }
        query.require(query.isObject(), "a tag or a query such as { any: [ … ] }");
        // The core checks this too, but only once it has been built, which a query that contains itself never is.
        if (depth > Tag.DEEPEST) {
            throw new CantripException("A tag query is nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
        Options options = query.options("all", "any", "none", "exact");
        List<TagQuery> parts = new ArrayList<>();
        options.ifPresent("all", all -> parts.add(TagQuery.all(queries(all, depth))));
        options.ifPresent("any", any -> parts.add(TagQuery.any(queries(any, depth))));
        options.ifPresent("none", none -> parts.add(TagQuery.none(queries(none, depth))));
        options.ifPresent("exact", exact -> parts.add(TagQuery.exact(exact.string())));
        return parts.size() == 1 ? parts.get(0) : TagQuery.all(parts.toArray(TagQuery[]::new));
    }

    private static TagQuery[] queries(Arg array, int depth) {
        return array.items().stream().map(item -> query(item, depth + 1)).toArray(TagQuery[]::new);
    }
}
