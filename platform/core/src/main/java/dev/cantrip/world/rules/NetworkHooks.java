package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.NetworkDeclarations;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Player;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What features declare through {@link NetworkDeclarations}, as the network reads it back. */
public final class NetworkHooks {
    /** A request, with the code that carries it out. */
    public record Handled<T>(Request<T> request, Request.Handler<T> handler, Origin origin) {}

    /** An event that goes to the owner of the entity that it is about. */
    public record OwnerEvent<E extends Event>(Class<E> type, Codec<E> codec, Function<E, Entity> about) {}

    /** Says whether a player whose client has said goodbye has requests that no frame has seen. */
    public record Unfinished(Predicate<Player> test) {}

    /** Takes out of a codec's values what would give a kept tag away. */
    public record Concealed<T>(Codec<T> codec, BiFunction<T, Recipient, @Nullable T> how) {}

    /** Hears that a player's client is away for now. */
    public record Away(Consumer<Player> code, Origin origin) {
        public void tell(Player player) {
            try {
                if (player.exists()) {
                    code.accept(player);
                }
            } catch (RuntimeException e) {
                throw e instanceof CantripException known ? known : CantripException.failure("whenAway", origin, e);
            }
        }
    }

    private NetworkHooks() {}
}
