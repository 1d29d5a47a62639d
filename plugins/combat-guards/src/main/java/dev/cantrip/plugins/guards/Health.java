package dev.cantrip.plugins.guards;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.Params;
import dev.cantrip.world.View;

/** The attributes that this plugin's rules read, and the line that its guards hold Health against. */
final class Health {
    static final Attribute CURRENT = Attribute.of("Health");
    static final Attribute MAX = Attribute.of("MaxHealth");

    private Health() {}

    /** The param {@code Limit}, or the param {@code Fraction} of the entity's MaxHealth. */
    static double threshold(View entity, Params params) {
        if (params.has("Limit") == params.has("Fraction")) {
            throw new CantripException(
                    "It needs either the param 'Limit' (in Health) or 'Fraction' (of MaxHealth), and has "
                            + (params.has("Limit") ? "both." : "neither."));
        }
        return params.has("Limit") ? params.get("Limit") : params.get("Fraction") * entity.get(MAX);
    }

    static boolean isBelow(View entity, Params params) {
        return entity.get(CURRENT) < threshold(entity, params);
    }
}
