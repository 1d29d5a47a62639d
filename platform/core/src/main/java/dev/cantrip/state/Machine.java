package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Trait;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Nested states, of which one innermost state and its ancestors are active. An entity can run several side by side. */
public final class Machine extends Definition implements Trait {
    public static final Kind<Machine> KIND = new Kind<>("machine", "machine", Machine.class);

    static final NameKind STATE_NAMES = KIND.nameKind().part("state", "state");

    private final State root;
    private final Map<String, State> states = new LinkedHashMap<>();

    private Machine(Builder builder) {
        super(builder);
        try {
            root = new State(new State.Builder("", builder.behaviour), null);
        } catch (CantripException e) {
            throw e.within(toString()).at(origin());
        }
        if (root.children().isEmpty()) {
            throw mistake("has no states.");
        }
        root.andDescendants().skip(1).forEach(state -> {
            if (states.putIfAbsent(state.name(), state) != null) {
                throw mistake("has two states named " + Names.quote(state.name()) + ".")
                        .about(state.name());
            }
        });
        root.andDescendants().forEach(this::checkCouldWork);
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** The unnamed state around all the others. It has the machine's own transitions. */
    public State root() {
        return root;
    }

    /** Each state before those nested in it. */
    public List<String> stateNames() {
        return List.copyOf(states.keySet());
    }

    /** The state of that name, or a mistake that names the nearest one. */
    public State state(String name) {
        return find(name).orElseThrow(() -> Names.unknown(this + " has no state", name, states.keySet()));
    }

    Optional<State> find(String name) {
        return Optional.ofNullable(states.get(name));
    }

    private void checkCouldWork(State state) {
        String where = state.parent == null ? "" : " in " + Names.quote(state.name());
        if (state.initial != null && state.child(state.initial).isEmpty()) {
            throw mistake("has no state " + Names.quote(state.initial) + " directly"
                            + (where.isEmpty() ? " in it" : where) + " to be 'initial'."
                            + Names.hint(
                                    state.initial,
                                    state.children().stream().map(State::name).toList()))
                    .about("initial")
                    .aboutUnknown(state.initial);
        }
        if (state.history && state.children().isEmpty()) {
            throw mistake("has 'history'" + where + ", which would never work without 'states'.")
                    .about(state.name(), "history");
        }
        state.transitions().forEach(transition -> {
            String target = transition.target();
            if (target != null && !states.containsKey(target)) {
                throw mistake("has a transition" + where + " to an unknown state " + Names.quote(target) + "."
                                + Names.hint(target, states.keySet()))
                        .aboutUnknown(target);
            }
            if (target == null && transition.reenters()) {
                CantripException mistake = mistake("has 'reenter'" + where + ", which would never work without 'to'.");
                throw state.parent == null ? mistake.about("reenter") : mistake.about(state.name(), "reenter");
            }
        });
        try {
            state.after()
                    .forEach(after -> Flicks.span(
                            "the 'delay'" + where, after.delay().constant().orElse(1)));
        } catch (CantripException e) {
            throw e.within(toString()).at(origin());
        }
    }

    /** Names each state that no transition could lead to, whatever the guards say. */
    @Override
    public List<String> warnings() {
        Set<State> reached = new HashSet<>();
        Set<State> entered = new HashSet<>();
        ArrayDeque<State> targets = new ArrayDeque<>(List.of(root));
        while (!targets.isEmpty()) {
            State target = targets.remove();
            if (entered.add(target)) {
                target.firstChild().ifPresent(targets::add);
                for (State state = target; state != null && reached.add(state); state = state.parent) {
                    state.transitions()
                            .map(Transition::target)
                            .filter(Objects::nonNull)
                            .map(this::state)
                            .forEach(targets::add);
                }
            }
        }
        return states.values().stream()
                .filter(state -> !reached.contains(state) && reached.contains(state.parent))
                .map(state -> this + " has a state that cannot be reached: " + Names.quote(state.name()) + ".")
                .toList();
    }

    @Override
    protected Stream<Name> partNames(Name self) {
        return states.keySet().stream().map(state -> self.member(Machine.STATE_NAMES, state));
    }

    @Override
    protected void references(References references) {
        root.andDescendants().forEach(state -> {
            references.tags(state.grants);
            references.tags(state.cues);
            state.effects.forEach(effect -> references.rule(Effect.KIND, effect));
            state.on().forEach(on -> references.tag(on.event()));
            state.after().forEach(after -> after.delay().references(references));
            state.transitions()
                    .flatMap(transition -> transition.guards().stream())
                    .forEach(guard -> guard.references(references));
        });
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.once(blueprint.registry().get(KIND, name()));
        blueprint.lastly(entity -> {
            if (!Machines.of(entity).has(name())) {
                Machines.of(entity).add(name());
            }
        });
    }

    /** Builds a machine. Its own transitions are tried after those of every active state. */
    public static final class Builder extends Definition.Builder<Builder> {
        private final Behaviour behaviour = new Behaviour();

        private Builder(String name) {
            super(KIND, name);
        }

        public Builder states(State.Builder... states) {
            Collections.addAll(behaviour.children, states);
            return this;
        }

        /** The default is the first state. */
        public Builder initial(String state) {
            behaviour.initial = state;
            return this;
        }

        public Builder on(String event, Transition transition) {
            behaviour.on.add(new State.On(Tag.of(event), transition));
            return this;
        }

        public Builder always(Transition transition) {
            behaviour.always.add(transition);
            return this;
        }

        public Machine build() {
            return new Machine(this);
        }
    }
}
