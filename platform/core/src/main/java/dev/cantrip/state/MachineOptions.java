package dev.cantrip.state;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectTypes;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What scripts give to {@code machine}. */
final class MachineOptions {
    static final ValueType<String> STATE_NAME =
            Types.TEXT.among(MachineOptions::stateNames).named("StateName", "The name of a machine's state.");

    static final ObjectType<StateStep> STEP = ObjectType.of(
                    "Step",
                    StateStep.class,
                    ObjectType.Style.RECORD,
                    "What the code of a state or a transition is given.")
            .called("The handler's argument");

    static final ObjectType<StateStep> UPDATE_STEP = ObjectType.of(
                    "UpdateStep", StateStep.class, ObjectType.Style.RECORD, "What a state's `update` is given.")
            .called("The handler's argument")
            .extending(STEP);

    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9]\\d*");
    private static final ValueType<Consumer<StateStep>> CODE = Types.handler("c", STEP);
    private static final ValueType<String[]> TAGS = WorldTypes.TAG_NAME.list().map(tags -> tags.toArray(String[]::new));

    private static final Option<String> TO = Option.of(
            "to", STATE_NAME, "The state to go to. If it is left out or is active already, only `action` runs.");
    private static final Option<List<Condition>> GUARD = Option.of(
                    "guard",
                    OutcomeTypes.CONDITION.oneOrMany(),
                    "One or more conditions. The transition is taken only if all of them pass.")
            .orElse(List.of());
    private static final Option<Consumer<StateStep>> ACTION =
            Option.of("action", CODE, "Runs after the old states are exited, and before the new ones are entered.");
    private static final Option<Boolean> REENTER = Option.of(
                    "reenter", Types.BOOLEAN, "Exits and enters `to` even if it is active already. Default false.")
            .orElse(false);
    private static final Option<Magnitude> DELAY =
            Option.required("delay", EffectTypes.MAGNITUDE, "The seconds to wait after the state is entered.");

    private static final OptionsType TRANSITION =
            OptionsType.of("Transition", "A move from one state to another.", List.of(TO, GUARD, ACTION, REENTER));
    private static final OptionsType TIMEOUT = OptionsType.of(
            "Timeout",
            "A transition that is tried once, some time after its state is entered.",
            List.of(DELAY, TO, GUARD, ACTION, REENTER));

    private static final ValueType<List<Transition>> TRANSITIONS = ValueType.<Transition>of(
                    "StateName | Transition", STATE_NAME, TRANSITION)
            .reads(MachineOptions::transition)
            .oneOrMany()
            .named("Transitions", "A state to go to, a transition, or several to try in order.");

    private static final ValueType<Map<String, List<Transition>>> BY_EVENT = TRANSITIONS
            .reads(given -> {
                given.require(given.isPresent(), "a state's name or an object");
                return TRANSITIONS.read(given);
            })
            .keyedBy(WorldTypes.TAG_NAME, name -> name);

    /** Each is read once its name is known, for a mistake in it to give that name. */
    private static final ValueType<Map<String, Argument>> CHILDREN =
            ValueType.later("State", () -> MachineOptions.STATE).unread().byName();

    private static final Option<String> INITIAL =
            Option.of("initial", STATE_NAME, "The child state to enter first. Default: the first one in `states`.");
    private static final Option<Map<String, Argument>> STATES = Option.of(
                    "states",
                    CHILDREN,
                    "Its child states, by name. No two states of a machine can share a name, at any depth.")
            .orElse(Map.of());
    private static final Option<Boolean> HISTORY = Option.of(
                    "history",
                    Types.BOOLEAN,
                    "On entering this state again, goes to the child that was active last instead of `initial`. Default false.")
            .orElse(false);
    private static final Option<String[]> GRANTS =
            Option.of("grants", TAGS, "Tags that the entity holds while it is in this state.");
    private static final Option<List<String>> EFFECTS = Option.of(
            "effects", Types.rule(Effect.KIND).list(), "Effects that the entity has while it is in this state.");
    private static final Option<String[]> CUES =
            Option.of("cues", TAGS, "Tags for which a `cue` event fires when the state is entered and exited.");
    private static final Option<Consumer<StateStep>> ENTER =
            Option.of("enter", CODE, "Runs when the state is entered.");
    private static final Option<Consumer<StateStep>> UPDATE =
            Option.of("update", Types.handler("c", UPDATE_STEP), "Runs on each frame while the state is active.");
    private static final Option<Consumer<StateStep>> EXIT =
            Option.of("exit", CODE, "Runs when the state is exited. It does not run when the entity is destroyed.");
    private static final Option<Map<String, List<Transition>>> ON = Option.of(
                    "on",
                    BY_EVENT,
                    "Transitions, each under the tag of the event that sets it off. The innermost active state is asked first, and the first transition whose guards pass is taken.")
            .orElse(Map.of());
    private static final Option<List<OptionValues>> AFTER = Option.of(
                    "after",
                    TIMEOUT.oneOrMany(),
                    "Transitions to try after a delay. The delay starts when the state is entered, and is cancelled when it is exited.")
            .orElse(List.of());
    private static final Option<List<Transition>> ALWAYS = Option.of(
                    "always",
                    TRANSITIONS,
                    "Transitions that need no event, and are taken as soon as their guards pass. They are tested after each transition and on each frame.")
            .orElse(List.of());

    private static final ValueType<OptionValues> STATE = OptionsType.of(
            "State",
            "One state of a machine.",
            List.of(INITIAL, STATES, HISTORY, GRANTS, EFFECTS, CUES, ENTER, UPDATE, EXIT, ON, AFTER, ALWAYS));

    /** It is read as {@link #read} does. */
    static final ValueType<Argument> MACHINE = OptionsType.of(
                    "MachineOptions",
                    "The options of `machine`: its states, and the transitions that can be taken from any of them.",
                    List.of(
                            INITIAL,
                            Option.required(
                                    STATES.name(),
                                    CHILDREN,
                                    "The states, by name. No two states of a machine can share a name, at any depth."),
                            ON,
                            ALWAYS))
            .unread();

    private MachineOptions() {}

    static Machine read(Machine.Builder machine, Argument given) {
        OptionValues options = OptionsType.of(INITIAL, STATES, ON, ALWAYS).read(given.body());
        machine.states(children(options, given, given, 1));
        options.find(INITIAL).ifPresent(machine::initial);
        options.get(ON).forEach((event, all) -> all.forEach(transition -> machine.on(event, transition)));
        options.get(ALWAYS).forEach(machine::always);
        return machine.build();
    }

    private static State.Builder[] children(OptionValues options, Argument parent, Argument machine, int depth) {
        Map<String, Argument> children = options.get(STATES);
        if (children.size() > 1 && !options.has(INITIAL)) {
            String first = children.keySet().iterator().next();
            if (WHOLE_NUMBER.matcher(first).matches()) {
                throw parent.mistake("needs 'initial', because JavaScript puts a whole-number name such as "
                                + Names.quote(first) + " first, wherever it is written.")
                        .about(first);
            }
        }
        // State checks this too, but only once it has been built, which a state that contains itself never is.
        if (depth > Tag.DEEPEST && !children.isEmpty()) {
            throw machine.mistake("has states nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
        return children.entrySet().stream()
                .map(child -> state(child.getKey(), child.getValue(), machine, depth))
                .toArray(State.Builder[]::new);
    }

    /** A state's name is unique in its machine, so a message need not give the path to it. */
    private static State.Builder state(String name, Argument value, Argument machine, int depth) {
        Argument given = value.called(() -> "state " + Names.quote(name) + " of " + machine.subject());
        OptionValues options = STATE.read(given.body());
        State.Builder state = State.named(name).states(children(options, given, machine, depth + 1));
        options.find(INITIAL).ifPresent(state::initial);
        if (options.get(HISTORY)) {
            state.history();
        }
        options.find(GRANTS).ifPresent(state::grants);
        options.find(EFFECTS).ifPresent(effects -> effects.forEach(state::effects));
        options.find(CUES).ifPresent(state::cues);
        options.find(ENTER).ifPresent(state::enter);
        options.find(UPDATE).ifPresent(state::update);
        options.find(EXIT).ifPresent(state::exit);
        options.get(ON).forEach((event, all) -> all.forEach(transition -> state.on(event, transition)));
        options.get(AFTER).forEach(timeout -> state.after(timeout.get(DELAY), transition(timeout)));
        options.get(ALWAYS).forEach(state::always);
        return state;
    }

    private static Transition transition(Argument given) {
        if (given.isString()) {
            return Transition.to(given.string());
        }
        given.require(given.isObject(), "a state's name or an object");
        return transition(TRANSITION.read(given));
    }

    private static Transition transition(OptionValues options) {
        return new Transition(options.orNull(TO), options.get(GUARD), options.orNull(ACTION), options.get(REENTER));
    }

    /** Of every machine. */
    static List<String> stateNames(Registry registry) {
        return registry.all(Machine.KIND).stream()
                .flatMap(machine -> machine.stateNames().stream())
                .distinct()
                .toList();
    }
}
