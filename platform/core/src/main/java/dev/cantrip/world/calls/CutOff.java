package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import java.util.List;
import java.util.stream.Stream;

/** Words the failure of a cause that has run away. */
final class CutOff {
    private static final int MOST_NAMED = 8;

    private CutOff() {}

    /** @param rules those at work, outermost first, with an empty name for a call that has none */
    static CantripException at(String limit, Stream<String> rules) {
        List<String> chain = rules.filter(each -> !each.isEmpty()).toList();
        String shown = chain.isEmpty()
                ? "listeners or hooks keep setting each other off"
                : String.join(" → ", chain.subList(0, Math.min(MOST_NAMED, chain.size())))
                        + (chain.size() > MOST_NAMED ? " → …" : "");
        return new CantripException("A chain of calls was cut off at the limit of " + limit + ": " + shown + ".");
    }
}
