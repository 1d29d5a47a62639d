package dev.cantrip.ability;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.net.Attempt;
import dev.cantrip.feature.net.Incoming;
import dev.cantrip.feature.net.Predictor;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a client's activations to the server, and answers them there. */
final class ActivationRequests implements Predictor {
    private record Activation(
            Entity entity, Ability ability, @Nullable Entity target, Params params) {}

    private static final Request<Activation> ACTIVATE = Request.of(
                    "activate",
                    Codecs.record(Activation.class)
                            .field("entity", Codecs.ENTITY)
                            .field(
                                    "ability",
                                    Codecs.TEXT.<Ability>convert(
                                            Ability::name,
                                            (name, reader) ->
                                                    reader.world().registry().get(Ability.KIND, name)))
                            .optional("target", Codecs.ENTITY)
                            .optional("params", Codecs.PARAMS))
            .atMessageRate()
            .takingDestroyed();

    private ActivationRequests() {}

    static void declare(Declarations game) {
        game.network().request(ACTIVATE, ActivationRequests::handle);
        game.network().predictor(new ActivationRequests());
    }

    /** On a client: takes the place of an activation. With {@code send} false, it only asks. */
    static Outcome request(ServerLink server, Run run, @Nullable Entity target, boolean send) {
        World world = run.self().world();
        world.calls().checkMayRequest();
        var activation = new Activation(run.self(), run.ability, target, run.params());
        Optional<Reason> forbidden = server.ended()
                .map(why -> new Reason(Reason.Kind.AUTHORITY, "There is no server to ask. " + why))
                .or(() -> forbids(server.player().orElseThrow(), activation));
        if (forbidden.isPresent()) {
            return refuse(run, List.of(forbidden.get()), send);
        }
        var attempt = new PredictedActivation(run);
        // What is not predicted is not judged here either: the client is behind the server.
        boolean refused = send
                ? run.ability.net == Ability.Net.PREDICTED && attempt.isHopeless(server)
                : !attempt.obstacles().isEmpty();
        if (refused) {
            return refuse(run, attempt.obstacles(), send);
        }
        if (send) {
            server.attempt(ACTIVATE, activation, attempt);
        }
        return Outcome.OK;
    }

    private static Outcome refuse(Run run, List<Reason> reasons, boolean aloud) {
        if (aloud) {
            run.self().world().emit(new AbilityEvent(run.self(), run.ability(), AbilityEvent.Change.REFUSED, reasons));
        }
        return Outcome.refused(reasons);
    }

    /** Why that player's client may not request it, if it may not. Both sides ask. */
    private static Optional<Reason> forbids(Player player, Activation asked) {
        if (!player.entity().equals(Optional.of(asked.entity))) {
            return Optional.of(new Reason(
                    Reason.Kind.AUTHORITY,
                    player + " has the authority to activate abilities only for the entity that it possesses."));
        }
        return ClientAccess.refusal(asked.ability, asked.params, player.world().registry())
                .or(() -> asked.target == null || asked.target.exists()
                        ? Optional.empty()
                        : Optional.of(new Reason(
                                Reason.Kind.ERROR, "The target of " + asked.ability.name() + " was destroyed.")));
    }

    private static void handle(Activation asked, Incoming request) {
        Optional<Reason> forbidden = forbids(request.player(), asked);
        if (forbidden.isPresent()) {
            request.answer(Outcome.refused(List.of(forbidden.get())));
            return;
        }
        String name = asked.ability.name();
        try {
            request.answer(forOwner(
                    asked.entity, name, Abilities.of(asked.entity).activate(name, asked.target, asked.params)));
        } catch (CantripException e) {
            // A rule's failure is thrown once the call has done its work, which may have been to activate it.
            outcomeAmong(request.raised(), name).ifPresent(request::answer);
            throw e;
        }
    }

    private static Outcome forOwner(Entity entity, String ability, Outcome outcome) {
        return outcome.ok()
                ? outcome
                : Outcome.refused(ClientAccess.forOwner(entity, ability, outcome.reasons(), true));
    }

    /** Granted if any attempt at the ability was, else refused as the first was. Empty if there was none. */
    private static Optional<Outcome> outcomeAmong(List<Event> events, String ability) {
        Optional<Outcome> outcome = Optional.empty();
        for (Event each : events) {
            if (each instanceof AbilityEvent event && event.ability().equals(ability)) {
                if (event.change() == AbilityEvent.Change.ACTIVATED) {
                    return Optional.of(Outcome.OK);
                }
                if (event.change() == AbilityEvent.Change.REFUSED && outcome.isEmpty()) {
                    outcome = Optional.of(forOwner(event.entity(), ability, Outcome.refused(event.reasons())));
                }
            }
        }
        return outcome;
    }

    @Override
    public Optional<Attempt> predict(SentEvent event) {
        Abilities abilities = Abilities.of(event.entity());
        return abilities.triggeredBy(event).stream()
                .map(ability -> new PredictedActivation(abilities.prepare(ability.name(), null, event.params())))
                .filter(PredictedActivation::isWorthShowing)
                .findFirst()
                .map(Attempt.class::cast);
    }

    @Override
    public Optional<Outcome> verdict(String ability, List<Event> events) {
        return outcomeAmong(events, ability);
    }
}
