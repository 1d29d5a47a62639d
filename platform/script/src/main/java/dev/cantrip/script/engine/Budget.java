package dev.cantrip.script.engine;

import dev.cantrip.script.module.ModuleFiles;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What one call may use.
 *
 * @param holder who has it, for messages: "one call"
 */
public record Budget(String holder, long nanos, long bytes) {
    public static final Budget UNLIMITED = new Budget("", Long.MAX_VALUE, Long.MAX_VALUE);

    /** For work that has a limit of another kind. The call that asked for it starts afresh afterwards. */
    public static final Budget ASIDE = new Budget("work aside", Long.MAX_VALUE, Long.MAX_VALUE);

    public static Budget of(String holder, Duration time, long bytes) {
        return new Budget(holder, TimeUnit.NANOSECONDS.convert(time), bytes);
    }

    /** Why a call that has used this much must stop, or null if it may go on. */
    @Nullable
    String overrun(long usedNanos, long usedBytes) {
        if (usedBytes > bytes) {
            return "It was stopped after allocating " + ModuleFiles.size(bytes) + ", the limit for " + holder
                    + ". Is there an endless loop?";
        }
        if (usedNanos > nanos) {
            String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
            return "It was stopped after running for " + seconds + " s, the limit for " + holder
                    + ". Is there an endless loop?";
        }
        return null;
    }
}
