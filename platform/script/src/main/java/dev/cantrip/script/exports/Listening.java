package dev.cantrip.script.exports;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.EventType;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.FeatureSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One call of {@code on}: it tests each event against the filter, and gives those that pass to the script's function. */
final class Listening {
    static final ValueType<String> EVENT_NAME = Types.TEXT.among(registry ->
            registry.features().events().stream().map(EventType::name).toList());

    private static final OptionsType OPTIONS = OptionsType.of(Patching.PRIORITY);

    private final Game game;
    private final Argument filter;
    private final ScriptFunction listener;
    private final ScriptContext context;
    private Reading<?> reading;

    /** The filter and the listener, for one version of the event's class. */
    private final class Reading<E extends Event> {
        private final EventType<E> type;
        private final List<Predicate<E>> tests = new ArrayList<>();
        private final List<Consumer<References>> names = new ArrayList<>();
        private final Consumer<E> hear;

        Reading(EventType<E> type) {
            this.type = type;
            Map<String, EventType.Field<E, ?>> fields = new LinkedHashMap<>();
            type.fields().forEach(field -> fields.put(field.name(), field));
            // A field that is there but undefined is compared or refused: skipping it would hear every event.
            filter.entries().forEach((name, wanted) -> {
                EventType.Field<E, ?> field = fields.get(name);
                if (field == null) {
                    String hint = name.equals(Patching.PRIORITY.name())
                            ? " A priority goes after the listener: on(type, listener, { priority })."
                            : Names.hint(name, fields.keySet());
                    throw filter.mistake("has no option " + Names.quote(name) + "." + hint);
                }
                addTest(field, wanted);
            });
            hear = listener.asConsumer(type.type());
        }

        private <V> void addTest(EventType.Field<E, V> field, Argument given) {
            if (!given.isPresent() && field.type().isOptional()) {
                tests.add(event -> {
                    V actual = field.getter().apply(event);
                    return actual == null || actual.equals(Optional.empty());
                });
                return;
            }
            V wanted = field.type().read(given);
            // An array or an object that is left out reads as an empty one.
            given.require(given.isPresent(), wanted instanceof List ? "an array" : "an object");
            tests.add(event -> field.type().matches(wanted, field.getter().apply(event), game.registry()));
            names.add(references -> field.type().references(wanted, references));
        }

        boolean passes(E event) {
            for (int i = 0; i < tests.size(); i++) {
                if (!tests.get(i).test(event)) {
                    return false;
                }
            }
            return true;
        }
    }

    private Listening(ScriptContext context, EventType<?> type, Argument filter, ScriptFunction listener) {
        this.context = context;
        this.game = context.game();
        this.filter = filter;
        this.listener = listener;
        reading = new Reading<>(type);
    }

    static void on(Call call, Origin origin) {
        ScriptContext context = ScriptContext.of(call);
        List<EventType<?>> types = context.binding().features().events();
        List<String> names = types.stream().map(EventType::name).toList();
        EventType<?> type = types.get(names.indexOf(call.argument(0, "type").oneOf(names)));
        boolean filtered = call.count() > 2 && !call.argument(1, "listener").isFunction();
        var listening = new Listening(
                context,
                type,
                call.argument(filtered ? 1 : call.count(), "filter"),
                call.argument(filtered ? 2 : 1, "listener").function());
        double priority =
                OPTIONS.read(call.argument(filtered ? 3 : 2, "options")).get(Patching.PRIORITY);
        // A plugin's or a host's event is known by name, since its class may be replaced.
        Listeners.Listener<?> listener = FeatureSet.BUILT_IN.events().contains(type)
                ? new Listeners.Listener<>(type.javaClass(), listening::hear, origin, "", priority)
                : new Listeners.Listener<>(Event.class, listening::hear, origin, type.name(), priority);
        context.mode().listen(listener, registry -> listening.check(registry, origin));
    }

    private void check(Registry registry, Origin origin) {
        try {
            String name = reading.type.name();
            if (registry.features().events().stream()
                    .noneMatch(event -> event.name().equals(name))) {
                throw new CantripException("No feature declares the event " + Names.quote(name) + ".");
            }
            reading.names.forEach(each -> each.accept(new FilterCheck(registry)));
        } catch (CantripException unknown) {
            throw unknown.at(origin);
        }
    }

    @SuppressWarnings("unchecked") // The event is of the reading's class.
    private void hear(Event event) {
        if (!reading.type.javaClass().isInstance(event)) {
            // Its plugin has started anew.
            EventType<?> now =
                    game.registry().features().event(event.getClass()).orElseThrow();
            reading = context.run(RunMode.FUNCTION, Budget.UNLIMITED, () -> new Reading<>(now));
        }
        var current = (Reading<Event>) reading;
        if (current.passes(event)) {
            current.hear.accept(event);
        }
    }
}
