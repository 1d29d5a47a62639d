package dev.cantrip.world.rules;

import dev.cantrip.world.Wrapper;
import java.util.List;

/** What a patch does to its rule. It runs each time that the rules are put together. */
public interface PatchStep {
    /**
     * Where the patch stands among those rules.
     *
     * @param wrapper its place around the rule, if it wraps
     */
    record Place(FeatureSet features, Wrapper wrapper) {}

    /**
     * The changed rule.
     *
     * @param entry its fingerprint need only tell this patch from others
     * @param options the names of those that were set or taken away
     */
    record Result(RuleEntry entry, List<String> options) {}

    Result apply(RuleEntry old, Place place);
}
