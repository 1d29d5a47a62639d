package dev.cantrip.state;

import dev.cantrip.error.Callbacks;
import dev.cantrip.world.Condition;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a machine goes, if its guards pass. Start from {@link #to} or {@link #doing}.
 *
 * @param target null to run the action alone
 * @param reenters a target that is active already exits and enters again
 */
public record Transition(
        @Nullable String target,
        List<Condition> guards,
        @Nullable Consumer<StateStep> action,
        boolean reenters) {
    public Transition {
        guards = List.copyOf(guards);
    }

    public static Transition to(String state) {
        return new Transition(state, List.of(), null, false);
    }

    public static Transition to(Enum<?> state) {
        return to(state.name());
    }

    /** Leaves no state. */
    public static Transition doing(Consumer<StateStep> action) {
        return new Transition(null, List.of(), Callbacks.given("A transition's action", action), false);
    }

    public Transition guard(Condition condition) {
        return new Transition(
                target,
                Stream.concat(guards.stream(), Stream.of(Callbacks.given("A guard", condition)))
                        .toList(),
                action,
                reenters);
    }

    /** Runs between the exits and the entries. */
    public Transition action(Consumer<StateStep> code) {
        return new Transition(target, guards, Callbacks.given("A transition's action", code), reenters);
    }

    public Transition reenter() {
        return new Transition(target, guards, action, true);
    }

    /** {@code → Cleaning if guard 'onDirtyFloor'}. */
    @Override
    public String toString() {
        return (target == null ? "stays" : "→ " + target)
                + (reenters ? " anew" : "")
                + (guards.isEmpty()
                        ? ""
                        : guards.stream().map(Condition::toString).collect(Collectors.joining(" and ", " if ", "")));
    }
}
