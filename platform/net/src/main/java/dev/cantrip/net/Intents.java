package dev.cantrip.net;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.AbilityFacet;
import dev.cantrip.ability.Prediction;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.input.Key;
import dev.cantrip.input.RemoteInput;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Mirror;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a mirror's activations and keys into messages, and predicts what it can of them. */
final class Intents implements AbilityFacet.Requests, RemoteInput.Keyboard {
    private final Client client;
    private final Replicas replicas;
    private final Mirror mirror;

    Intents(Client client, Replicas replicas) {
        this.client = client;
        this.replicas = replicas;
        this.mirror = replicas.mirror;
    }

    @Override
    public Outcome request(Entity entity, Ability ability, @Nullable Entity target, Params params, boolean send) {
        mirror.world().callStack().checkMayRequest();
        Optional<Reason> forbidden = client.ended()
                .map(why -> new Reason(Reason.Kind.AUTHORITY, "There is no server to ask. " + why))
                .or(() -> Protocol.forbids(
                        client.player().orElseThrow(), replicas.isOwn(entity) ? entity : null, ability, params))
                .or(() -> target == null || target.exists()
                        ? Optional.empty()
                        : Optional.of(Protocol.lostTarget(ability)));
        if (forbidden.isPresent()) {
            return refuse(entity, ability, List.of(forbidden.get()), send);
        }
        Prediction prediction = new Prediction(mirror, entity, ability, target, params);
        // What is not predicted is not judged here either: the mirror is behind the server.
        boolean refused = send
                ? ability.net() == Ability.Net.PREDICTED
                        && prediction.isHopeless(
                                replicas.pending.roundTrip(), replicas.pending.hasOtherThan(ability.name()))
                : !prediction.obstacles().isEmpty();
        if (refused) {
            return refuse(entity, ability, prediction.obstacles(), send);
        }
        if (send) {
            client.send(Protocol.message(Protocol.ToServer.ACTIVATE)
                    .whole(replicas.pending.nextNumber())
                    .whole(entity.age())
                    .text(ability.name())
                    .whole(target == null ? 0 : target.age())
                    .params(params));
            begin(entity, ability, prediction.isWorthShowing() ? prediction : null);
        }
        return Outcome.OK;
    }

    private Outcome refuse(Entity entity, Ability ability, List<Reason> reasons, boolean aloud) {
        if (aloud) {
            mirror.tell(new AbilityEvent(entity, ability.name(), AbilityEvent.Change.REFUSED, reasons));
            client.announce();
        }
        return Outcome.refused(reasons);
    }

    private void begin(Entity entity, Ability ability, @Nullable Prediction prediction) {
        if (prediction != null) {
            replicas.workOut(prediction);
        }
        replicas.pending.add(new Pending.Request(
                entity, ability.name(), mirror.world().scheduler().now(), prediction));
        if (prediction != null) {
            replicas.showOwn();
            prediction.cues().forEach(mirror::tell);
            mirror.tell(new AbilityEvent(entity, ability.name(), AbilityEvent.Change.ACTIVATED, List.of()));
            client.announce();
        }
    }

    @Override
    public void button(Key key, boolean down, List<Tag> sends) {
        Encoder message =
                Protocol.message(Protocol.ToServer.BUTTON).text(key.name()).flag(down);
        Entity entity =
                client.player().flatMap(Player::entity).filter(replicas::isOwn).orElse(null);
        if (entity != null && client.ended().isEmpty()) {
            Params params = Params.of(Map.of("x", 1, "y", 0, "z", 0));
            for (Tag event : sends) {
                for (Ability ability : Prediction.triggeredBy(
                        new SentEvent(entity, mirror.world().registry().tags().get(event), null, params))) {
                    Prediction prediction = new Prediction(mirror, entity, ability, null, params);
                    if (prediction.isWorthShowing()) {
                        client.send(message.whole(replicas.pending.nextNumber())
                                .whole(entity.age())
                                .text(ability.name()));
                        begin(entity, ability, prediction);
                        return;
                    }
                }
            }
        }
        client.send(message);
    }

    @Override
    public void axis(Key key, double[] value) {
        Encoder message = Protocol.message(Protocol.ToServer.AXIS).text(key.name());
        for (double each : value) {
            if (Math.abs(each) > Protocol.FARTHEST_AXIS) {
                throw new CantripException(
                        "A client cannot move an axis past " + Numbers.format(Protocol.FARTHEST_AXIS) + ".");
            }
            message.number(each);
        }
        client.send(message);
    }

    @Override
    public void flush() {
        client.send(Protocol.message(Protocol.ToServer.FLUSH));
    }
}
