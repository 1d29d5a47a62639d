package dev.cantrip.world.parts;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The running timers of one piece of state, for all its owners. */
final class NamedTimers<O> {
    /** Where they are stored, beside the state's own fields. */
    static final String FIELD = "timers";

    private static final List<String> TIMER_FIELDS = List.of("order", "dueAt");

    private final class Running extends Timer {
        private final O owner;
        private final String name;
        private final long age;

        Running(O owner, String name, long age) {
            super(Phase.TIMER, age);
            this.owner = owner;
            this.name = name;
            this.age = age;
        }

        @Override
        public void run() {
            stop(owner, name);
            action.accept(owner, name);
        }
    }

    private final World world;
    private final BiConsumer<O, String> action;
    private final Map<O, Map<String, Running>> running = new HashMap<>();

    NamedTimers(World world, BiConsumer<O, String> action) {
        this.world = world;
        this.action = action;
    }

    void start(O owner, String name, long age, long due) {
        stop(owner, name);
        if (due != Flicks.NEVER) {
            Running timer = new Running(owner, name, age);
            running.computeIfAbsent(owner, key -> new TreeMap<>()).put(name, timer);
            world.scheduler().schedule(timer, due);
        }
    }

    private void stop(O owner, String name) {
        Map<String, Running> own = running.get(owner);
        Running timer = own == null ? null : own.remove(name);
        if (own != null && timer != null) {
            world.scheduler().cancel(timer);
            if (own.isEmpty()) {
                running.remove(owner);
            }
        }
    }

    void stopAll(O owner) {
        if (!running.isEmpty()) {
            List.copyOf(of(owner).keySet()).forEach(name -> stop(owner, name));
        }
    }

    /** The clock has restarted, which has dropped them all. */
    void forget() {
        running.clear();
    }

    long due(O owner, String name) {
        Running timer = of(owner).get(name);
        return timer == null ? Flicks.NEVER : timer.due();
    }

    private Map<String, Running> of(O owner) {
        return running.getOrDefault(owner, Map.of());
    }

    Data write(O owner, StateWriter writer) {
        Data data = new Data();
        of(owner)
                .forEach((name, timer) -> data.put(
                        name, writer.putAge(new Data(), "order", timer.age).put("dueAt", timer.due())));
        return data;
    }

    /** One that is no longer declared ends. */
    void read(O owner, Data data, Set<String> declared, StateReader reader) {
        for (int i = 0; i < data.size(); i++) {
            Data timer = reader.only(data.child(data.key(i)), TIMER_FIELDS);
            if (declared.contains(data.key(i))) {
                start(owner, data.key(i), reader.ownAge(timer, "order"), reader.future(timer, "dueAt"));
            } else {
                reader.end("timer " + Names.quote(data.key(i)));
            }
        }
    }
}
