package dev.cantrip.net.server;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.net.Incoming;
import dev.cantrip.feature.net.Predictor;
import dev.cantrip.feature.net.Request;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.net.wire.Untrusted;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Reads one client's requests, holds it to their limits, has features carry them out, and keeps the answers. */
public final class ClientRequests {
    private static final int MOST_PUT_OFF = 1000;

    /** The verdict on a request, and which of the frame's cues it can have caused. */
    record Answer(long request, Outcome outcome, int firstCue, int cues) {}

    /** What a client has predicted that a request will lead to, on the entity of that id. */
    private record Expected(long entity, String subject) {}

    private final Player player;

    /** Gives the living entity that this client knows by an id. */
    private final LongFunction<@Nullable Entity> entities;

    private final Replication replication;
    private final Schema schema;
    private final ChangeLog log;

    /** For each kind of request, how many more the client may send, and when that was worked out. */
    private final double[] allowance;

    private final long[] countedAt;
    private final List<Answer> answers = new ArrayList<>();
    private final List<Handling> putOff = new ArrayList<>();
    private @Nullable String misconduct;

    ClientRequests(Player player, LongFunction<@Nullable Entity> entities, Replication replication, ChangeLog log) {
        this.entities = entities;
        this.player = player;
        this.replication = replication;
        this.log = log;
        schema = replication.schema();
        allowance = new double[schema.requests.size()];
        countedAt = new long[allowance.length];
        Arrays.fill(allowance, Double.POSITIVE_INFINITY);
    }

    /** Why the client must be disconnected, once a request has shown that. */
    public Optional<String> misconduct() {
        return Optional.ofNullable(misconduct);
    }

    /** Has a feature yet to see the last of its requests? */
    public boolean isUnfinished() {
        return schema.unfinished.stream().anyMatch(each -> each.test().test(player));
    }

    /** Reads a whole message that is a request, and returns what it asks for, still to be done. */
    public Runnable read(byte[] message, long now) {
        Handling handling = new Handling();
        Decoder in = new Decoder(message, handling);
        Protocol.ToServer kind = in.choice(Protocol.ToServer.values());
        handling.number = kind == Protocol.ToServer.TELL ? -1 : in.id();
        handling.expected = kind == Protocol.ToServer.EXPECT ? new Expected(in.id(), in.sentence()) : null;
        int index = in.integer(schema.requests.size() - 1);
        Schema.SentRequest request = schema.requests.get(index);
        Object value = Untrusted.read(player.world(), reader -> request.wire().readPresent(in, reader));
        in.finish();
        return () -> handling.run(request.declared(), value, spend(index, now));
    }

    /** Up to a second's requests of one kind can be saved up. */
    private boolean spend(int index, long now) {
        int rate = schema.requests.get(index).declared().request().perSecond();
        double earned = rate * Math.max(0, (double) (now - countedAt[index]) / Protocol.SECOND);
        allowance[index] = Math.min(rate, allowance[index] + earned);
        countedAt[index] = now;
        boolean allowed = allowance[index] >= 1;
        allowance[index] -= allowed ? 1 : 0;
        return allowed;
    }

    /** Those that are due in this frame, which are then forgotten. */
    List<Answer> takeAnswers() {
        if (!putOff.isEmpty()) {
            putOff.removeIf(Handling::answerIfDone);
        }
        List<Answer> due = answers.isEmpty() ? List.of() : List.copyOf(answers);
        answers.clear();
        return due;
    }

    private static Outcome refusal(Reason.Kind kind, String sentence) {
        return Outcome.refused(List.of(new Reason(kind, sentence)));
    }

    /** One request, from its reading to its answer. */
    private final class Handling implements Incoming, Decoder.Entities {
        /** Negative if the client wants no answer. */
        long number;

        @Nullable
        Expected expected;

        private boolean namesDestroyed;
        private int firstEvent;
        private String what = "";
        private @Nullable Outcome outcome;
        private @Nullable BooleanSupplier done;

