package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The listeners for one type of event. Ask {@link #isHeard} before making an event, and none is made for nobody. */
public final class Channel<E extends Event> {
    private final Class<E> type;
    private final CallStack calls;
    private List<Listeners.Listener<?>> listeners = List.of();
    private int observing;
    private boolean heard;
    private boolean handled;

    private final Supplier<Optional<String>> name;

    Channel(Class<E> type, CallStack calls, Supplier<Optional<String>> name) {
        this.name = name;
        this.type = type;
        this.calls = calls;
    }

    void use(List<Listeners.Listener<?>> observers, List<Listeners.Listener<?>> acting) {
        listeners = Stream.concat(observers.stream(), acting.stream())
                .filter(this::isHeardBy)
                .toList();
        observing = (int) observers.stream().filter(this::isHeardBy).count();
        heard = !listeners.isEmpty();
        handled = acting.stream().anyMatch(each -> each.type().equals(type));
    }

    /** Adds one after all the others. An event under way keeps the list that it has. */
    void append(Listeners.Listener<?> listener) {
        if (isHeardBy(listener)) {
            listeners = new ArrayList<>(listeners);
            listeners.add(listener);
            heard = true;
            handled |= listener.type().equals(type);
        }
    }

    boolean isHeardBy(Listeners.Listener<?> listener) {
        return listener.event().isEmpty()
                ? listener.type().isAssignableFrom(type)
                : name.get().equals(Optional.of(listener.event()));
    }

    public boolean isHeard() {
        return heard;
    }

    /** Is it heard by more than observers? */
    boolean isHandled() {
        return handled;
    }

    /** Tells each listener now. One that fails does not keep it from the next. */
    public void emit(E event) {
        List<Listeners.Listener<?>> now = listeners;
        for (int i = 0; i < now.size(); i++) {
            Listeners.Listener<?> listener = now.get(i);
            if (calls.profiler.isTiming()) {
                calls.profiler.enter(listener, i < observing ? null : called());
            }
            try {
                listener.hear(event);
            } catch (RuntimeException | Error e) {
                CantripException failure =
                        CantripException.failure("a listener for '" + called() + "'", listener.origin(), e);
                if (event instanceof ErrorEvent) {
                    calls.failures.throwLater(failure);
                } else {
                    calls.fail(failure);
                }
            } finally {
                calls.profiler.leave();
            }
            calls.catchUp(false);
        }
    }

    private String called() {
        return name.get()
                .orElseGet(() -> type.getSimpleName()
                        .replace("Sent", "event")
                        .replace("Event", "")
                        .toLowerCase(Locale.ROOT));
    }
}
