package dev.cantrip.plugin;

import dev.cantrip.world.GuardInputs;

/** A guard: a condition for effects, abilities and transitions. Mark the class with {@link org.pf4j.Extension}. */
public interface GuardExtension extends RuleExtension {
    /** It only reads, and draws no random number. */
    boolean test(GuardInputs in);
}
