package dev.cantrip.script;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.Names;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.state.StateStep;
import dev.cantrip.state.Transition;
import dev.cantrip.tag.Tag;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;

/** Reads the options of {@code machine}. */
final class MachineReader {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9]\\d*");

    private final Realm realm;
    private final PartReader parts;
    private final Shape<StateStep> step;
    private final Shape<StateStep> updateStep;

    MachineReader(Realm realm, Shapes shapes, PartReader parts) {
        this.realm = realm;
        this.parts = parts;
        step = step("Step", shapes);
        updateStep = step("UpdateStep", shapes).property("delta", StateStep::delta);
    }

    private static Shape<StateStep> step(String owner, Shapes shapes) {
        return new Shape<StateStep>(owner, "The handler's argument")
                .property("self", StateStep::self)
                .property("other", StateStep::other)
                .property("event", StateStep::event)
                .property("params", self -> shapes.of(self.params()))
                .property("elapsed", StateStep::elapsed);
    }

    Machine read(Machine.Builder machine, Arg given) {
        Options options = given.body().options("initial", "states", "on", "always");
        machine.states(states(options, given, 1));
        options.ifPresent("initial", state -> machine.initial(state.string()));
        forEachEvent(options, machine::on);
        options.get("always").oneOrMany().forEach(transition -> machine.always(transition(transition)));
        return machine.build();
    }

    private State.Builder[] states(Options parent, Arg machine, int depth) {
        Map<String, Arg> entries = parent.get("states").entries();
        if (entries.size() > 1 && !parent.has("initial")) {
            String first = entries.keySet().iterator().next();
            if (WHOLE_NUMBER.matcher(first).matches()) {
                throw parent.whole()
                        .mistake("needs 'initial', because JavaScript puts a whole-number name such as "
                                + Names.quote(first) + " first, wherever it is written.");
            }
        }
        // The core checks this too, but only once it has been built, which a state that contains itself never is.
        if (depth > Tag.DEEPEST && !entries.isEmpty()) {
            throw machine.mistake("has states nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
        return entries.entrySet().stream()
                .map(entry -> state(entry.getKey(), entry.getValue().value(), machine, depth))
                .toArray(State.Builder[]::new);
    }

    /** A state's name is unique in its machine, so a message need not give the path to it. */
    private State.Builder state(String name, Value value, Arg machine, int depth) {
        Arg given = new Arg(
                value,
                () -> "state " + Names.quote(name) + " of " + machine.subject().get(),
                realm.wrappers());
        Options options = given.body()
                .options(
                        "initial", "states", "history", "grants", "effects", "cues", "enter", "update", "exit", "on",
                        "after", "always");
        State.Builder state = State.named(name).states(states(options, machine, depth + 1));
        options.ifPresent("initial", child -> state.initial(child.string()));
        options.ifTrue("history", state::history);
        options.ifPresent("grants", tags -> state.grants(Literals.strings(tags)));
        options.ifPresent("effects", effects -> state.effects(parts.names(effects, Effect.KIND)));
        options.ifPresent("cues", tags -> state.cues(Literals.strings(tags)));
        options.ifPresent("enter", code -> state.enter(realm.callback(code).taking(step)));
        options.ifPresent("update", code -> state.update(realm.callback(code).taking(updateStep)));
        options.ifPresent("exit", code -> state.exit(realm.callback(code).taking(step)));
        forEachEvent(options, state::on);
        for (Arg timeout : options.get("after").oneOrMany()) {
            Options fields = timeout.options("delay", "to", "guard", "action", "reenter");
            state.after(parts.magnitude(fields.get("delay")), transition(fields));
        }
        options.get("always").oneOrMany().forEach(transition -> state.always(transition(transition)));
        return state;
    }

    private void forEachEvent(Options options, BiConsumer<String, Transition> add) {
        options.get("on").entries().forEach((event, transitions) -> {
            transitions.require(transitions.isPresent(), "a state's name or an object");
            transitions.oneOrMany().forEach(transition -> add.accept(event, transition(transition)));
        });
    }

    private Transition transition(Arg transition) {
        if (transition.isString()) {
            return Transition.to(transition.string());
        }
        transition.require(transition.isObject(), "a state's name or an object");
        return transition(transition.options("to", "guard", "action", "reenter"));
    }

    private Transition transition(Options options) {
        return new Transition(
                options.has("to") ? options.get("to").string() : null,
                parts.conditions(options.get("guard")),
                options.has("action") ? realm.callback(options.get("action")).taking(step) : null,
                options.get("reenter").flag());
    }
}
