package dev.cantrip.script;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputEvent;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.state.Machine;
import dev.cantrip.state.StateEvent;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code on}: each type of event with its fields, and how a filter compares each. */
final class Listening {
    private final Realm realm;
    private final Map<String, Type<?>> types = new LinkedHashMap<>();

    /** Reads a filter's value for one field, and gives the test of that field. It may add checks of the names it read. */
    private interface Comparison<V> {
        Predicate<V> against(Arg wanted, List<Consumer<Registry>> checks);
    }

    private static final class Type<E extends Event> {
        final Class<E> type;
        final Map<String, Shape.Property<E>> fields = new LinkedHashMap<>();
        final Map<String, Comparison<E>> filters = new LinkedHashMap<>();

        Type(Class<E> type) {
            this.type = type;
        }

        <V> Type<E> field(String name, Function<E, V> getter, Comparison<V> comparison) {
            return field(name, getter, comparison, value -> value);
        }

        <V> Type<E> field(String name, Function<E, V> getter, Comparison<V> comparison, Function<V, Object> shown) {
            filters.put(name, (wanted, checks) -> {
                Predicate<V> test = comparison.against(wanted, checks);
                return event -> test.test(getter.apply(event));
            });
            fields.put(name, event -> shown.apply(getter.apply(event)));
            return this;
        }
    }

    Listening(Realm realm, Shapes shapes) {
        this.realm = realm;
        Comparison<Double> number = (wanted, checks) -> {
            double value = wanted.number();
            return actual -> actual == value;
        };
        Comparison<Entity> entity = equalTo(Literals::entity);
        type("attribute", AttributeEvent.class)
                .field("entity", AttributeEvent::entity, entity)
                .field("attribute", AttributeEvent::attribute, Listening::attribute)
                .field("from", AttributeEvent::from, number)
                .field("to", AttributeEvent::to, number);
        type("tag", TagEvent.class)
                .field("entity", TagEvent::entity, entity)
                .field("tag", TagEvent::tag, tag(Tag::equals))
                .field("present", TagEvent::present, equalTo(Arg::bool));
        type("effect", EffectEvent.class)
                .field("entity", EffectEvent::entity, entity)
                .field("effect", EffectEvent::effect, rule(Effect.KIND))
                .field("source", EffectEvent::source, entity)
                .field("stacks", EffectEvent::stacks, equalTo(Arg::integer))
                .field("reasons", EffectEvent::reasons, equalTo(Listening::reasons))
                .field("change", EffectEvent::change, equalTo(change -> change.choice(EffectEvent.Change.class)));
        type("cue", CueEvent.class)
                .field("entity", CueEvent::entity, entity)
                .field("tag", CueEvent::tag, tag(Tag::satisfies))
                .field("change", CueEvent::change, equalTo(change -> change.choice(CueEvent.Change.class)));
        type("ability", AbilityEvent.class)
                .field("entity", AbilityEvent::entity, entity)
                .field("ability", AbilityEvent::ability, rule(Ability.KIND))
                .field("change", AbilityEvent::change, equalTo(change -> change.choice(AbilityEvent.Change.class)));
        type("event", SentEvent.class)
                .field("entity", SentEvent::entity, entity)
                .field("tag", SentEvent::tag, tag(Tag::satisfies))
                .field(
                        "source",
                        event -> Optional.ofNullable(event.source()),
                        equalTo(source -> Optional.ofNullable(Literals.entityOrNull(source))))
                .field("params", SentEvent::params, Listening::params, shapes::of);
        type("state", StateEvent.class)
                .field("entity", StateEvent::entity, entity)
                .field("machine", StateEvent::machine, rule(Machine.KIND))
                .field("from", StateEvent::from, Listening::state)
                .field("to", StateEvent::to, Listening::state);
        Comparison<Player> player = equalTo(wanted -> wanted.to(Player.class, "a player"));
        type("input", InputEvent.class)
                .field("player", InputEvent::player, player)
                .field("action", InputEvent::action, rule(InputAction.KIND))
                .field("value", event -> PlayerShapes.valueOf(event.type(), event.value()), Listening::inputValue)
                .field("elapsed", InputEvent::elapsed, number)
                .field("phase", InputEvent::phase, equalTo(phase -> phase.choice(InputEvent.Phase.class)));
        type("player", PlayerEvent.class)
                .field("player", PlayerEvent::player, player)
                .field("change", PlayerEvent::change, equalTo(change -> change.choice(PlayerEvent.Change.class)));
        type("contents", ContentsEvent.class)
                .field("entity", ContentsEvent::entity, entity)
                .field("item", ContentsEvent::item, entity)
                .field("change", ContentsEvent::change, equalTo(change -> change.choice(ContentsEvent.Change.class)));
        type("error", ErrorEvent.class).field("message", ErrorEvent::message, equalTo(Arg::string));
    }

