package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.tag.Tag;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.DeliveryQueue;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Sender;
import dev.cantrip.world.Vec3;
import java.util.Map;

/**
 * Tells listeners what a player's actions did, and sends their events. A listener may flush or remove the player, so each
 * step goes from what listeners last heard to what is true now, and an event raised while another is being delivered
 * waits its turn.
 */
final class ActionEvents {
    private final Player player;
    private final DeliveryQueue<InputEvent> events;

    ActionEvents(Player player) {
        this.player = player;
        this.events = new DeliveryQueue<>(player.world()::emit);
    }

    void announce(LiveAction action) {
        TriggerState was = action.told;
        if (action.state == TriggerState.NONE) {
            action.told = TriggerState.NONE;
            if (was != TriggerState.NONE) {
                emit(action, was == TriggerState.TRIGGERED ? InputEvent.Phase.COMPLETED : InputEvent.Phase.CANCELED);
            }
            return;
        }
        if (was == TriggerState.NONE || action.state == TriggerState.ONGOING) {
            action.told = TriggerState.ONGOING;
            emit(action, was == TriggerState.NONE ? InputEvent.Phase.STARTED : InputEvent.Phase.ONGOING);
        }
        if (action.state == TriggerState.TRIGGERED) {
            player.world().game().profiler().reached(action.action);
            action.told = TriggerState.TRIGGERED;
            Vec3 value = action.shown();
            emit(action, InputEvent.Phase.TRIGGERED);
            if (action.action.send != null
                    && (was != TriggerState.TRIGGERED || action.action.type() != InputAction.Type.BOOLEAN)) {
                send(action.action.send, value, senderOf(action.action));
            }
        }
    }

    private Sender senderOf(InputAction action) {
        if (!player.isClient()) {
            return Sender.AUTHORITY;
        }
        return action.type() == InputAction.Type.BOOLEAN ? Sender.CLIENT_BUTTON : Sender.CLIENT_AXIS;
    }

    static Params paramsOf(Vec3 value) {
        return Params.of(Map.of("x", value.x(), "y", value.y(), "z", value.z()));
    }

    private void send(Tag event, Vec3 value, Sender sender) {
        Trace trace = player.world().trace();
        if (player.entity().isPresent()) {
            player.entity().get().send(event.name(), null, paramsOf(value), sender);
        } else if (trace.isRecording()) {
            trace.add(Step.Kind.OUTCOME, event.name(), "", "not sent: " + player + " possesses no entity");
        }
    }

    void emit(LiveAction action, InputEvent.Phase phase) {
        emit(new InputEvent(
                player,
                action.action.name(),
                action.action.type(),
                action.shown(),
                Flicks.seconds(action.elapsed),
                phase));
    }

    void emit(InputEvent event) {
        events.add(event);
        events.deliver();
    }
}
