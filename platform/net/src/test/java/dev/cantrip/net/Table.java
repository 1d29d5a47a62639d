package dev.cantrip.net;

import dev.cantrip.ability.Abilities;
import dev.cantrip.input.Input;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A server and its clients on one clock. Each player that joins is given a fighter of its own name. */
final class Table {
    static final long FRAME = 20_000_000;

    /** A client, its game, and all that it has heard. */
    final class Visitor {
        final List<String> ran = new ArrayList<>();
        final Game game = Rules.game(ran::add);
        final World world = game.world();
        final Wire up = Wire.pair(() -> now);
        final Wire down = up.peer;
        final List<Event> events = new ArrayList<>();
        final List<Client.Answer> answers = new ArrayList<>();
        final String name;
        final Client client;

        Visitor(String name, NetOptions options, Consumer<Game> setUp) {
            this.name = name;
            setUp.accept(game);
            client = Client.of(game, up, name, options, now);
            game.observe(Event.class, events::add);
            client.onAnswer(answers::add);
            server.accept(down, now);
        }

        Entity me() {
            return client.player().orElseThrow().entity().orElseThrow();
        }

        Entity entity(String entity) {
            return world.entity(entity).orElseThrow();
        }

        Input input() {
            return Input.of(client.player().orElseThrow());
        }

        Outcome activate(String ability) {
            return Abilities.of(me()).activate(ability);
        }

        void lag(int frames) {
            up.delay = () -> frames * FRAME;
            down.delay = up.delay;
        }

        <E extends Event> List<E> heard(Class<E> type) {
            return events.stream().filter(type::isInstance).map(type::cast).toList();
        }

        List<String> cues() {
            return heard(CueEvent.class).stream()
                    .map(cue -> cue.tag() + " " + cue.change())
                    .toList();
        }

        /** Each value that an attribute has moved to. */
        List<Double> values(String attribute) {
            return heard(AttributeEvent.class).stream()
                    .filter(event -> event.attribute().equals(attribute))
                    .map(AttributeEvent::to)
                    .toList();
        }
    }

    final Game game = Rules.game(code -> {});
    final World world = game.world();
    final Server server;
    final List<Visitor> visitors = new ArrayList<>();
    final List<Server.Departure> departures = new ArrayList<>();
    long now;

    Table() {
        this(NetOptions.defaults());
    }

    Table(NetOptions options) {
        world.frames().setRate(50);
        server = Server.of(game, options);
        server.onDeparture(departures::add);
        game.on(PlayerEvent.class, event -> {
            Player player = event.player();
            if (event.change() == PlayerEvent.Change.JOINED) {
                player.possess(world.entity(player.name()).orElseGet(() -> Rules.fighter(world, player.name())));
                Input.of(player).contexts().push("Field");
            }
        });
    }

    Visitor connect(String name, NetOptions options, Consumer<Game> setUp) {
        Visitor visitor = new Visitor(name, options, setUp);
        visitors.add(visitor);
        return visitor;
    }

    Visitor join(String name) {
        return join(name, NetOptions.defaults());
    }

    Visitor join(String name, NetOptions options) {
        Visitor visitor = connect(name, options, unchanged -> {});
        step(1);
        visitor.events.clear();
        return visitor;
    }

    /** A connection with no client behind it. */
    Wire bare() {
        Wire wire = Wire.pair(() -> now);
        server.accept(wire.peer, now);
        return wire;
    }

    Entity entity(String name) {
        return world.entity(name).orElseThrow();
    }

    Player player(String name) {
        return world.players().named(name).orElseThrow();
    }

    void step(int frames) {
        for (int i = 0; i < frames; i++) {
            serve();
            poll();
        }
    }

    void serve() {
        now += FRAME;
        server.receive(now);
        world.frames().run(1);
        server.publish(now);
    }

    void poll() {
        visitors.forEach(visitor -> visitor.client.poll(now));
    }

    List<String> reasons() {
        return departures.stream().map(Server.Departure::reason).toList();
    }
}
