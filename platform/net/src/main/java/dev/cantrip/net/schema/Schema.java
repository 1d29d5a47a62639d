package dev.cantrip.net.schema;

import dev.cantrip.feature.net.Predictor;
import dev.cantrip.feature.net.Reasons;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.net.Relevance;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.net.wire.WireCodec;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.parts.StateSlot;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a game's features send and take. States, requests and events travel as their places in these lists, whose
 * order does not depend on the order in which the features were loaded.
 */
public final class Schema {
    /** A declared request, with its form on the wire. */
    public record SentRequest(NetworkHooks.Handled<?> declared, WireCodec wire) {}

    /** A declared event, with its form on the wire. */
    public record SentEventType(NetworkHooks.OwnerEvent<?> declared, WireCodec wire, Concealer concealer) {}

    /** The places of an entity's tags and links among its states. */
    public static final int TAGS = 0;

    public static final int LINKS = 1;

    public final SentStates<Entity> entities;
    public final SentStates<Player> players;
    public final SentStates<World> world;
    public final List<SentRequest> requests;
    public final List<SentEventType> events;
    public final List<Predictor> predictors;
    public final List<NetworkHooks.Unfinished> unfinished;
    public final List<NetworkHooks.Away> whenAway;
    public final List<Relevance> relevance;

    /** Is any tag kept to its owner? The states that can give one away then travel twice. */
    public final boolean hasOwnersTags;

    public final WireCodec reasons = WireCodec.of(Reasons.CODEC, true);

    private final Registry registry;
    private final Set<Tag> keptTags;
    private final List<NetworkHooks.Concealed<?>> concealed = new ArrayList<>(List.of(TagsAndLinks.KEPT_TAGS));
    private final IdentityHashMap<StateSlot<?, ?>, SentState<?>> bySlot = new IdentityHashMap<>();

    public Schema(World of) {
        registry = of.registry();
        FeatureSet features = registry.features();
        // Asking for these first also has the features declare what they put off, such as how a state is shown.
        requests = features.all(NetworkHooks.Handled.class).stream()
                .<NetworkHooks.Handled<?>>map(each -> each)
                .sorted(Comparator.comparing(each -> each.request().name()))
                .map(each ->
                        new SentRequest(each, WireCodec.ofRequest(each.request().codec())))
                .toList();
        features.all(NetworkHooks.Concealed.class).forEach(concealed::add);
        relevance = registry.all(Relevance.KIND);
        keptTags = registry.tags().kept();
        hasOwnersTags = keptTags.stream().anyMatch(new Recipient(registry, true)::isSent);
        events = features.all(NetworkHooks.OwnerEvent.class).stream()
                .<NetworkHooks.OwnerEvent<?>>map(each -> each)
                .sorted(Comparator.comparing(each -> each.type().getName()))
                .map(each -> new SentEventType(each, WireCodec.of(each.codec(), true), concealerOf(each.codec())))
                .toList();
        predictors = features.all(Predictor.class);
        unfinished = features.all(NetworkHooks.Unfinished.class);
        whenAway = features.all(NetworkHooks.Away.class);
        Parts parts = of.parts();
        entities = states(List.of(TagsAndLinks.tags(), TagsAndLinks.links()), parts.ofEntities());
        players = states(List.of(), parts.ofPlayers());
        world = states(
                List.of(),
                Stream.concat(parts.ofGame().stream(), parts.ofWorld().stream()).toList());
    }

    private <O> SentStates<O> states(List<StateAccess<O>> basic, List<StateSlot<O, ?>> slots) {
        List<StateAccess<O>> all = new ArrayList<>(basic);
        slots.forEach(slot -> DeclaredState.of(slot).ifPresent(all::add));
        SentStates<O> states = new SentStates<>(all, this);
        for (SentState<O> state : states.all) {
            if (state.access instanceof DeclaredState<O, ?, ?> declared) {
                bySlot.put(declared.slot, state);
            }
        }
        return states;
    }

    Concealer concealerOf(Codec<?> codec) {
        return new Concealer(registry, codec, concealed);
    }

    /** Java can define a rule or declare a tag without making a new registry. */
    @SuppressWarnings("ReferenceEquality") // The table makes a new set whenever what is kept changes.
    public boolean isOf(Registry rules) {
        return registry.equals(rules)
                && keptTags == rules.tags().kept()
                && relevance.size() == rules.names(Relevance.KIND).size();
    }

    /** Null if none of it is sent. */
    public @Nullable SentState<?> stateOf(StateSlot<?, ?> slot) {
        return bySlot.get(slot);
    }

    /** Text that two sides have in common only if they read each other's bytes. */
    public String layout() {
        return Stream.of(
                        Stream.of(entities, players, world).map(SentStates::layout),
                        requests.stream().map(each -> each.declared.request().name() + each.wire.layout()),
                        events.stream().map(each -> each.declared.type().getName() + each.wire.layout()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }
}
