package dev.cantrip.world.parts;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.trace.Step;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Something that is to be done to an entity after a delay, in the world's time. */
public abstract class Delayed extends Timer {
    /** What waits for one entity, of one sort. */
    public static final class Queue {
        private final Entity entity;

        /** Oldest first. */
        private final Set<Delayed> waiting = new LinkedHashSet<>();

        public Queue(Entity entity) {
            this.entity = entity;
        }

        private void dropAll() {
            List.copyOf(waiting).forEach(Delayed::stop);
        }
    }

    /** Reads what {@link #write} added. */
    public interface Reader {
        /** Null if the rules no longer have what it needs. */
        @Nullable
        Delayed read(Entity entity, long age, Data data, StateReader reader);
    }

    /** What a caller holds. It stays the same through a restore, which makes a new timer. */
    private static final class Ticket {
        @Nullable
        Delayed waiting;
    }

    protected final Entity entity;
    private final StateKey<Entity, Queue> key;
    private final long age;
    private Ticket ticket = new Ticket();

    protected Delayed(StateKey<Entity, Queue> key, Entity entity, long age) {
        super(Phase.DELAY, age);
        this.key = key;
        this.entity = entity;
        this.age = age;
    }

    /** Declares the state that holds one sort. */
    public static void declare(Declarations game, StateKey<Entity, Queue> key, Reader sort) {
        game.state(key)
                .notFollowed()
                .onEnd(Queue::dropAll)
                .onClear(Queue::dropAll)
                .hooks()
                .storeAsData(Delayed::write, (queue, data, reader) -> read(queue, data, reader, sort));
    }

    /** Does what was put off. */
    protected abstract void deliver();

    /** Adds what it is to do. */
    protected abstract Data write(Data data, StateWriter writer);

    /** What it is to do, in a few words. */
    protected abstract String describe();

    /**
     * Makes the call that starts it waiting.
     *
     * @return what cancels it, or null if the call was refused, as {@link Calls#cutOffReasons} says
     */
    public static @Nullable BooleanSupplier start(Entity entity, double seconds, LongFunction<Delayed> withAge) {
        if (seconds < 0) {
            throw Numbers.mistake("'delay'", "cannot be negative, but is " + Numbers.format(seconds) + ".");
        }
        long delay = Flicks.span("'delay'", seconds);
        World world = entity.world();
        if (!world.callStack().enterOrRefuse(AtWork.NOTHING)) {
            return null;
        }
        try {
            Delayed delayed = withAge.apply(world.nextAge());
            int most = world.game().limits().activeEffects();
            if (delayed.key.of(entity).waiting.size() >= most) {
                throw new CantripException(entity + " is at the limit of " + most + " delayed calls of one sort.");
            }
            // Past the end of the clock it would never come, so it waits for the last moment.
            delayed.waitUntil(Math.min(Flicks.LONGEST, world.scheduler().now() + delay));
            if (world.trace().isRecording()) {
                world.trace()
                        .add(Step.Kind.OUTCOME, "delayed", "", delayed.describe() + ", by " + Flicks.format(delay));
            }
            Ticket ticket = delayed.ticket;
            return () -> cancel(ticket);
        } finally {
            world.callStack().leave();
        }
    }

    private static boolean cancel(Ticket ticket) {
        Delayed delayed = ticket.waiting;
        if (delayed != null) {
            delayed.key.change(delayed.entity, delayed::stop);
        }
        return delayed != null && ticket.waiting == null;
    }

    private void waitUntil(long due) {
        ticket.waiting = this;
        key.of(entity).waiting.add(this);
        entity.world().scheduler().schedule(this, due);
    }

    private void stop() {
        ticket.waiting = null;
        key.of(entity).waiting.remove(this);
        entity.world().scheduler().cancel(this);
    }

    @Override
    public final void run() {
        stop();
        try {
            deliver();
        } catch (CantripException e) {
            entity.world().fail(e);
        }
    }

    /** A line for each that waits, for {@code :show}. */
    public static List<Text> show(StateKey<Entity, Queue> key, Entity entity) {
        long now = entity.world().scheduler().now();
        var table = new Table();
        key.find(entity).stream()
                .flatMap(queue -> queue.waiting.stream())
                .forEach(each -> table.row(Text.of(each.describe()), Text.of("in " + Flicks.format(each.due() - now))));
        return table.lines();
    }

    private static Data write(Queue queue, StateWriter writer) {
        return new Data()
                .putEach(
                        "waiting",
                        queue.waiting,
                        each -> each.write(
                                writer.putAge(new Data().handle(each.ticket), "order", each.age)
                                        .put("dueAt", each.due()),
                                writer));
    }

    private static void read(Queue queue, Data data, StateReader reader, Reader sort) {
        for (Data each : reader.only(data, List.of("waiting")).children("waiting")) {
            long due = reader.due(each, "dueAt");
            Delayed delayed = sort.read(queue.entity, reader.ownAge(each, "order"), each, reader);
            if (delayed != null) {
                delayed.ticket = Objects.requireNonNullElse(reader.handle(each, Ticket.class), delayed.ticket);
                delayed.waitUntil(due);
            }
        }
    }
}
