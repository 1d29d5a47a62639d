package dev.cantrip.state;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What clients are sent of an entity's machines, and how they show it: the active states, and since when. */
final class ClientMachines {
    private ClientMachines() {}

    static void declare(Declarations game, StateDeclaration<Entity, Machines> state) {
        Codec<SavedMachines> codec = SavedMachines.CODEC.checked(ClientMachines::check);
        state.sent(codec, ClientMachines::describe, ClientMachines::show);
        game.network().conceal(codec, ClientMachines::conceal);
    }

    /** A state that grants a kept tag is left out, with those inside it. */
    private static SavedMachines conceal(SavedMachines told, Recipient recipient) {
        List<SavedMachines.Running> all = new ArrayList<>();
        for (SavedMachines.Running running : told.running()) {
            Machine machine = recipient.rules().get(Machine.KIND, running.machine());
            List<SavedMachines.Active> states = running.states().stream()
                    .takeWhile(active -> isSent(machine.state(active.state()), recipient))
                    .toList();
            if (!states.isEmpty()) {
                all.add(SavedMachines.Running.forClient(running.machine(), states));
            }
        }
        return new SavedMachines(all, Map.of());
    }

    private static boolean isSent(State state, Recipient recipient) {
        return recipient.isSentAll(state.grants)
                && state.effects.stream()
                        .allMatch(effect -> recipient.isSentAll(
                                recipient.rules().get(Effect.KIND, effect).grants()));
    }

    /** Leaves out what is not sent, since a machine with {@code update} is described in every frame. */
    private static SavedMachines describe(Machines machines) {
        List<SavedMachines.Running> all = new ArrayList<>();
        for (RunningMachine running : machines.running) {
            List<SavedMachines.Active> states = new ArrayList<>();
            for (ActiveState active : running.path.subList(1, running.path.size())) {
                states.add(new SavedMachines.Active(
                        active.state.name(),
                        active.enteredAt,
                        null,
                        List.of(),
                        Map.of(),
                        List.of(),
                        List.of(),
                        List.of()));
            }
            if (!states.isEmpty()) {
                all.add(SavedMachines.Running.forClient(running.machine.name(), states));
            }
        }
        return new SavedMachines(all, Map.of());
    }

    private static void check(SavedMachines told, StateReader reader) {
        for (SavedMachines.Running running : told.running()) {
            Machine machine = reader.world().registry().get(Machine.KIND, running.machine());
            State parent = machine.root();
            for (SavedMachines.Active active : running.states()) {
                State state = machine.state(active.state());
                parent = parent.equals(state.parent) ? state : machine.root();
            }
            if (parent.depth == 0 || parent.depth != running.states().size()) {
                throw new CantripException("The states of " + machine + " in it are not each inside the last.");
            }
        }
    }

    private static void show(Machines machines, SavedMachines told) {
        Entity entity = machines.entity;
        List<RunningMachine> before = List.copyOf(machines.running);
        machines.running.clear();
        if (!entity.exists()) {
            before.forEach(was -> machines.remains.put(was.machine.name(), was.innermost));
        }
        for (SavedMachines.Running each : told.running()) {
            Machine machine = entity.world().registry().get(Machine.KIND, each.machine());
            RunningMachine running = new RunningMachine(machines, machine, 0);
            for (SavedMachines.Active active : each.states()) {
                running.path.add(
                        new ActiveState(running, machine.state(active.state()), active.enteredAt(), Cause.NONE));
                running.innermost = active.state();
            }
            machines.running.add(running);
            before.stream()
                    .filter(was -> was.machine.equals(machine))
                    .filter(was -> !was.innermost.equals(running.innermost) || enteredAt(was) != enteredAt(running))
                    .forEach(was -> entity.world()
                            .emit(new StateEvent(entity, machine.name(), was.innermost, running.innermost)));
        }
    }

    private static long enteredAt(RunningMachine running) {
        return running.path.get(running.path.size() - 1).enteredAt;
    }
}
