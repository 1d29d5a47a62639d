package dev.cantrip.world.disabling;

import dev.cantrip.clock.Flicks;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes changed copies of stored records, and reads the few fields that setting aside and resuming both need. */
final class Records {
    private Records() {}

    /** An empty record that stands for the same live object, and the same place in a file. */
    static Data emptyLike(Data record) {
        return new Data(record.size()).at(record.origin()).handle(record.handle());
    }

    /** With a list or a record in that field, or without the field if that is empty. */
    static Data with(Data record, String key, Object value) {
        return record.without(key).handle(record.handle()).putAny(key, value);
    }

    static Data withEach(Data record, String key, UnaryOperator<Data> change) {
        return with(record, key, record.children(key).stream().map(change).toList());
    }

    /** With each value changed. The copy stands for no live object. */
    static Data mapped(Data record, BiFunction<String, Object, Object> change) {
        Data changed = new Data(record.size()).at(record.origin());
        for (int i = 0; i < record.size(); i++) {
            changed.put(record.key(i), change.apply(record.key(i), record.value(i)));
        }
        return changed;
    }

    /** The record with what was taken from it put back. Where both have a value, the record's own counts. */
    static Data joined(Data record, Data taken) {
        Data joined = emptyLike(record);
        for (int i = 0; i < record.size(); i++) {
            Object value = record.value(i);
            Object more = taken.get(record.key(i));
            if (value instanceof Data own && more instanceof Data other) {
                value = joined(own, other);
            } else if (value instanceof List<?> own && more instanceof List<?> other) {
                value = Stream.concat(own.stream(), other.stream()).distinct().toList();
            }
            joined.put(record.key(i), value);
        }
        keys(taken)
                .filter(key -> !record.has(key))
                .forEach(key -> joined.put(key, Objects.requireNonNull(taken.get(key))));
        return joined;
    }

    static Stream<String> keys(Data record) {
        return IntStream.range(0, record.size()).mapToObj(record::key);
    }

    static long idOf(Data entity) {
        return entity.whole("id", 1, Long.MAX_VALUE);
    }

    static long time(Data record, String key) {
        return record.whole(key, 0, Flicks.LONGEST);
    }

    /** What {@link Entity#now} gives for the entity with that record, when the world's time is {@code now}. */
    static long ownTime(Data entity, long now) {
        Data clock = entity.child("time");
        double scale = clock.has("scale") ? clock.number("scale") : 1;
        double carry = clock.has("carry") ? clock.number("carry") : 0;
        long span = now - timeOrZero(clock, "since");
        long passed = scale == 1 ? span : Flicks.down(carry + (double) span * scale);
        return Math.max(timeOrZero(clock, "reached"), Math.min(timeOrZero(clock, "then") + passed, Flicks.LONGEST));
    }

    private static long timeOrZero(Data record, String key) {
        return record.has(key) ? time(record, key) : 0;
    }

    /** Adds the age in each {@code order} field, at any depth. It leaves out those of state that is set aside. */
    static void gatherAges(Object value, Set<Long> ages) {
        if (value instanceof List<?> list) {
            list.forEach(item -> gatherAges(item, ages));
        } else if (value instanceof Data record) {
            if (record.get("order") instanceof Long age) {
                ages.add(age);
            }
            for (int i = 0; i < record.size(); i++) {
                if (!List.of("params", EntityAside.FIELD, WorldAside.FIELD).contains(record.key(i))) {
                    gatherAges(record.value(i), ages);
                }
            }
        }
    }
}
