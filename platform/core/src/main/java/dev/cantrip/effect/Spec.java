package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;

/** An effect with its source, level, params and stacks, and the source's tags and snapshots. It can be applied many times. */
public final class Spec extends SpecDetails implements AtWork {
    final Entity source;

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
        super(rule, tags, level, given, stacks, sourceTags, sourceCaptures, additions, factors);
        this.source = source;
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

    @Override
    public String toString() {
        return "spec of " + rule + " from " + source;
    }
}
