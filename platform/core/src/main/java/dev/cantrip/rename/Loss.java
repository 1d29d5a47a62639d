package dev.cantrip.rename;

import dev.cantrip.error.Origin;
import dev.cantrip.store.Name;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that stored state holds and the rules in force have no place for.
 *
 * @param toRetire the name that the rules must retire for it to be dropped; null if they allow that already
 * @param place where a save first has it
 */
public record Loss(String what, @Nullable Name toRetire, Origin place, Set<String> holders) {
    private static final int MOST_LOSSES = 10;
    private static final int MOST_HOLDERS = 3;

    /** {@code the effect 'Burn' on goblin, orc; the tag 'Wet' on rat}. */
    static String describe(List<Loss> losses) {
        return losses.stream().limit(MOST_LOSSES).map(Loss::describe).collect(Collectors.joining("; "))
                + (losses.size() > MOST_LOSSES ? "; and " + (losses.size() - MOST_LOSSES) + " more" : "");
    }

    private String describe() {
        return "the " + what + " on " + holders.stream().limit(MOST_HOLDERS).collect(Collectors.joining(", "))
                + (holders.size() > MOST_HOLDERS ? " and " + (holders.size() - MOST_HOLDERS) + " more" : "");
    }
}
