package dev.cantrip.state;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.Receiver;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Supplier;

/** State machines, as a feature. Games use {@link Machine} and {@link Machines}. */
public final class MachinesFeature implements Feature {
    static final StateKey<Entity, Machines> MACHINES = StateKey.perEntity("machines", Machines.class, Machines::new);
    static final StateKey<World, MachineFrames> FRAMES =
            StateKey.perGame("machineFrames", MachineFrames.class, MachineFrames::new);

    @Override
    public void declare(Declarations game) {
        StateDeclaration<Entity, Machines> state = game.state(MACHINES)
                .stored(SavedMachines.CODEC, SavedMachines::of, MachineLoader::load)
                .outlivesEntity()
                .onTimeScaled(Machines::timeScaled)
                .onEnd(Machines::destroying)
                .onClear(Machines::clear)
                .cues(Machines::cues);
        game.state(FRAMES)
                .eachFrame(Frames.Stage.STATES, MachineFrames::isNeeded, MachineFrames::run)
                .onClear(MachineFrames::clear);
        game.onDemand(later -> ClientMachines.declare(later, state));
        game.onSend(new Transitions());
        game.onDemand(MachineApi::declare);
        game.onDemand(MachinePrompt::declare);
    }

    /** Machines hear an event first, and hold back one that comes in mid-transition. */
    private static final class Transitions implements Receiver {
        @Override
        public boolean isFirst() {
            return true;
        }

        @Override
        public Outcome around(SentEvent event, Supplier<Outcome> delivery) {
            return MACHINES.find(event.entity())
                    .map(machines -> machines.deliver(event, delivery))
                    .orElseGet(delivery);
        }

        @Override
        public boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
            return MACHINES.find(event.entity())
                    .filter(machines -> machines.receive(event, reasons, true))
                    .isPresent();
        }
    }
}
