package dev.cantrip.script;

import java.time.Duration;

/**
 * What scripts may use before they are stopped. Time is their thread's CPU time, and bytes are those allocated, whether
 * or not they are kept. Both are sampled, so a call may go some hundredths of a second further.
 *
 * @param ruleTime for one call of a calculation, execution, guard, hook or listener
 * @param ruleBytes likewise
 * @param topLevelTime for a module's top level, with those of the modules it imports
 * @param topLevelBytes likewise
 * @param fileBytes the size of a script file
 */
public record ScriptLimits(
        Duration ruleTime, long ruleBytes, Duration topLevelTime, long topLevelBytes, long fileBytes) {
    public ScriptLimits {
        if (ruleTime.compareTo(Duration.ZERO) <= 0
                || topLevelTime.compareTo(Duration.ZERO) <= 0
                || ruleBytes <= 0
                || topLevelBytes <= 0
                || fileBytes <= 0) {
            throw new IllegalArgumentException("every limit must be more than zero");
        }
    }

    /** 2 s and 256 MB for a rule, 30 s and 1 GB for a top level, and 64 MB for a file. */
    public static ScriptLimits defaults() {
        return new ScriptLimits(Duration.ofSeconds(2), 256L << 20, Duration.ofSeconds(30), 1L << 30, 64L << 20);
    }

    public ScriptLimits withRuleTime(Duration time) {
        return new ScriptLimits(time, ruleBytes, topLevelTime, topLevelBytes, fileBytes);
    }

    public ScriptLimits withRuleBytes(long bytes) {
        return new ScriptLimits(ruleTime, bytes, topLevelTime, topLevelBytes, fileBytes);
    }

    public ScriptLimits withTopLevelTime(Duration time) {
        return new ScriptLimits(ruleTime, ruleBytes, time, topLevelBytes, fileBytes);
    }

    public ScriptLimits withTopLevelBytes(long bytes) {
        return new ScriptLimits(ruleTime, ruleBytes, topLevelTime, bytes, fileBytes);
    }

    public ScriptLimits withFileBytes(long bytes) {
        return new ScriptLimits(ruleTime, ruleBytes, topLevelTime, topLevelBytes, bytes);
    }
}
