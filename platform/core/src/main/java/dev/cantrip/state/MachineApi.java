package dev.cantrip.state;

import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.SendOptions;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Trait;
import java.util.List;

/** What scripts can do with machines. */
final class MachineApi {
    private static final ValueType<String> MACHINE = Types.rule(Machine.KIND);
    private static final String DOZING = "goblin.addMachine(machine('Doze', { states: { Asleep: {}, Awake: {} } }))";

    private MachineApi() {}

    static void declare(Declarations game) {
        Option<Argument> options = Option.required("options", MachineOptions.MACHINE, "");
        game.rule(Machine.KIND, Machine::named, "Defines a state machine, which any number of entities can run.", """
                        tags('Event.Noise')
                        machine('Doze', { states: { Asleep: { on: { 'Event.Noise': 'Awake' } }, Awake: { after: { delay: 5, to: 'Asleep' } } } })
                        goblin.addMachine('Doze')
                        goblin.send('Event.Noise')""")
                .meaning("A state machine, as `machine` returns it.")
                .body(options)
                .builds((machine, values) -> MachineOptions.read(machine, values.get(options)))
                .standIn(
                        (machine, call) -> machine.states(State.named("Unread")).build());
        game.names(Machine.STATE_NAMES);
        game.spawnOption(
                Option.of("machines", MACHINE.list(), "State machines to start on it."),
                names -> Trait.rules(Machine.KIND, names));
        declareSteps(game);
        declareEvent(game);
        declareMembers(game.entities().through(Machines::of));
    }

    private static void declareSteps(Declarations game) {
        game.members(MachineOptions.STEP)
                .property("self", "The entity that runs the machine.", WorldTypes.ENTITY, StateStep::self)
                .property("other", "The event's source.", WorldTypes.ENTITY.nullable(), StateStep::other)
                .property(
                        "event",
                        "The tag of the event that caused the transition, if one did.",
                        WorldTypes.TAG.nullable(),
                        StateStep::event)
                .property("params", "The event's params.", WorldTypes.PARAMS, StateStep::params)
                .property(
                        "elapsed",
                        "The seconds spent in the state that this code belongs to.",
                        Types.SECONDS,
                        StateStep::elapsed);
        game.members(MachineOptions.UPDATE_STEP)
                .property(
                        "delta",
                        "The length of the frame, in the entity's own seconds.",
                        Types.SECONDS,
                        StateStep::delta);
    }

    private static void declareEvent(Declarations game) {
        ValueType<String> state =
                MachineOptions.STATE_NAME.referring((name, references) -> references.require(registry -> {
                    List<String> states = MachineOptions.stateNames(registry);
                    if (!states.contains(name)) {
                        throw Names.unknown("No machine has a state", name, states);
                    }
                }));
        game.event("state", StateEvent.class, "A machine moved from one innermost state to another.")
                .field("entity", WorldTypes.ENTITY, StateEvent::entity)
                .field("machine", MACHINE, StateEvent::machine)
                .field("from", state, StateEvent::from)
                .field("to", state, StateEvent::to);
    }

    private static void declareMembers(Members<Machines> entity) {
        entity.query(
                        "state",
                        "Returns the name of a machine's innermost active state.",
                        DOZING + "\ngoblin.state('Doze')")
                .param("machine", MACHINE)
                .returns(MachineOptions.STATE_NAME, Machines::state);
        entity.query(
                        "isIn",
                        "Tests whether a state of a machine is active, at any depth.",
                        DOZING + "\ngoblin.isIn('Doze', 'Awake')")
                .param("machine", MACHINE)
                .param("state", MachineOptions.STATE_NAME)
                .returns(Types.BOOLEAN, Machines::isIn);
        entity.action("addMachine", "Starts a state machine on the entity, in its initial states.", DOZING)
                .param("machine", MACHINE)
                .does(Machines::add);
        entity.action(
                        "removeMachine",
                        "Exits a machine's active states, and stops it.",
                        DOZING + "\ngoblin.removeMachine('Doze')")
                .param("machine", MACHINE)
                .does(Machines::remove);
        entity.outsideCalculations()
                .query(
                        "canSend",
                        "Says whether one of the entity's machines would take this event. It runs the guards, and changes nothing.",
                        """
                        tags('Event.Noise')
                        goblin.addMachine(machine('Doze', { states: { Asleep: { on: { 'Event.Noise': 'Awake' } }, Awake: {} } }))
                        goblin.canSend('Event.Noise')""")
                .param("event", WorldTypes.TAG_NAME)
                .param("options", SendOptions.TYPE)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (machines, event, sent) -> machines.canSend(event, sent.source(), sent.params()));
    }
}
