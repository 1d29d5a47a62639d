package dev.cantrip.world.calls;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Source;
import dev.cantrip.world.Subscription;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Who listens to a game, by priority and then in the order they came. A reloaded source's listeners keep their place. */
public final class Listeners {
    /** If {@code event} is not empty, the listener hears only the event that is declared under that name. */
    public record Listener<E extends Event>(
            Class<E> type, Consumer<? super E> consumer, Origin origin, String event, double priority) {
        public Listener(Class<E> type, Consumer<? super E> consumer, Origin origin) {
            this(type, consumer, origin, "", 0);
        }

        public Listener {
            Callbacks.given("A listener's type of event", type);
            Callbacks.given("A listener", consumer);
            Numbers.finite("A listener's priority", priority);
        }

        void hear(Event event) {
            consumer.accept(type.cast(event));
        }
    }

    /** A listener that came outside any source. */
    public final class Added implements Subscription {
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
                    given.origin,
                    given.event,
                    given.priority);
        }

        @Override
        public void close() {
            closed = true;
            if (observers.remove(this)) {
                updateChannelsOf(listener);
            } else {
                restore(added);
            }
        }
    }

    private record Placed(Listener<?> listener, String source, long place) {}

    private final Map<Class<?>, Channel<?>> channels = new HashMap<>();
    private final Map<String, Long> sourcePlaces = new HashMap<>();
    private final List<Added> observers = new ArrayList<>();
    private List<Added> added = List.of();
    private List<Source> sources = List.of();
    private long places;
    private boolean hasPriorities;
    private boolean muted;
    private boolean onlyCuesOfSources;
    private final Function<Class<?>, Optional<String>> eventNames;

    /** The function gives the name that a class of event is declared under. */
    public Listeners(Function<Class<?>, Optional<String>> eventNames) {
        this.eventNames = eventNames;
    }

    @SuppressWarnings("unchecked") // The map pairs each class with its own channel.
    public <E extends Event> Channel<E> channel(Class<E> type, CallStack calls) {
        Channel<E> channel = (Channel<E>) channels.get(type);
        if (channel == null) {
            channel = new Channel<>(type, calls, () -> eventNames.apply(type));
            channels.put(type, channel);
            updateChannels();
        }
        return channel;
    }

    public Subscription add(Listener<?> listener, boolean observer) {
        Added entry = new Added(listener);
        if (observer) {
            observers.add(entry);
            updateChannelsOf(listener);
        } else {
            // Checkpoints keep the old list.
            added = new ArrayList<>(added);
            added.add(entry);
            if (hasPriorities || listener.priority != 0) {
                updateChannelsOf(listener);
            } else {
                channels.values().forEach(channel -> channel.append(entry.listener));
            }
        }
        return entry;
    }

    public List<Added> added() {
        return added;
    }

    public void restore(List<Added> then) {
        added = then.stream().filter(each -> !each.closed).toList();
        updateChannels();
    }

    public void useSources(Collection<Source> loaded) {
        // Plugins load after their dependencies, which can put one before another of a lower id.
        Iterator<Source> byId = loaded.stream()
                .filter(source -> !source.plugin().isEmpty())
                .sorted(Comparator.comparing(Source::plugin))
                .iterator();
        sources = new ArrayList<>(loaded);
        sources.replaceAll(source -> source.plugin().isEmpty() ? source : byId.next());
        // A plugin's classes must not be kept once it has gone.
        channels.keySet().removeIf(type -> type.getClassLoader() != Event.class.getClassLoader());
        sourcePlaces.keySet().retainAll(sources.stream().map(Source::name).toList());
        // A new source shares the place of the next that has one, so a plugin installed late is where a fresh start
        // puts it.
        long next = places++;
        for (int i = sources.size() - 1; i >= 0; i--) {
            next = Math.min(next, sourcePlaces.getOrDefault(sources.get(i).name(), next));
            sourcePlaces.put(sources.get(i).name(), next);
        }
        updateChannels();
    }

    public Subscription suspendObservers() {
        List<Added> suspended = List.copyOf(observers);
        observers.clear();
        updateChannels();
        return () -> {
            observers.clear();
            observers.addAll(suspended);
            updateChannels();
        };
    }

    /** On a mirror, the rest of a source's listeners are the server's to run. */
    public void keepOnlyCuesOfSources() {
        onlyCuesOfSources = true;
        updateChannels();
    }

    /** While muted, nothing is heard. */
    public void mute(boolean mute) {
        muted = mute;
        updateChannels();
    }

    public void clear() {
        observers.clear();
        added = List.of();
        useSources(List.of());
    }

    private void updateChannels() {
        updateChannels(channels.values());
    }

    /** Only those channels that the listener hears. */
    private void updateChannelsOf(Listener<?> changed) {
        updateChannels(channels.values().stream()
                .filter(each -> each.isHeardBy(changed))
                .toList());
    }

    private void updateChannels(Collection<Channel<?>> stale) {
        List<Placed> all = new ArrayList<>();
        for (Source source : sources) {
            long place = Objects.requireNonNull(sourcePlaces.get(source.name()));
            source.listeners.stream()
                    .filter(each -> !onlyCuesOfSources || each.type().equals(CueEvent.class))
                    .forEach(each -> all.add(new Placed(each, source.name(), place)));
        }
        added.forEach(each -> all.add(new Placed(each.listener, "", each.place)));
        all.sort(Comparator.comparingLong(Placed::place));
        hasPriorities = all.stream().anyMatch(each -> each.listener.priority != 0);
        List<Listener<?>> watching = muted
                ? List.of()
                : observers.stream().<Listener<?>>map(each -> each.listener).toList();
        stale.forEach(channel -> channel.use(watching, muted ? List.of() : inOrder(all, channel)));
    }

    private List<Listener<?>> inOrder(List<Placed> all, Channel<?> channel) {
        List<Placed> heard =
                all.stream().filter(each -> channel.isHeardBy(each.listener)).toList();
        if (hasPriorities
                || sources.stream().anyMatch(source -> !source.dependencies().isEmpty())) {
            heard = new SourceOrder(sources).sort(heard, Placed::source, each -> each.listener.priority);
        }
        return heard.stream().<Listener<?>>map(Placed::listener).toList();
    }
}
