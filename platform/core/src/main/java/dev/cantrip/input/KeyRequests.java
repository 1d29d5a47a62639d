package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.NetworkDeclarations;
import dev.cantrip.feature.net.Incoming;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import java.util.List;

/** The requests that carry a client's keys to the server, which alone evaluates actions, and what the server does with them. */
final class KeyRequests {
    /** The most that a client may move an axis by at once. */
    static final double FARTHEST_AXIS = 1e9;

    /** The most presses and releases of one key that may wait, since a frame takes only one. */
    private static final int MOST_WAITING = 1000;

    record Button(Key key, boolean down) {}

    record Axis(Key key, List<Double> value) {}

    record Flush() {}

    private static final Codec<Key> KEY = Codecs.TEXT.convert(Key::name, (name, reader) -> Key.of(name));

    static final Request<Button> BUTTON = Request.of(
                    "button",
                    Codecs.record(Button.class)
                            .field("key", KEY)
                            .field("down", Codecs.FLAG)
                            .checked((button, reader) -> check(button)))
            .atMessageRate();

    static final Request<Axis> AXIS = Request.of(
                    "axis",
                    Codecs.record(Axis.class)
                            .field("key", KEY)
                            .field("value", Codecs.NUMBER.list())
                            .checked((axis, reader) -> check(axis)))
            .atMessageRate();

    static final Request<Flush> FLUSH =
            Request.of("flush", Codecs.record(Flush.class)).atMessageRate();

    private KeyRequests() {}

    static void declare(Declarations game) {
        NetworkDeclarations network = game.network();
        network.request(BUTTON, KeyRequests::setButton);
        network.request(AXIS, KeyRequests::moveAxis);
        network.request(FLUSH, (flush, request) -> Input.of(request.player()).flush());
        network.whenAway(player -> Input.of(player).flush());
        network.staysWhile(player -> Input.of(player).keys.haveChanged());
    }

    private static void check(Button button) {
        if (button.key.dimensions() != 0) {
            throw new CantripException(Names.quote(button.key.name()) + " is not a button.");
        }
    }

    private static void check(Axis axis) {
        if (axis.key.dimensions() == 0
                || axis.value.size() != axis.key.dimensions()
                || axis.value.stream().anyMatch(each -> Math.abs(each) > FARTHEST_AXIS)) {
            throw new CantripException("It gives " + Names.quote(axis.key.name()) + " a value that no axis can have.");
        }
    }

    private static void setButton(Button button, Incoming request) {
        Input input = Input.of(request.player());
        Keys keys = input.keys;
        if (keys.waiting(button.key) >= MOST_WAITING) {
            request.disconnect("The client pressed keys faster than frames can take them.");
            return;
        }
        input.set(button.key, button.down);
        long turn = keys.taken(button.key) + keys.waiting(button.key);
        request.answerWhen(button.key.name(), () -> keys.taken(button.key) >= turn);
    }

    /** A stick or a trigger stops at 1, as a real one does. */
    private static void moveAxis(Axis axis, Incoming request) {
        double farthest = axis.key.relative ? Double.POSITIVE_INFINITY : 1;
        double[] value = axis.value.stream()
                .mapToDouble(each -> Math.max(-farthest, Math.min(farthest, each)))
                .toArray();
        Input.of(request.player()).axis(axis.key.name(), value);
    }
}
