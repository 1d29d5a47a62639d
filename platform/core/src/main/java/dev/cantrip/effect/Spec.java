package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;

/** An effect with its source, level, params and stacks, and the source's tags and snapshots. It can be applied many times. */
public final class Spec implements AtWork {
    /** The effect, or the ability whose magnitudes are being computed. */
    final Definition rule;

    final TagSet tags;
    final Entity source;
    final double level;
    /** The caller's own params, kept apart so that a reload's new defaults show through. */
    final Params given;

    final Params params;
    final int stacks;
    final TagCounts sourceTags;
    final List<Capture> sourceCaptures;
    final Additions additions;

    /** What other effects have made of it. */
    final Factors factors;

    /** With no additions and no adjustments. */
    Spec(
            Definition rule,
            TagSet tags,
            Entity source,
            double level,
            Params given,
            int stacks,
            TagCounts sourceTags,
            List<Capture> sourceCaptures) {
        this(rule, tags, source, level, given, stacks, sourceTags, sourceCaptures, Additions.NONE, Factors.NONE);
    }

    Spec(
            Definition rule,
            TagSet tags,
            Entity source,
            double level,
            Params given,
            int stacks,
            TagCounts sourceTags,
            List<Capture> sourceCaptures,
            Additions additions,
            Factors factors) {
        this.rule = rule;
        this.tags = tags;
        this.source = source;
        this.level = level;
        this.given = given;
        this.params = factors.scale(withDefaults(rule, given));
        this.additions = additions;
        this.factors = factors;
        this.stacks = stacks;
        this.sourceTags = sourceTags;
        this.sourceCaptures = sourceCaptures;
    }

    public String effect() {
        return rule.name();
    }

    @Override
    public String rule() {
        return rule.name();
    }

    @Override
    public Entity source() {
        return source;
    }

    /** The same under the rules in force, with these as the caller's params and as its factors. */
    Spec under(Plan plan, Params newGiven, Factors newFactors) {
        return new Spec(
                plan.effect,
                plan.tags,
                source,
                level,
                newGiven,
                stacks,
                sourceTags,
                sourceCaptures,
                additions,
                newFactors);
    }

    /** What its follow-ups and the like are given. */
    Params unadjustedParams() {
        return factors.params().isEmpty() ? params : withDefaults(rule, given);
    }

    private static Params withDefaults(Definition rule, Params given) {
        return rule instanceof Effect effect ? effect.params.with(given) : given;
    }

    /** Are its duration and its period simply the effect's? */
    boolean keepsTimes() {
        return additions.duration() == null && factors.duration() == 1 && factors.period() == 1;
    }

    /** Words a failure of the engine's own checks. */
    CantripException failure(CantripException cause) {
        return CantripException.failure(rule.toString(), rule.origin(), cause);
    }

    @Override
    public String toString() {
        return "spec of " + rule + " from " + source;
    }
}
