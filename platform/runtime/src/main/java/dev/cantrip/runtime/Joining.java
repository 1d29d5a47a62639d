package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Client;
import dev.cantrip.net.Connection;
import dev.cantrip.net.NetOptions;
import dev.cantrip.world.Game;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Waits for a server to let a client in. The client's own timeout ends a wait that is in vain. */
final class Joining {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

    private Joining() {}

    static Client await(Game game, Connection connection, String name, NetOptions options) {
        Client client = Client.of(game, connection, name, options, System.nanoTime());
        for (client.poll(System.nanoTime()); !client.isJoined(); client.poll(System.nanoTime())) {
            if (client.ended().isPresent()) {
                throw new CantripException("Cannot join. " + client.ended().get());
            }
            LockSupport.parkNanos(PAUSE);
        }
        return client;
    }
}
