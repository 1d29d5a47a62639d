package dev.cantrip.net;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.client.ClientWorld;
import dev.cantrip.net.client.OutgoingRequests;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a game's world a mirror of a server's. It is read through the ordinary API. Requests, such as its own
 * player's keys and its entity's activations, go to the server, and every other change is refused.
 *
 * <p>It lives on the game's thread, and does nothing unless it is called. Times are nanoseconds of any steady clock.
 */
public final class Client implements AutoCloseable {
    /**
     * The server's verdict on a request.
     *
     * @param ability what was attempted: an ability's name, or that of a feature's own request
     */
    public record Answer(String ability, Outcome outcome) {}

    /** Where it stands with the server, on the present connection. */
    private enum Handshake {
        /** Its hello has yet to be answered. */
        GREETING,
        /** The server has reloaded. It catches up at the next poll, so that its user can be told first. */
        OUTDATED,
        /** It says hello again as soon as its rules change. */
        DIFFERING,
        WELCOMED
    }

    private static final int LARGEST_FRAME = 512 << 20;

    /** The files, and room for their names. */
    private static final int LARGEST_RULES = RuleFiles.LARGEST + (1 << 20);

    private final World world;
    private final ServerConnection line;
    private final NetOptions options;
    private final ClientRules rules;
    private final ClientWorld mirror;
    private Handshake handshake = Handshake.GREETING;
    private Map<String, String> fingerprints;
    private Encoder parts = new Encoder();
    private String name;
    private String ticket = "";
    private long grace;
    private @Nullable Player player;
    private @Nullable String away;
    private long awaySince;
    private @Nullable String ended;
    private final FirstFailure failure = new FirstFailure();
    private boolean polling;
    private long now;

    private Client(Game game, Connection connection, String name, NetOptions options, ClientRules rules, long now) {
        this.world = game.world();
        this.name = name;
        this.options = options;
        this.rules = rules;
        this.now = now;
        fingerprints = options.fingerprints;
        line = new ServerConnection(connection, options, now);
        mirror = new ClientWorld(world, new Outlet());
    }

    /**
     * Empties the game's world, makes it a mirror for good, and says hello. Of the listeners in the game's sources,
     * only those for cues run from then on. A game whose client has ended can be given to a new one.
     *
     * @param connection if it is {@link Reconnectable}, the client comes back by itself after a drop
     * @param player the name to join under, or empty for the server to choose one
     */
    public static Client of(Game game, Connection connection, String player, NetOptions options, long now) {
        return of(game, connection, player, options, () -> options.fingerprints, now);
    }

    /** The same, for a game whose rules can change to follow the server's. */
    public static Client of(
            Game game, Connection connection, String player, NetOptions options, ClientRules rules, long now) {
        String name = player.isEmpty() ? "" : Names.check("a player", player);
        Client client = new Client(game, connection, name, options, Callbacks.given("The rules", rules), now);
        client.sayHello();
        if (client.ended != null) {
            throw new CantripException(client.ended);
        }
        return client;
    }

    /** Has the full state arrived? It stays readable after the connection has ended. */
    public boolean isJoined() {
        return player != null;
    }

    /** Its player in the mirror, once it has joined. It is the same one after a drop or a reload. */
    public Optional<Player> player() {
        return Optional.ofNullable(player);
    }

    /** Why it was refused or disconnected, or lost the server for good. */
    public Optional<String> ended() {
        return Optional.ofNullable(ended);
    }

    /** Why it is waiting to get back in, after a drop or a reload. Meanwhile its world stands still, and requests are refused. */
    public Optional<String> away() {
        return Optional.ofNullable(ended == null ? away : null);
    }

    /** False once it has ended, and from a drop until the server answers again. A reload leaves it true. */
    public boolean isConnected() {
        return line.isAnswered();
    }

    /** How many requests the server has yet to answer. */
    public int pending() {
        return mirror.pendingCount();
    }

    /** Hears of each request that was sent, once the state that came with its answer is in. */
    public Subscription onAnswer(Consumer<Answer> listener) {
        Callbacks.given("A listener", listener);
        BiConsumer<String, Outcome> heard = (subject, outcome) -> listener.accept(new Answer(subject, outcome));
        mirror.answerListeners().add(heard);
        return () -> mirror.answerListeners().remove(heard);
    }

