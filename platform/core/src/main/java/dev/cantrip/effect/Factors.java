package dev.cantrip.effect;

import dev.cantrip.store.Data;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the adjustments of other effects came to, for one application. */
record Factors(double duration, double period, Map<String, Double> params) {
    static final Factors NONE = new Factors(1, 1, Map.of());

    private static final List<String> FIELDS = List.of("period", "params");

    Params scale(Params unadjusted) {
        if (params.isEmpty()) {
            return unadjusted;
        }
        Map<String, Object> values = unadjusted.toValues();
        params.forEach((name, factor) -> values.computeIfPresent(
                name, (key, value) -> value instanceof Double number ? number * factor : value));
        return Params.ofValues(values);
    }

    /** For a param that has been written, and so reads as written. */
    Factors without(String param) {
        if (!params.containsKey(param)) {
            return this;
        }
        Map<String, Double> rest = new TreeMap<>(params);
        rest.remove(param);
        return new Factors(duration, period, rest);
    }

    /** The duration's has done its work once the effect is applied. */
    boolean outlastApplication() {
        return period != 1 || !params.isEmpty();
    }

    Data toData(StateWriter writer) {
        return new Data().put("period", period).putAny("params", writer.params(Params.of(params)));
    }

    static Factors fromData(Data data, String effect, StateReader reader) {
        double period = reader.only(data, FIELDS).number("period");
        return new Factors(
                1,
                period,
                reader.params(Effect.KIND, effect, data.child("params")).toMap());
    }
}
