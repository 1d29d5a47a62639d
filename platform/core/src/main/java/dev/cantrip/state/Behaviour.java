package dev.cantrip.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a machine and a state have in common: child states, and transitions that are tried in the order they were given. */
final class Behaviour {
    final List<State.Builder> children = new ArrayList<>();
    final List<State.On> on = new ArrayList<>();
    final List<Transition> always = new ArrayList<>();

    @Nullable
    String initial;
}