    /**
     * Hears of each confirmed value that equals the predicted one, for which no {@link AttributeEvent} fires. Give the
     * same listener to {@link Game#on} for Unreal's {@code REPNOTIFY_Always}.
     */
    public Subscription onConfirmed(Consumer<AttributeEvent> listener) {
        mirror.confirmationListeners.add(Callbacks.given("A listener", listener));
        return () -> mirror.confirmationListeners.remove(listener);
    }

    /**
     * Applies the frames that have arrived, and runs listeners after each. It moves the mirror's clock, sends
     * keep-alives, notices a lost server and gets back to it, so call it every frame. A listener's failure that nothing
     * listens for is thrown at the end, and the client can go on. The poll that joins leaves its failure to the next.
     */
    public void poll(long time) {
        if (world.callStack().isBusy()) {
            throw new CantripException("A client cannot be polled inside a listener.");
        }
        now = time;
        boolean wasJoined = isJoined();
        polling = true;
        try {
            if (handshake == Handshake.OUTDATED && line.isOpen()) {
                catchUp();
                sayHello();
            }
            boolean more = true;
            while (more && line.isOpen()) {
                more = takeNext();
            }
            if (ended == null && away != null) {
                getBack();
            }
        } finally {
            polling = false;
        }
        if (ended == null && away == null && player != null) {
            mirror.tick(now);
        }
        line.keepAlive(now);
        if (wasJoined) {
            failure.throwIfAny();
        }
    }

    private boolean takeNext() {
        Runnable step;
        try {
            byte[] message = line.next(now);
            if (message == null) {
                return false;
            }
            step = read(message);
        } catch (Disconnection e) {
            step = () -> drop(e.reason());
        } catch (CantripException e) {
            step = () -> end("The server sent a message that this client cannot read. " + e.sentence());
        }
        step.run();
        return true;
    }

    /** Reads a whole message, and returns what it calls for, still to be done. */
    private Runnable read(byte[] message) {
        if (message.length > Connection.LONGEST_MESSAGE
                || parts.size() > (handshake == Handshake.WELCOMED ? LARGEST_FRAME : LARGEST_RULES)) {
            throw new CantripException(
                    "It is over the limit of 64 KB for a message, 512 MB for a frame or 64 MB for rules.");
        }
        Decoder in = new Decoder(message, null);
        Protocol.ToClient kind = in.choice(Protocol.ToClient.values());
        if (!isInTurn(kind)) {
            throw new CantripException("It is out of turn.");
        }
        return switch (kind) {
            case WELCOME -> readWelcome(in);
            case GOODBYE -> {
                String given = in.sentence();
                String reason = given.isBlank() ? "The server gave no reason." : given;
                yield in.hasMore() && in.flag() ? () -> drop(reason) : () -> end(reason);
            }
            case KEEP_ALIVE -> {
                long time = in.whole(Flicks.LONGEST);
                in.finish();
                yield () -> setTime(time);
            }
            case PART -> () -> parts.append(message, 1, message.length - 1);
            case FRAME -> {
                Runnable frame = mirror.read(joinParts(message), name, now);
                yield () -> {
                    frame.run();
                    player = world.players().named(name).orElseThrow();
                    away = null;
                    line.provedGood();
                    announce();
                };
            }
            case RELOADED, DIFFERENT -> {
                String reason = in.sentence();
                in.finish();
                yield kind == Protocol.ToClient.RELOADED ? () -> followReload(reason) : () -> differ(reason);
            }
            case FILES -> {
                RuleFiles files = RuleFiles.read(joinParts(message));
                yield () -> accept(files);
            }
        };
    }

    private boolean isInTurn(Protocol.ToClient kind) {
        boolean takesFiles = handshake == Handshake.GREETING && options.acceptRules;
        return switch (kind) {
            case GOODBYE -> true;
            case WELCOME -> handshake == Handshake.GREETING;
            case KEEP_ALIVE -> !ticket.isEmpty() || takesFiles;
            case PART -> handshake == Handshake.WELCOMED || takesFiles;
            case FRAME -> handshake == Handshake.WELCOMED;
            case RELOADED -> !ticket.isEmpty();
            case DIFFERENT -> !ticket.isEmpty() && handshake == Handshake.GREETING;
            case FILES -> takesFiles;
        };
    }

