package dev.cantrip.feature;

import dev.cantrip.error.Callbacks;
import dev.cantrip.feature.net.Predictor;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Player;
import dev.cantrip.world.parts.StoredForm;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes what a feature adds to a server and its clients, besides the fields of its state that name an audience. */
public final class NetworkDeclarations {
    private final Declared declared;

    NetworkDeclarations(Declared declared) {
        this.declared = declared;
    }

    /** Lets clients send a request. Nothing else that a client says reaches a feature. */
    public <T> void request(Request<T> request, Request.Handler<T> handler) {
        StoredForm.checkSendable(request.codec(), "The " + request);
        declared.add(
                NetworkHooks.Handled.class,
                "the " + request,
                new NetworkHooks.Handled<>(
                        request, Callbacks.given("A request's handler", handler), declared.origin()));
    }

    /** Sends each event of a type to the client that possesses the entity it is about, whose listeners then hear it. */
    public <E extends Event> void eventToOwner(Class<E> type, Codec<E> codec, Function<E, Entity> about) {
        StoredForm.checkSendable(codec, "The event " + type.getSimpleName());
        declared.add(
                NetworkHooks.OwnerEvent.class,
                "that " + type.getName() + " is sent",
                new NetworkHooks.OwnerEvent<>(type, codec, about));
    }

    /**
     * Takes out of a state or an event what would give a kept tag away, before it is sent. For an event, null sends nothing.
     *
     * @param codec the very one that the state or the event is sent with
     */
    public <T> void conceal(Codec<T> codec, BiFunction<T, Recipient, @Nullable T> how) {
        declared.add(
                NetworkHooks.Concealed.class,
                "",
                new NetworkHooks.Concealed<>(codec, Callbacks.given("The code", how)));
    }

    /** Predicts what the feature does with the events that clients' requests cause. */
    public void predictor(Predictor predictor) {
        declared.add(Predictor.class, "", predictor);
    }

    /** Runs when a client drops or must catch up with a reload, while its player stays. What it held down should be let go. */
    public void whenAway(Consumer<Player> code) {
        declared.add(
                NetworkHooks.Away.class,
                "",
                new NetworkHooks.Away(Callbacks.given("The code", code), declared.origin()));
    }

    /** Keeps the player of a client that has said goodbye while the test holds, so that frames see its last requests. */
    public void staysWhile(Predicate<Player> unfinished) {
        declared.add(NetworkHooks.Unfinished.class, "", new NetworkHooks.Unfinished(unfinished));
    }
}
