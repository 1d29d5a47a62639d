package dev.cantrip.net;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.net.Incoming;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A feature that the network has never heard of, with state for an entity, a player and the world, and a request. */
final class Tavern implements Feature {
    /** Whom an entity bears a grudge, and how much. It has no network code at all. */
    static final class Grudges {
        Map<Entity, Double> table = new LinkedHashMap<>();
    }

    /** Holds one record as it was loaded. */
    static final class Box<T> {
        T value;

        Box(T value) {
            this.value = value;
        }
    }

    record Drink(String name, String spikedWith, String brewer) {}

    /** Its first values are not those that an absent field has. */
    record Tab(int debt, String title, String secret, List<Drink> drinks) {
        static final Tab FIRST = new Tab(10, "stranger", "none", List.of());
    }

    record Weather(double rain, long seed) {}

    record Order(Entity waiter, int mugs) {}

    record Served(Entity guest, int mugs) implements Event {}

    static final StateKey<Entity, Grudges> GRUDGES =
            StateKey.perEntity("grudges", Grudges.class, entity -> new Grudges());
    static final StateKey<Entity, Box<Tab>> TAB = StateKey.perEntity("tab", boxes(), entity -> new Box<>(Tab.FIRST));
    static final StateKey<Player, Box<Tab>> ACCOUNT =
            StateKey.perPlayer("account", boxes(), player -> new Box<>(Tab.FIRST));
    static final StateKey<World, Box<Weather>> WEATHER =
            StateKey.perWorld("weather", boxes(), world -> new Box<>(new Weather(0, 0)));
    static final StateKey<World, Box<Double>> CELLAR = StateKey.perGame("cellar", boxes(), world -> new Box<>(0.0));

    static final Request<Order> ORDER = Request.of(
            "order", Codecs.record(Order.class).field("waiter", Codecs.ENTITY).field("mugs", Codecs.integer(1, 9)));

    private static final Codec<Drink> DRINK = Codecs.record(Drink.class)
            .field("name", Codecs.TEXT)
            .field("spikedWith", Codecs.TEXT)
            .sentTo(Replicate.OWNER)
            .field("brewer", Codecs.TEXT)
            .sentTo(Replicate.NONE);

    private static final Codec<Tab> TAB_CODEC = Codecs.record(Tab.class)
            .optional("debt", Codecs.integer(-99, 99))
            .sentTo(Replicate.OWNER)
            .field("title", Codecs.TEXT)
            .sentTo(Replicate.ALL)
            .field("secret", Codecs.TEXT)
            .optional("drinks", DRINK.list())
            .sentTo(Replicate.ALL);

    /** How often the server has asked an entity's grudges for their value. */
    int saves;

    @SuppressWarnings("unchecked") // A class literal cannot carry type arguments.
    private static <T> Class<Box<T>> boxes() {
        return (Class<Box<T>>) (Class<?>) Box.class;
    }

    @Override
    public void declare(Declarations game) {
        game.state(GRUDGES)
                .stored(
                        Codecs.map("entity", Codecs.ENTITY, "amount", Codecs.NUMBER),
                        grudges -> {
                            saves++;
                            return grudges.table;
                        },
                        (grudges, table) -> grudges.table = table)
                .sentTo(Replicate.OWNER);
        game.state(TAB)
                .stored(TAB_CODEC, box -> box.value, (box, tab) -> box.value = tab)
                .predicted();
        game.state(ACCOUNT).stored(TAB_CODEC, box -> box.value, (box, tab) -> box.value = tab);
        Codec<Weather> weather = Codecs.record(Weather.class)
                .field("rain", Codecs.NUMBER)
                .sentTo(Replicate.ALL)
                .field("seed", Codecs.whole(0, 999));
        game.state(WEATHER).stored(weather, box -> box.value, (box, value) -> box.value = value);
        game.state(CELLAR).stored(Codecs.NUMBER, box -> box.value, (box, value) -> box.value = value);
        game.network().request(ORDER, Tavern::serve);
        game.network()
                .eventToOwner(
                        Served.class,
                        Codecs.record(Served.class)
                                .field("guest", Codecs.ENTITY)
                                .field("mugs", Codecs.integer(1, 9)),
                        Served::guest);
    }

    private static void serve(Order order, Incoming request) {
        if (order.mugs == 9) {
            throw new IllegalStateException("the key is under the mat");
        }
        if (order.mugs == 8) {
            request.answer(Outcome.refused(List.of(Reason.of("sober", "That is too many."))));
            return;
        }
        Entity guest = request.player().entity().orElseThrow();
        guest.world().emit(new Served(guest, order.mugs));
    }

    static void grudge(Entity bearer, Entity against, double amount) {
        GRUDGES.change(bearer, () -> GRUDGES.of(bearer).table.put(against, amount));
    }

    static <O, T> void set(StateKey<O, Box<T>> key, O owner, T value) {
        key.change(owner, () -> key.of(owner).value = value);
    }

    /** An entity's grudges as text, with a cross for the destroyed. */
    static String grudges(Entity entity) {
        return GRUDGES.ofKnown(entity).table.entrySet().stream()
                .map(each -> each.getKey() + (each.getKey().exists() ? " " : "† ") + each.getValue())
                .collect(Collectors.joining(", "));
    }

    Source source() {
        return Source.named("tavern").add(this);
    }
}
