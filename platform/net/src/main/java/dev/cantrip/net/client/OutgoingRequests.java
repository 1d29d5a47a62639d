package dev.cantrip.net.client;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.net.Attempt;
import dev.cantrip.feature.net.Prediction;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.parts.ClientSide;
import dev.cantrip.world.parts.StateSlot;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What features use on a client: it sends their requests, has them predict, and says which state is known. */
public final class OutgoingRequests implements ServerLink, ClientSide {
    /** The connection, as far as requests need it. */
    public interface Outlet {
        Optional<Player> player();

        /** Why nothing can be sent, for now or for good. */
        Optional<String> ended();

        /** Throws if the message is too large, and drops it if the connection has ended. */
        void send(Encoder message);

        /** Lets listeners hear what is queued. */
        void announce();
    }

    private final ClientWorld client;
    private final Mirror mirror;
    private final Outlet outlet;

    OutgoingRequests(ClientWorld client, Outlet outlet) {
        this.client = client;
        this.outlet = outlet;
        mirror = client.mirror;
    }

    @Override
    public ServerLink link() {
        return this;
    }

    @Override
    public boolean isSent(StateSlot<?, ?> slot, Object owner) {
        SentState<?> state = client.schema.stateOf(slot);
        boolean own = owner.equals(client.told.own) || owner.equals(player().orElse(null));
        boolean allEffects = client.told.effectsVisibleToAll;
        return state != null && (state.isIn(false, allEffects) || (own && state.isIn(true, allEffects)));
    }

    @Override
    public void beforeNewRules() {
        client.beforeNewRules();
    }

    @Override
    public void emit(Event event) {
        mirror.emit(event);
    }

    @Override
    public Optional<Player> player() {
        return outlet.player();
    }

    @Override
    public Optional<String> ended() {
        return outlet.ended();
    }

    @Override
    public <T> void send(Request<T> request, T value, List<SentEvent> expected) {
        Encoder body = body(request, value);
        Entity own = client.told.own;
        Optional<Attempt> attempt = expected.stream()
                .filter(event -> event.entity().equals(own) && ended().isEmpty())
                .flatMap(event -> client.schema.predictors.stream().flatMap(each -> each.predict(event).stream()))
                .findFirst();
        if (own == null || attempt.isEmpty()) {
            outlet.send(Protocol.message(Protocol.ToServer.TELL).append(body));
        } else {
            Encoder head = Protocol.message(Protocol.ToServer.EXPECT)
                    .whole(client.pending.nextNumber())
                    .whole(own.age())
                    .text(attempt.get().subject());
            begin(head.append(body), attempt.get());
        }
    }

    @Override
    public <T> void ask(Request<T> request, T value, Consumer<Outcome> answered) {
        Callbacks.given("A listener", answered);
        attempt(request, value, new Attempt() {
            @Override
            public String subject() {
                return request.name();
            }

            @Override
            public void predict(Prediction prediction) {}

            @Override
            public void answered(Outcome outcome, List<Event> events) {
                mirror.later(() -> answered.accept(outcome));
            }
        });
    }

    @Override
    public <T> void attempt(Request<T> request, T value, Attempt attempt) {
        Encoder body = body(request, value);
        begin(
                Protocol.message(Protocol.ToServer.ASK)
                        .whole(client.pending.nextNumber())
                        .append(body),
                attempt);
    }

    private <T> Encoder body(Request<T> request, T value) {
        mirror.world.callStack().checkMayRequest();
        List<String> names = client.schema.requests.stream()
                .map(each -> each.declared().request().name())
                .toList();
        int index = names.indexOf(request.name());
        if (index < 0) {
            throw new CantripException("No feature declares the " + request + "." + Names.hint(request.name(), names));
        }
        Encoder out = new Encoder(entity -> {
            mirror.world.checkOwn(entity);
            return entity.exists() ? entity.age() : 0;
        });
        try {
            client.schema.requests.get(index).wire().write(value, out.whole(index));
        } catch (CantripException e) {
            throw e.within("The " + request);
        }
        return out;
    }

    private void begin(Encoder message, Attempt attempt) {
        outlet.send(message);
        Entity own = client.told.own;
        PredictedChanges predicted = new PredictedChanges();
        if (own != null && ended().isEmpty()) {
            mirror.run("Predicting " + attempt.subject(), true, () -> predicted.workOut(attempt, own, client::scratch));
        }
        client.pending.add(
                new PendingAttempts.Sent(attempt, own, mirror.world.scheduler().now(), predicted));
        client.showOwn(false);
        mirror.finishShowing();
        predicted.cues.forEach(mirror::tell);
        mirror.run("Predicting " + attempt.subject(), false, attempt::shown);
        ended().ifPresent(client::abandon);
        outlet.announce();
    }

    @Override
    public List<Attempt> pending() {
        return client.pending.all().stream().map(PendingAttempts.Sent::attempt).toList();
    }

    @Override
    public long roundTrip() {
        return client.pending.roundTrip();
    }
}
