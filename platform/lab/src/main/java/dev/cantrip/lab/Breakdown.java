package dev.cantrip.lab;

import java.util.List;
import java.util.Map;

/**
 * Where a variant's numbers came from. Every figure is a mean for one run, and entities are told apart by name.
 *
 * @param runs how many runs it covers: all of them, but none at a point of a sweep
 */
public record Breakdown(int runs, List<AttributeRow> attributes, List<EffectRow> effects, List<AbilityRow> abilities) {
    /**
     * The changes to a current value.
     *
     * @param cause the effect or ability at work, or empty for a direct write
     * @param lost not negative
     * @param opening whether all were made before time began to pass, as in setting the scene. Such rows come last
     */
    public record AttributeRow(
            String entity,
            String attribute,
            String cause,
            double changes,
            double gained,
            double lost,
            boolean opening) {}

    /**
     * A lasting effect. Time counts once however many copies overlap, and not while it is inhibited.
     *
     * @param uptime its share of the runs' time, from 0 to 1, or NaN if no time passed
     */
    public record EffectRow(String entity, String effect, double applications, double seconds, double uptime) {}

    /** An ability. One refusal may have several {@code reasons}, which are counted by kind. */
    public record AbilityRow(
            String entity,
            String ability,
            double uses,
            double cancelled,
            double refusals,
            Map<String, Double> reasons) {}
}
