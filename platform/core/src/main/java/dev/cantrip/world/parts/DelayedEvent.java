package dev.cantrip.world.parts;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An event that is to be sent after a delay. */
public final class DelayedEvent extends Delayed {
    public static final StateKey<Entity, Delayed.Queue> KEY =
            StateKey.perEntity("delayedEvents", Delayed.Queue.class, Delayed.Queue::new);

    private static final List<String> FIELDS = List.of("order", "dueAt", "event", "source", "params");

    private final SentEvent event;

    private DelayedEvent(SentEvent event, long age) {
        super(KEY, event.entity(), age);
        this.event = event;
    }

    public static void declare(Declarations game) {
        Delayed.declare(game, KEY, DelayedEvent::read);
    }

    public static Outcome start(SentEvent event, double seconds) {
        Entity entity = event.entity();
        if (!entity.isChangeable()) {
            return Outcome.refused(List.of());
        }
        BooleanSupplier cancel = Delayed.start(entity, seconds, age -> new DelayedEvent(event, age));
        if (cancel == null) {
            return Outcome.refused(entity.world().calls().cutOffReasons());
        }
        return new Outcome(true, List.of()) {
            @Override
            public boolean cancel() {
                return cancel.getAsBoolean();
            }
        };
    }

    @Override
    protected void deliver() {
        entity.send(event.tag().name(), event.source(), event.params());
    }

    @Override
    protected String describe() {
        return event.tag() + (event.source() == null ? "" : " from " + event.source());
    }

    @Override
    protected Data write(Data data, StateWriter writer) {
        data.put("event", event.tag().name());
        Entity source = event.source();
        if (source != null) {
            data.put("source", writer.id(source));
        }
        return data.putAny("params", writer.params(event.params()));
    }

    private static @Nullable Delayed read(Entity entity, long age, Data data, StateReader reader) {
        Tag tag = reader.tag(reader.only(data, FIELDS).text("event"));
        Entity source = data.has("source") ? reader.entity(data, "source") : null;
        return tag == null
                ? null
                : new DelayedEvent(new SentEvent(entity, tag, source, reader.params(data.child("params"))), age);
    }
}
