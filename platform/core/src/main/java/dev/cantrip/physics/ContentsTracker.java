package dev.cantrip.physics;

import dev.cantrip.world.DeliveryQueue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Keeps containers' contents true. Nothing is counted in or out: whatever might matter marks a container dirty, and a
 * dirty container works out its whole set and compares it with the last. So no missed or doubled event can leave a
 * count wrong, and a container at rest costs nothing.
 */
final class ContentsTracker {
    private final Grid<Container> volumes = new Grid<>();
    private final List<Container> dirty = new ArrayList<>();
    private final Consumer<Container> marker = this::mark;
    /** An event that a listener causes waits its turn, so that nobody hears of a removal before its addition. */
    private final DeliveryQueue<ContentsEvent> waiting;

    ContentsTracker(Consumer<ContentsEvent> events) {
        waiting = new DeliveryQueue<>(events);
    }

    boolean hasWork() {
        return !dirty.isEmpty();
    }

    void mark(Container container) {
        if (!container.dirty) {
            container.dirty = true;
            dirty.add(container);
        }
    }

    /** The body has appeared or moved, or its tags have changed. */
    void changed(Body body) {
        if (dirty.size() < volumes.size()) {
            body.containers.forEach(marker);
            volumes.near(body.bounds, marker);
        }
        Container own = body.container;
        if (own != null) {
            if (own.place == null) {
                own.place = volumes.add(own, Membership.reach(own));
            } else {
                own.place.move(Membership.reach(own));
            }
            mark(own);
        }
    }

    void reconcileDirty(Simulation simulation) {
        List<Container> due = new ArrayList<>(dirty);
        dirty.clear();
        due.forEach(container -> container.dirty = false);
        due.sort(Comparator.comparing(container -> container.body, Body.OLDEST_FIRST));
        reconcile(due, simulation);
    }

    /** Every container's contents are updated before any listener runs. */
    void reconcile(List<Container> containers, Simulation simulation) {
        List<ContentsEvent> additions = new ArrayList<>();
        for (Container container : containers) {
            List<Body> found = new ArrayList<>(container.members.size());
            simulation.near(Membership.reach(container), body -> {
                if (Membership.holds(container, body, simulation)) {
                    found.add(body);
                }
            });
            found.sort(Body.OLDEST_FIRST);
            if (!found.equals(container.members)) {
                replaceContents(container, found, waiting::add, additions::add);
            }
        }
        additions.forEach(waiting::add);
        waiting.deliver();
    }

    /** Replaces a container's members. It gives an event for each that leaves, and then for each that enters. */
    static void replaceContents(
            Container container, List<Body> next, Consumer<ContentsEvent> removals, Consumer<ContentsEvent> additions) {
        Set<Body> staying = new HashSet<>(next);
        for (Body member : container.members) {
            if (!staying.contains(member)) {
                member.containers.remove(container);
                removals.accept(new ContentsEvent(container.entity(), member.entity, ContentsEvent.Change.REMOVED));
            }
        }
        for (Body item : next) {
            if (!item.containers.contains(container)) {
                item.containers.add(container);
                additions.accept(new ContentsEvent(container.entity(), item.entity, ContentsEvent.Change.ADDED));
            }
        }
        container.members = next;
        EntityPhysics.changed(container.entity());
    }

    /** The body leaves every container, and lets go of what it contains. */
    void destroying(Body body) {
        List<Container> around = new ArrayList<>(body.containers);
        around.sort(Comparator.comparing(container -> container.body, Body.OLDEST_FIRST));
        for (Container container : around) {
            container.members.remove(body);
            body.containers.remove(container);
            EntityPhysics.changed(container.entity());
            waiting.add(new ContentsEvent(container.entity(), body.entity, ContentsEvent.Change.REMOVED));
        }
        Container own = body.container;
        if (own != null && own.place != null) {
            own.place.remove();
            own.place = null;
            dirty.remove(own);
            replaceContents(own, List.of(), waiting::add, waiting::add);
        }
        waiting.deliver();
    }

    void clear() {
        volumes.clear();
        dirty.clear();
    }
}
