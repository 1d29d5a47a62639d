package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A player's input across a connection. Keys go to the server, which alone evaluates actions. Contexts and remaps come
 * back, so that the client can list its bindings and tell what a plain key press will send.
 */
@Internal
public final class RemoteInput {
    /** Takes a mirror's keys in the place of its frames. */
    public interface Keyboard {
        /** With the events that a press is sure to send to the player's entity, unless its contexts change first. */
        void button(Key key, boolean down, List<Tag> sends);

        void axis(Key key, double[] value);

        void flush();
    }

    /** A player's contexts, in the order they came, and remaps. */
    public record Shown(List<Contexts.Entry> contexts, Map<String, Optional<Key>> remaps) {}

    private final Input input;
    private final Keyboard keyboard;

    private RemoteInput(Input input, Keyboard keyboard) {
        this.input = input;
        this.keyboard = keyboard;
    }

    public static void route(Player player, Keyboard keyboard) {
        Input input = Input.of(player);
        input.remote = new RemoteInput(input, keyboard);
    }

    /** On a server: how many presses and releases of a button wait for a frame. */
    public static long waiting(Player player, Key button) {
        return Input.of(player).keys.waiting(button);
    }

    /** On a server: moves an axis for a client. A stick or a trigger stops at 1, as a real one does. */
    public static void move(Player player, Key axis, double[] value) {
        double farthest = axis.relative ? Double.POSITIVE_INFINITY : 1;
        Input.of(player)
                .axis(
                        axis.name(),
                        Arrays.stream(value)
                                .map(each -> Math.max(-farthest, Math.min(farthest, each)))
                                .toArray());
    }

    /** On a server: has a key changed that no frame has seen? */
    public static boolean hasUnreadKeys(Player player) {
        return Input.of(player).keys.haveChanged();
    }

    public static void write(Player player, Encoder out) {
        Input input = Input.of(player);
        out.list(
                input.contexts().entries,
                entry -> out.text(entry.name())
                        .number(entry.priority())
                        .whole(entry.sinceFlicks())
                        .flag(entry.stacked()));
        input.remaps.forEach(
                (mapping, key) -> out.text(mapping).text(key.map(Key::name).orElse("")));
    }

    public static Shown read(Decoder in, Registry registry) {
        List<Contexts.Entry> contexts = in.list(() -> new Contexts.Entry(
                registry.get(InputContext.KIND, in.text()).name(),
                (int) in.number(),
                in.whole(Flicks.LONGEST),
                in.flag()));
        Map<String, Optional<Key>> remaps = new HashMap<>();
        while (in.hasMore()) {
            remaps.put(
                    in.text(),
                    Optional.of(in.text()).filter(key -> !key.isEmpty()).map(Key::of));
        }
        return new Shown(contexts, remaps);
    }

    public static void show(Player player, Shown shown) {
        Input input = Input.of(player);
        input.contexts().entries.clear();
        input.contexts().entries.addAll(shown.contexts);
        input.remaps.clear();
        input.remaps.putAll(shown.remaps);
    }

    void button(Key key, boolean down) {
        input.world.calls().checkMayRequest();
        if (down == input.keys.value(key).isZero()) {
            List<Tag> sends = down ? sentBy(key) : List.of();
            input.keys.set(key, down);
            input.keys.sample();
            keyboard.button(key, down, sends);
        }
    }

    void axis(Key key, double[] value) {
        input.world.calls().checkMayRequest();
        keyboard.axis(key, value);
    }

    void flush() {
        input.world.calls().checkMayRequest();
        input.keys.clear();
        keyboard.flush();
    }

    /** Holds, taps, chords and the rest depend on the server's frames, so they are left to it. */
    private List<Tag> sentBy(Key key) {
        List<Binding> live = input.bindings().stream().filter(Binding::isLive).toList();
        if (live.stream()
                .anyMatch(binding -> binding.shares(key) && !binding.chords().isEmpty())) {
            return List.of();
        }
        return live.stream()
                .filter(binding -> key.equals(binding.key()) && binding.action().type() == InputAction.Type.BOOLEAN)
                .filter(binding -> isPlain(binding.mapping().pipeline) && isPlain(binding.action().pipeline))
                .map(Binding::action)
                .filter(action -> live.stream()
                        .noneMatch(other -> other.action().equals(action)
                                && !input.keys.value(other.key()).isZero()))
                .distinct()
                .flatMap(action -> Stream.ofNullable(action.send))
                .toList();
    }

    private static boolean isPlain(Pipeline pipeline) {
        return pipeline.modifiers().isEmpty()
                && pipeline.triggers().stream()
                        .allMatch(trigger -> trigger instanceof BuiltInTrigger builtIn && builtIn.firesOnPress());
    }
}
