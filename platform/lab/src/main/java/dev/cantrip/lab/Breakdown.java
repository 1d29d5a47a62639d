package dev.cantrip.lab;

import java.util.List;
import java.util.Map;

/**
 * Where a variant's numbers came from. Every figure is a mean for one run, and entities are told apart by name,
 * unless they are grouped by tag.
 *
 * @param runs how many runs it covers: all of them, but none for one of many variants, unless it is the best
 */
public record Breakdown(
        int runs,
        List<AttributeRow> attributes,
        List<EffectRow> effects,
        List<AbilityRow> abilities,
        List<MeterRow> meter) {
    /** With no meter. */
    public Breakdown(int runs, List<AttributeRow> attributes, List<EffectRow> effects, List<AbilityRow> abilities) {
        this(runs, attributes, effects, abilities, List.of());
    }

    /**
     * What the hits of one source's effect took from an attribute, or gave to it. Rows of the same attribute and direction
     * are together, the largest first.
     *
     * @param gain true for healing and the like, false for damage
     * @param amount how far current values moved, so without overkill. It is not negative
     * @param share of all the rows of that attribute and direction, from 0 to 1
     * @param perSecond over the runs' whole time, or NaN if no time passed
     * @param hits instant applications and ticks, those that changed nothing included
     * @param mean the amount for each hit
     * @param tags the share of the hits that carried each tag
     */
    public record MeterRow(
            String attribute,
            boolean gain,
            String source,
            String effect,
            double amount,
            double share,
            double perSecond,
            double hits,
            double mean,
            Map<String, Double> tags) {}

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