        @SuppressWarnings("unchecked") // The value was read by the request's own codec.
        <T> void run(NetworkHooks.Handled<T> declared, Object value, boolean allowed) {
            Request<T> request = declared.request();
            int firstCue = log.cues.size();
            firstEvent = log.events.size();
            what = request.name();
            try {
                if (!allowed) {
                    outcome = refusal(
                            Reason.Kind.AUTHORITY,
                            "A client may send the " + request + " only " + request.perSecond() + " times a second.");
                } else if (namesDestroyed && !request.takesDestroyed()) {
                    outcome = refusal(Reason.Kind.ERROR, "The " + request + " names an entity that was destroyed.");
                } else {
                    declared.handler().handle((T) value, this);
                }
            } catch (RuntimeException e) {
                // The failure's own words could give a hidden value away.
                outcome = outcome != null
                        ? outcome
                        : refusal(Reason.Kind.ERROR, "The " + request + " failed on the server.");
                throw e instanceof CantripException known
                        ? known
                        : CantripException.failure(request.toString(), declared.origin(), e);
            } finally {
                finish(firstCue);
            }
        }

        private void finish(int firstCue) {
            if (number >= 0 && done == null) {
                addAnswer(firstCue, firstEvent);
            } else if (number >= 0) {
                putOff.add(this);
            }
            if (putOff.size() > MOST_PUT_OFF) {
                disconnect("The client sent requests faster than frames can take them.");
            }
        }

        /** A test that fails is reported, and counts as done. */
        boolean answerIfDone() {
            try {
                if (!Objects.requireNonNull(done).getAsBoolean()) {
                    return false;
                }
            } catch (RuntimeException e) {
                replication.failures.accept(CantripException.failure("answerWhen", Origin.UNKNOWN, e));
            }
            addAnswer(0, 0);
            return true;
        }

        private void addAnswer(int firstCue, int fromEvent) {
            Outcome verdict = Objects.requireNonNullElse(outcome, Outcome.OK);
            if (verdict.ok() && expected != null) {
                verdict = verdictOn(expected, fromEvent);
            }
            answers.add(new Answer(number, verdict, firstCue, verdict.ok() ? log.cues.size() - firstCue : 0));
        }

        private Outcome verdictOn(Expected attempt, int fromEvent) {
            Entity entity = entities.apply(attempt.entity);
            List<Event> events = entity != null && player.entity().equals(Optional.of(entity))
                    ? log.eventsAbout(entity, fromEvent)
                    : List.of();
            return schema.predictors.stream()
                    .flatMap(predictor -> ask(predictor, attempt.subject, events).stream())
                    .findFirst()
                    .orElseGet(() -> refusal(
                            Reason.Kind.UNHANDLED,
                            "On the server, " + what + " did not lead to " + attempt.subject + "."));
        }

        /** One that fails is reported, and has no verdict. */
        private Optional<Outcome> ask(Predictor predictor, String subject, List<Event> events) {
            try {
                return predictor.verdict(subject, events);
            } catch (RuntimeException e) {
                replication.failures.accept(CantripException.failure("A predictor's verdict", Origin.UNKNOWN, e));
                return Optional.empty();
            }
        }

        @Override
        public Player player() {
            return player;
        }

        @Override
        public void answer(Outcome verdict) {
            outcome = verdict;
        }

        @Override
        public void answerWhen(String words, BooleanSupplier test) {
            what = words;
            done = Callbacks.given("A test", test);
        }

        @Override
        public List<Event> raised() {
            return log.eventsAbout(player.entity().orElse(null), firstEvent);
        }

        @Override
        public void disconnect(String reason) {
            misconduct = misconduct != null ? misconduct : reason;
        }

        @Override
        public Entity withId(long id) {
            Entity entity = entities.apply(id);
            return entity != null ? entity : gone("destroyed");
        }

        @Override
        public Entity gone(String name) {
            namesDestroyed = true;
            return Untrusted.absentEntity(player.world(), name, 0);
        }
    }
}
