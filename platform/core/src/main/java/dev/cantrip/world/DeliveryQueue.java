package dev.cantrip.world;

import dev.cantrip.error.Internal;
import java.util.ArrayDeque;
import java.util.function.Consumer;

/** Delivers things in the order they happened: one that comes while another is being delivered waits its turn. */
public final class DeliveryQueue<T> {
    private final ArrayDeque<T> waiting = new ArrayDeque<>();
    private final Consumer<T> delivery;
    private boolean delivering;

    /** Is anything waiting that nobody is delivering? Nearly every call asks, and finds nothing. */
    private boolean due;

    public DeliveryQueue(Consumer<T> delivery) {
        this.delivery = delivery;
    }

    public void add(T item) {
        waiting.add(item);
        due = !delivering;
    }

    /** Delivers all that waits, unless a call further out is doing so. */
    public void deliver() {
        if (due) {
            deliverAll();
        }
    }

    private void deliverAll() {
        due = false;
        delivering = true;
        try {
            for (T next = waiting.poll(); next != null; next = waiting.poll()) {
                delivery.accept(next);
            }
        } finally {
            delivering = false;
            waiting.clear();
        }
    }

    /** Would {@link #deliver} deliver anything? */
    @Internal
    public boolean isDue() {
        return due;
    }

    @Internal
    public boolean isDelivering() {
        return delivering;
    }
}