    void on(Call call, Origin origin) {
        Type<?> type = Objects.requireNonNull(types.get(call.arg(0, "type").oneOf(types.keySet())));
        boolean filtered = call.values().size() > 2;
        Arg filter = call.arg(filtered ? 1 : 2, "filter");
        listen(type, filter, realm.callback(call.arg(filtered ? 2 : 1, "listener")), origin);
    }

    private <E extends Event> void listen(Type<E> type, Arg filter, Callback listener, Origin origin) {
        Options wanted = filter.options(type.filters.keySet().toArray(String[]::new));
        List<Consumer<Registry>> checks = new ArrayList<>();
        List<Predicate<E>> tests = new ArrayList<>();
        // A field that is there but undefined is compared or refused: skipping it would hear every event.
        wanted.given()
                .forEach((name, value) ->
                        tests.add(Objects.requireNonNull(type.filters.get(name)).against(value, checks)));
        Predicate<E> matches = tests.stream().reduce(event -> true, Predicate::and);
        Consumer<E> hear = event -> {
            if (matches.test(event)) {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                type.fields.forEach((name, getter) -> fields.put(name, getter.get(event)));
                listener.run(fields);
            }
        };
        realm.stage().listen(type.type, origin, hear, registry -> {
            try {
                checks.forEach(check -> check.accept(registry));
            } catch (CantripException unknown) {
                throw unknown.at(origin);
            }
        });
    }

    private <E extends Event> Type<E> type(String name, Class<E> type) {
        var added = new Type<>(type);
        types.put(name, added);
        return added;
    }

    private static <V> Comparison<V> equalTo(Function<Arg, V> reader) {
        return (wanted, checks) -> reader.apply(wanted)::equals;
    }

    private Comparison<Tag> tag(BiPredicate<Tag, Tag> matches) {
        return (wanted, checks) -> {
            Tag tag = Tag.of(wanted.string());
            checks.add(registry -> registry.tags().get(tag));
            return actual -> matches.test(actual, realm.game().registry().tags().resolve(tag));
        };
    }

    private Comparison<String> rule(Kind<?> kind) {
        return (wanted, checks) -> {
            String name = realm.nameOf(wanted, kind);
            checks.add(registry -> registry.get(kind, name));
            return name::equals;
        };
    }

    private static List<Reason> reasons(Arg wanted) {
        wanted.require(wanted.isArray(), "an array");
        return wanted.items().stream()
                .map(reason -> reason.options("kind", "message"))
                .map(reason -> new Reason(
                        reason.get("kind").choice(Reason.Kind.class),
                        reason.get("message").string()))
                .toList();
    }

    private static Predicate<Params> params(Arg wanted, List<Consumer<Registry>> checks) {
        wanted.require(wanted.isObject(), "an object");
        Params params = Literals.params(wanted);
        return actual -> actual.names().equals(params.names())
                && params.names().stream().allMatch(name -> actual.get(name) == params.get(name));
    }

    private static Predicate<Object> inputValue(Arg wanted, List<Consumer<Registry>> checks) {
        if (wanted.isBoolean()) {
            return Boolean.valueOf(wanted.bool())::equals;
        }
        wanted.require(wanted.isNumber() || wanted.isArray(), "true, false, a number or an array of numbers");
        double[] axes = Literals.numbers(wanted);
        return actual -> {
            List<?> parts = actual instanceof Vec3 vector
                    ? vector.toList()
                    : actual instanceof List<?> list ? list : List.of(actual);
            return parts.size() == axes.length
                    && IntStream.range(0, axes.length)
                            .allMatch(i -> parts.get(i) instanceof Double part && part == axes[i]);
        };
    }

    private static Predicate<String> state(Arg wanted, List<Consumer<Registry>> checks) {
        String name = wanted.string();
        checks.add(registry -> {
            List<String> states = Narrowing.stateNames(registry);
            if (!states.contains(name)) {
                throw new CantripException(
                        "No machine has a state " + Names.quote(name) + "." + Names.hint(name, states));
            }
        });
        return name::equals;
    }

    private static Predicate<String> attribute(Arg wanted, List<Consumer<Registry>> checks) {
        Attribute attribute = Attribute.of(wanted.string());
        checks.add(registry -> {
            if (registry.declarations(attribute).isEmpty()) {
                throw new CantripException("There is no attribute " + Names.quote(attribute.name()) + "."
                        + Names.hint(
                                attribute.name(),
                                registry.attributeNames(!attribute.set().isEmpty())));
            }
        });
        return attribute.shortName()::equals;
    }
}
