package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Origin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Who listens to a game, in the order they came. A reloaded source's listeners keep their place. */
final class Listeners {
    record Listener<E extends Event>(Class<E> type, Consumer<? super E> consumer, Origin origin) {
        Listener {
            Callbacks.given("A listener's type of event", type);
            Callbacks.given("A listener", consumer);
        }

        void hear(Event event) {
            consumer.accept(type.cast(event));
        }
    }

    /** A listener that came outside any source. */
    final class Added implements Subscription {
        private final Listener<?> listener;
        private final long place = places++;
        private boolean closed;

        private <E extends Event> Added(Listener<E> given) {
            // An event under way still has the list that this was in.
            this.listener = new Listener<>(
                    given.type,
                    event -> {
                        if (!closed) {
                            given.consumer.accept(event);
                        }
                    },
                    given.origin);
        }

        @Override
        public void close() {
            closed = true;
            observers.remove(this);
            restore(added);
        }
    }

    private final Map<Class<?>, Channel<?>> channels = new HashMap<>();
    private final Map<String, Long> sourcePlaces = new HashMap<>();
    private final List<Added> observers = new ArrayList<>();
    private List<Added> added = List.of();
    private List<Source> sources = List.of();
    private long places;
    private boolean muted;
    private boolean onlyCuesOfSources;

    @SuppressWarnings("unchecked") // The map pairs each class with its own channel.
    <E extends Event> Channel<E> channel(Class<E> type, Calls calls) {
        Channel<E> channel = (Channel<E>) channels.computeIfAbsent(type, key -> new Channel<>(type, calls));
        deal();
        return channel;
    }

    Subscription add(Listener<?> listener, boolean observer) {
        Added entry = new Added(listener);
        if (observer) {
            observers.add(entry);
            deal();
        } else {
            // Checkpoints keep the old list.
            added = new ArrayList<>(added);
            added.add(entry);
            channels.values().forEach(channel -> channel.append(entry.listener));
        }
        return entry;
    }

    List<Added> added() {
        return added;
    }

    void restore(List<Added> then) {
        added = then.stream().filter(each -> !each.closed).toList();
        deal();
    }

    void useSources(Collection<Source> loaded) {
        sources = List.copyOf(loaded);
        sourcePlaces.keySet().retainAll(sources.stream().map(Source::name).toList());
        sources.forEach(source -> sourcePlaces.putIfAbsent(source.name(), places++));
        deal();
    }

    Subscription suspendObservers() {
        List<Added> suspended = List.copyOf(observers);
        observers.clear();
        deal();
        return () -> {
            observers.clear();
            observers.addAll(suspended);
            deal();
        };
    }

    /** On a mirror, the rest of a source's listeners are the server's to run. */
    void keepOnlyCuesOfSources() {
        onlyCuesOfSources = true;
        deal();
    }

    /** While muted, nothing is heard. */
    void mute(boolean mute) {
        muted = mute;
        deal();
    }

    void clear() {
        observers.clear();
        added = List.of();
        useSources(List.of());
    }

    private void deal() {
        TreeMap<Long, List<Listener<?>>> byPlace = new TreeMap<>();
        sources.forEach(source -> byPlace.put(
                Objects.requireNonNull(sourcePlaces.get(source.name())),
                source.listeners.stream()
                        .filter(each -> !onlyCuesOfSources || each.type().equals(CueEvent.class))
                        .toList()));
        added.forEach(each -> byPlace.put(each.place, List.of(each.listener)));
        List<Listener<?>> acting = muted
                ? List.of()
                : byPlace.values().stream().flatMap(List::stream).toList();
        List<Listener<?>> watching = muted
                ? List.of()
                : observers.stream().<Listener<?>>map(each -> each.listener).toList();
        channels.values().forEach(channel -> channel.use(watching, acting));
    }
}
