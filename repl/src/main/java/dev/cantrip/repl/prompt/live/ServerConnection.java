package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.StoppedException;
import dev.cantrip.net.Client;
import dev.cantrip.repl.prompt.syntax.Statements;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Subscription;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The prompt's side of a server: it takes in what has arrived, narrates it, and keeps {@code me} the player's entity. */
public final class ServerConnection implements AutoCloseable {
    public static final long POLL_MILLIS = 10;

    private final Client client;
    private final Project project;
    private final Output output;
    private final Player player;
    private Optional<Entity> me;
    private Optional<String> away = Optional.empty();
    private boolean awaitsRules;
    private volatile boolean interrupted;

    /** The server has gone, or has sent this client away. It ends the prompt, so it is not a line's failure. */
    public static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Lost(String reason) {
            super(reason);
        }
    }

    ServerConnection(Client client, Project project, Output output) {
        this.client = client;
        this.project = project;
        this.output = output;
        checkConnected();
        player = client.player().orElseThrow();
        me = player.entity();
        bindMe();
    }

    /** What a client says to a command that would change the world or its rules. */
    public static String refusalOf(String command) {
        return command + " does not work on a client: the world and its rules are the server's.";
    }

    public Player player() {
        return player;
    }

    /** Tells whether anything was reported. */
    public boolean poll() {
        boolean reported;
        // No line of the user's dates these changes, so the log starts before them all, and each carries its time.
        output.restartLog(Double.NEGATIVE_INFINITY);
        // Under new rules the whole world goes and comes again, which is no news.
        Subscription silence = awaitsRules ? project.game().suspendObservers() : () -> {};
        try (silence) {
            client.poll(System.nanoTime());
        } finally {
            reported = output.finishLog();
        }
        checkConnected();
        reported |= reportAbsence();
        if (!player.entity().equals(me)) {
            me = player.entity();
            bindMe();
        }
        return reported;
    }

    /** Failed attempts to reconnect are not news, but what differs after a reload is. */
    private boolean reportAbsence() {
        Optional<String> before = away;
        away = client.away();
        if (away.isPresent() && !away.equals(before) && (before.isEmpty() || client.isConnected())) {
            awaitsRules = client.isConnected();
            output.warn(away.get() + (awaitsRules ? " Waiting for the rules to match." : " Reconnecting."));
            return true;
        }
        if (away.isEmpty() && before.isPresent()) {
            output.note(awaitsRules ? "Carrying on with the new rules." : "Back in the game.");
            awaitsRules = false;
            return true;
        }
        return false;
    }

    /** Lets real time pass, and tells whether anything was reported. */
    public boolean waitFor(double seconds) {
        if (seconds < 0) {
            throw new CantripException("A wait cannot be negative, but is " + Numbers.format(seconds) + ".");
        }
        long start = System.nanoTime();
        return pollUntil(() -> (System.nanoTime() - start) / 1e9 >= seconds);
    }

    /** Before leaving, so that what the last lines asked for is seen to be confirmed or rejected. */
    public void awaitAnswers() {
        if (client.pending() > 0) {
            pollUntil(() -> client.pending() == 0);
        }
    }

    /** From any thread: ends a wait. */
    public void interrupt() {
        interrupted = true;
    }

    @Override
    public void close() {
        client.close();
    }

    private boolean pollUntil(BooleanSupplier done) {
        interrupted = false;
        boolean reported = poll();
        while (!done.getAsBoolean()) {
            if (interrupted) {
                throw new StoppedException();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
            reported |= poll();
        }
        return reported;
    }

    private void checkConnected() {
        client.ended().ifPresent(reason -> {
            throw new Lost(reason);
        });
    }

    /** A variable and not a getter, since completion runs no getter. */
    private void bindMe() {
        project.session().eval("var me = world.player(" + Statements.quote(player.name()) + ").entity;");
    }
}
