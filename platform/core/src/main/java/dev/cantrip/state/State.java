package dev.cantrip.state;

import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One state of a machine, with those nested in it. State names are unique within a machine. */
public final class State {
    /** A transition for the events that satisfy a tag. */
    public record On(Tag event, Transition transition) {}

    /** A transition whose guards are tested once, when the delay has passed since the state was entered. */
    public record After(Magnitude delay, Transition transition) {}

    final @Nullable State parent;
    /** 0 for the machine's own, unnamed state. */
    final int depth;

    final boolean history;
    final List<Tag> grants;
    final List<String> effects;
    final List<Tag> cues;
    final @Nullable Consumer<StateStep> enter;
    final @Nullable Consumer<StateStep> update;
    final @Nullable Consumer<StateStep> exit;
    final @Nullable String initial;
    private final String name;
    private final List<On> on;
    private final List<After> after;
    private final List<Transition> always;
    private final List<State> children;

    State(Builder builder, @Nullable State parent) {
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
        name = builder.name;
        if (depth > Tag.DEEPEST) {
            throw new CantripException(
                    "the state " + Names.quote(name) + " is nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
        history = builder.history;
        grants = List.copyOf(builder.grants);
        effects = List.copyOf(builder.effects);
        cues = List.copyOf(builder.cues);
        enter = builder.enter;
        update = builder.update;
        exit = builder.exit;
        initial = builder.behaviour.initial;
        on = List.copyOf(builder.behaviour.on);
        after = List.copyOf(builder.after);
        always = List.copyOf(builder.behaviour.always);
        children = builder.behaviour.children.stream()
                .map(child -> new State(child, this))
                .toList();
    }

    public static Builder named(String name) {
        return new Builder(Names.check("a state", name), new Behaviour());
    }

    public static Builder named(Enum<?> name) {
        return named(name.name());
    }

    /** Empty for a machine's {@linkplain Machine#root root}. */
    public String name() {
        return name;
    }

    public List<State> children() {
        return children;
    }

    public List<On> on() {
        return on;
    }

    public List<After> after() {
        return after;
    }

    public List<Transition> always() {
        return always;
    }

    /** What each timeout is known by across an edit: where it leads, numbered if several lead there. */
    List<String> timeoutNames() {
        Map<String, Integer> counts = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (After each : after) {
            String target = "to " + Objects.toString(each.transition.target(), "no state");
            int nth = counts.merge(target, 1, Integer::sum);
            names.add(nth == 1 ? target : nth + " " + target);
        }
        return names;
    }

    Optional<State> child(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).findFirst();
    }

    /** The child that is entered when nothing says otherwise. */
    Optional<State> firstChild() {
        return initial != null ? child(initial) : children.stream().findFirst();
    }

    /** Its ancestor at that depth, or itself. */
    State ancestor(int wanted) {
        return parent == null || depth <= wanted ? this : parent.ancestor(wanted);
    }

    Stream<State> andDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(State::andDescendants));
    }

    Stream<Transition> transitions() {
        return Stream.of(on.stream().map(On::transition), after.stream().map(After::transition), always.stream())
                .flatMap(Function.identity());
    }

    boolean needsFrames() {
        return update != null || !always.isEmpty();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Builds a state, for a machine or another state to take. */
    public static final class Builder {
        private final String name;
        private final Behaviour behaviour;
        private final Set<Tag> grants = new LinkedHashSet<>();
        private final List<String> effects = new ArrayList<>();
        private final Set<Tag> cues = new LinkedHashSet<>();
        private final List<After> after = new ArrayList<>();
        private boolean history;
        private @Nullable Consumer<StateStep> enter;
        private @Nullable Consumer<StateStep> update;
        private @Nullable Consumer<StateStep> exit;

        Builder(String name, Behaviour behaviour) {
            this.name = name;
            this.behaviour = behaviour;
        }

        public Builder states(Builder... children) {
            Collections.addAll(behaviour.children, children);
            return this;
        }

        /** The default is the first child. */
        public Builder initial(String child) {
            behaviour.initial = child;
            return this;
        }

        /** Enters the child that was active last. */
        public Builder history() {
            history = true;
            return this;
        }

        /** Like its effects and cues, they arrive just before {@code enter} and leave just after {@code exit}. */
        public Builder grants(String... tags) {
            grants.addAll(Tag.all(tags));
            return this;
        }

        public Builder effects(String... more) {
            Collections.addAll(effects, more);
            return this;
        }

        public Builder cues(String... tags) {
            cues.addAll(Tag.all(tags));
            return this;
        }

        public Builder enter(Consumer<StateStep> code) {
            enter = Callbacks.given("'enter'", code);
            return this;
        }

        /** Runs each frame, outermost state first. */
        public Builder update(Consumer<StateStep> code) {
            update = Callbacks.given("'update'", code);
            return this;
        }

        public Builder exit(Consumer<StateStep> code) {
            exit = Callbacks.given("'exit'", code);
            return this;
        }

        public Builder on(String event, Transition transition) {
            behaviour.on.add(new On(Tag.of(event), transition));
            return this;
        }

        public Builder on(String event, String state) {
            return on(event, Transition.to(state));
        }

        public Builder after(Magnitude seconds, Transition transition) {
            after.add(new After(seconds, transition));
            return this;
        }

        public Builder after(double seconds, Transition transition) {
            return after(Magnitude.of(seconds), transition);
        }

        /** Tested on entering the machine, after every transition, and each frame. */
        public Builder always(Transition transition) {
            behaviour.always.add(transition);
            return this;
        }
    }
}