    private byte[] joinParts(byte[] last) {
        byte[] bytes = parts.append(last, 1, last.length - 1).toBytes();
        parts = new Encoder();
        return bytes;
    }

    private Runnable readWelcome(Decoder in) {
        String givenName = Names.check("a player", in.text());
        String givenTicket = Names.check("a ticket", in.text());
        long millis = in.id();
        in.finish();
        return () -> {
            name = givenName;
            ticket = givenTicket;
            grace = TimeUnit.MILLISECONDS.toNanos(millis);
            handshake = Handshake.WELCOMED;
        };
    }

    private void setTime(long time) {
        if (handshake == Handshake.WELCOMED) {
            mirror.setTime(time, now, false);
            announce();
        }
    }

    private void sayHello() {
        handshake = Handshake.GREETING;
        Encoder hello = new Hello(
                        name,
                        ticket,
                        line.canReconnect(),
                        options.acceptRules,
                        Hello.digests(fingerprints),
                        Hello.layout(mirror.schema()))
                .write(options.token);
        if (hello.size() > Connection.LONGEST_MESSAGE) {
            end("The token and the names of the scripts and plugins come to more than a message's 64 KB.");
        } else {
            line.send(hello, now);
        }
    }

    /** If a hello is already on its way, the server will check it against the new rules, so no other is needed. */
    private void followReload(String reason) {
        awaySince = now;
        pause(reason);
        handshake = handshake == Handshake.GREETING ? handshake : Handshake.OUTDATED;
    }

    private void differ(String reason) {
        handshake = Handshake.DIFFERING;
        pause(reason);
    }

    private void accept(RuleFiles files) {
        try {
            mirror.allowingNewRules(player, () -> {
                rules.accept(files);
                fingerprints = rules.catchUp();
            });
            sayHello();
        } catch (CantripException e) {
            end("The server's rules do not load here. " + e.mistakes().get(0).getMessage());
        }
    }

    /** Tells whether a hello would now say anything new. */
    private boolean catchUp() {
        Map<String, String> before = fingerprints;
        var schema = mirror.schema();
        attempt(() -> mirror.allowingNewRules(player, () -> fingerprints = rules.catchUp()));
        return !schema.equals(mirror.schema()) || !before.equals(fingerprints);
    }

    private void getBack() {
        if (line.isOpen()) {
            if (handshake == Handshake.DIFFERING && catchUp()) {
                sayHello();
            }
        } else if (now - awaySince > grace) {
            end(away + " The grace period of " + Protocol.seconds(grace) + " is over.");
        } else if (line.reconnect(now)) {
            sayHello();
        }
    }

    private void drop(String reason) {
        if (player == null || grace == 0 || !line.canReconnect()) {
            end(reason);
            return;
        }
        line.close(now);
        parts = new Encoder();
        pause(reason);
    }

    private void pause(String reason) {
        awaySince = away == null ? now : awaySince;
        away = reason;
        abandon(reason);
    }

    /** Says goodbye. The mirror keeps the server's last state, without what was pending. */
    @Override
    public void close() {
        end("The client left.");
    }

    private void end(String reason) {
        if (ended == null) {
            line.send(Protocol.message(Protocol.ToServer.GOODBYE), now);
            ended = reason;
            line.close(now);
            abandon(reason);
        }
    }

    private void abandon(String reason) {
        if (pending() > 0) {
            mirror.abandon(reason);
            announce();
        }
    }

    private void announce() {
        attempt(mirror::announce);
    }

    private void attempt(Runnable step) {
        failure.attempt(step);
        if (!polling) {
            failure.throwIfAny();
        }
    }

    private final class Outlet implements OutgoingRequests.Outlet {
        @Override
        public Optional<Player> player() {
            return Client.this.player();
        }

        @Override
        public Optional<String> ended() {
            return Client.this.ended().or(Client.this::away);
        }

        @Override
        public void send(Encoder message) {
            if (away == null) {
                line.send(message, now);
            }
        }

        @Override
        public void announce() {
            Client.this.announce();
        }
    }
}
