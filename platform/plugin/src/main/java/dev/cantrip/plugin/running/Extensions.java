package dev.cantrip.plugin.running;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;

/**
 * The extensions that one plugin can see: its own at first, and then those of all that run with it. It hands out views, so
 * that a plugin which keeps a list keeps no other plugin's class loader.
 */
public final class Extensions {
    /** One instance of a class that is marked {@code @Extension}. */
    record Instance(int ordinal, Object object) {}

    private record Visible(List<Instance> all, Map<Class<?>, List<?>> byType) {}

    private final Logger log;
    private volatile Visible visible = new Visible(List.of(), new ConcurrentHashMap<>());
    private boolean exist;
    private boolean wereRead;

    Extensions(Logger log) {
        this.log = log;
    }

    /** @param instances in the order of their plugins, which decides between equal ordinals */
    void show(List<Instance> instances) {
        exist = true;
        visible = new Visible(
                instances.stream()
                        .sorted(Comparator.comparingInt(Instance::ordinal))
                        .toList(),
                new ConcurrentHashMap<>());
    }

    /** Runs the work, and tells whether it looked into any list. */
    boolean areReadBy(Runnable work) {
        wereRead = false;
        work.run();
        return wereRead;
    }

    public <T> List<T> view(Class<T> point) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return now(point).get(index);
            }

            @Override
            public int size() {
                return now(point).size();
            }

            @Override
            public Iterator<T> iterator() {
                return now(point).iterator();
            }
        };
    }

    @SuppressWarnings("unchecked") // Each list is filed under the class of its items.
    private <T> List<T> now(Class<T> point) {
        wereRead = true;
        Visible now = visible;
        List<?> found = now.byType.get(point);
        if (found == null) {
            if (!exist) {
                log.warn(
                        "There are no extensions of {} yet in start() or a constructor. Keep the list, and read it later.",
                        point.getSimpleName());
            }
            found = now.all.stream()
                    .map(Instance::object)
                    .filter(point::isInstance)
                    .toList();
            now.byType.put(point, found);
        }
        return (List<T>) found;
    }
}
