package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;

/** All of a {@link Spec} but who its source is. Active effects that were applied alike share one. */
class SpecDetails {
    /** The effect, or the ability whose magnitudes are being computed. */
    final Definition rule;

    final TagSet tags;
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

    SpecDetails(
            Definition rule,
            TagSet tags,
            double level,
            Params given,
            int stacks,
            TagCounts sourceTags,
            List<Capture> sourceCaptures,
            Additions additions,
            Factors factors) {
        this.rule = rule;
        this.tags = tags;
        this.level = level;
        this.given = given;
        this.params = factors.scale(withDefaults(rule, given));
        this.stacks = stacks;
        this.sourceTags = sourceTags;
        this.sourceCaptures = sourceCaptures;
        this.additions = additions;
        this.factors = factors;
    }

    /** A copy, which holds no source even if the other is a spec. */
    SpecDetails(SpecDetails other) {
        rule = other.rule;
        tags = other.tags;
        level = other.level;
        given = other.given;
        params = other.params;
        stacks = other.stacks;
        sourceTags = other.sourceTags;
        sourceCaptures = other.sourceCaptures;
        additions = other.additions;
        factors = other.factors;
    }

    /** Could either stand for the other? It may say no when they could. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isSameAs(SpecDetails other) {
        return rule == other.rule
                && tags == other.tags
                && Double.compare(level, other.level) == 0
                && given == other.given
                && stacks == other.stacks
                && sourceTags == other.sourceTags
                && sourceCaptures == other.sourceCaptures
                && additions == other.additions
                && factors == other.factors;
    }

    /** The same from that source under the rules in force, with these as the caller's params and as its factors. */
    final Spec under(Plan plan, Entity source, Params newGiven, Factors newFactors) {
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
    final Params unadjustedParams() {
        return factors.params().isEmpty() ? params : withDefaults(rule, given);
    }

    private static Params withDefaults(Definition rule, Params given) {
        return rule instanceof Effect effect ? effect.params.with(given) : given;
    }

    /** Are its duration and its period simply the effect's? */
    final boolean keepsTimes() {
        return additions.duration() == null && factors.duration() == 1 && factors.period() == 1;
    }

    /** Words a failure of the engine's own checks. */
    final CantripException failure(CantripException cause) {
        return CantripException.failure(rule.toString(), rule.origin(), cause);
    }
}
