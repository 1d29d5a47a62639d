package dev.cantrip.state;

import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The transitions of one entity's machines that led, each to the next, to what is happening now. Events that were sent side
 * by side share what came before them, and are no part of each other's trail.
 *
 * @param from the state that the latest transition was taken in
 * @param count how many of the transitions were that machine's
 */
record Trail(@Nullable Trail earlier, RunningMachine machine, String from, int count) {
    static Trail after(@Nullable Trail earlier, RunningMachine machine) {
        Trail own = earlier;
        while (own != null && !own.machine.equals(machine)) {
            own = own.earlier;
        }
        return new Trail(earlier, machine, machine.innermost, own == null ? 1 : own.count + 1);
    }

    /** The states that the latest transition's machine went through, in order. */
    List<String> states() {
        ArrayDeque<String> states = new ArrayDeque<>();
        for (Trail each = this; each != null; each = each.earlier) {
            if (each.machine.equals(machine)) {
                states.addFirst(each.from);
            }
        }
        return List.copyOf(states);
    }
}
