package dev.cantrip.net;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A client at a {@link Table} that connects again whenever its link ends. */
final class Traveller {
    final Game game = Rules.game(code -> {});
    final List<Event> events = new ArrayList<>();
    final Client client;

    /** Its end of the latest link. */
    Wire wire;

    boolean reachable = true;

    private final Table table;

    Traveller(Table table, String name, NetOptions options, Function<Game, ClientRules> rules) {
        this.table = table;
        client = Client.of(game, new Link(), name, options, rules.apply(game), table.now);
        game.observe(Event.class, events::add);
    }

    /** Both sides see the link end, and what was on its way is lost. */
    void drop() {
        wire.discard();
        wire.peer.discard();
    }

    void step(int frames) {
        for (int i = 0; i < frames; i++) {
            table.step(1);
            client.poll(table.now);
        }
    }

    Player player() {
        return client.player().orElseThrow();
    }

    Entity me() {
        return player().entity().orElseThrow();
    }

    <E extends Event> List<E> heard(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private final class Link implements Reconnectable {
        private final Wire own = reachable ? table.bare() : Wire.pair(() -> table.now);

        Link() {
            wire = own;
            own.peer.closed = !reachable;
        }

        @Override
        public Reconnectable reconnect() {
            return new Link();
        }

        @Override
        public void send(byte[] message) {
            own.send(message);
        }

        @Override
        public byte[] receive() {
            return own.receive();
        }

        @Override
        public long backlog() {
            return own.backlog();
        }

        @Override
        public Optional<String> ended() {
            return own.ended();
        }

        @Override
        public void close() {
            own.close();
        }
    }
}
