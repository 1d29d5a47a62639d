package dev.cantrip.feature.net;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;

/**
 * Something that a client may ask of the server. It is a constant, which a feature declares with
 * {@code game.network().request}, and which a client sends through its {@link ServerLink}.
 *
 * <p>A client is not trusted. One whose message does not fit the codec, or fails a {@link Codec#checked check}, is
 * disconnected before the handler runs. Whether that player may do such a thing is for the handler to decide.
 *
 * @param perSecond how many of these one client may send in a second. The rest are refused
 * @param takesDestroyed whether the handler is given a request that names a destroyed entity, which is otherwise refused
 */
public record Request<T>(String name, Codec<T> codec, int perSecond, boolean takesDestroyed) {
    private static final int USUAL_RATE = 20;

    /** Carries a request out on the server, between two frames. */
    public interface Handler<T> {
        void handle(T value, Incoming request);
    }

    public Request {
        Names.check("a request", name);
        Numbers.atLeastOne("The rate of a request", perSecond);
    }

    /** A request of which each client may send 20 a second. */
    public static <T> Request<T> of(String name, Codec<T> codec) {
        return new Request<>(name, codec, USUAL_RATE, false);
    }

    /** A copy with another limit. The server's limit on all of a client's messages holds as well. */
    public Request<T> limitedTo(int timesPerSecond) {
        return new Request<>(name, codec, timesPerSecond, takesDestroyed);
    }

    /** A copy that only the server's limit on all of a client's messages holds back. */
    public Request<T> atMessageRate() {
        return limitedTo(Integer.MAX_VALUE);
    }

    /** A copy whose handler must itself ask whether each entity {@linkplain Entity#exists exists}. */
    public Request<T> takingDestroyed() {
        return new Request<>(name, codec, perSecond, true);
    }

    @Override
    public String toString() {
        return "request " + Names.quote(name);
    }
}
