package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.input.pipeline.BuiltInTrigger;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** On a client: sends its own player's keys to the server, with the events that a press is sure to cause there. */
final class ClientKeys {
    /** What a triggered boolean action gives the event that it sends. */
    private static final Params PRESSED = ActionEvents.paramsOf(new Vec3(1, 0, 0));

    private final Input input;
    private final ServerLink link;

    private ClientKeys(Input input, ServerLink link) {
        this.input = input;
        this.link = link;
    }

    /** Empty unless the world is a client's, and the input is that of the client's own player. */
    static Optional<ClientKeys> of(Input input) {
        return ServerLink.of(input.player).map(link -> new ClientKeys(input, link));
    }

    /** A client runs no frames, so it takes each press and release at once. A repeated one is not sent. */
    void set(Key button, boolean down) {
        input.world.calls().checkMayRequest();
        if (down == input.keys.value(button).isZero()) {
            List<SentEvent> expected = down ? expectedEvents(button) : List.of();
            input.keys.set(button, down);
            input.keys.sample();
            link.send(KeyRequests.BUTTON, new KeyRequests.Button(button, down), expected);
        }
    }

    void move(Key axis, double[] value) {
        input.world.calls().checkMayRequest();
        if (Arrays.stream(value).anyMatch(each -> Math.abs(each) > KeyRequests.FARTHEST_AXIS)) {
            throw new CantripException(
                    "A client cannot move an axis past " + Numbers.format(KeyRequests.FARTHEST_AXIS) + ".");
        }
        link.send(
                KeyRequests.AXIS,
                new KeyRequests.Axis(axis, Arrays.stream(value).boxed().toList()));
    }

    void flush() {
        input.world.calls().checkMayRequest();
        input.keys.clear();
        link.send(KeyRequests.FLUSH, new KeyRequests.Flush());
    }

    private List<SentEvent> expectedEvents(Key button) {
        Entity entity = input.player.entity().orElse(null);
        if (entity == null) {
            return List.of();
        }
        return sentBy(button)
                .map(tag -> new SentEvent(entity, input.world.registry().tags().get(tag), null, PRESSED))
                .toList();
    }

    /** Holds, taps, chords and the rest depend on the server's frames, so they are left to it. */
    private Stream<Tag> sentBy(Key button) {
        List<Binding> live = input.bindings().stream().filter(Binding::isLive).toList();
        if (live.stream()
                .anyMatch(binding -> binding.shares(button) && !binding.chords().isEmpty())) {
            return Stream.empty();
        }
        return live.stream()
                .filter(binding ->
                        button.equals(binding.key()) && binding.action().type() == InputAction.Type.BOOLEAN)
                .filter(binding -> firesOnPress(binding.mapping().pipeline) && firesOnPress(binding.action().pipeline))
                .map(Binding::action)
                .filter(action -> live.stream()
                        .noneMatch(other -> other.action().equals(action)
                                && !input.keys.value(other.key()).isZero()))
                .distinct()
                .flatMap(action -> Stream.ofNullable(action.send));
    }

    private static boolean firesOnPress(Pipeline pipeline) {
        return pipeline.modifiers().isEmpty()
                && pipeline.triggers().stream()
                        .allMatch(trigger -> trigger instanceof BuiltInTrigger builtIn && builtIn.firesOnPress());
    }
}
