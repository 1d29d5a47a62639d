package dev.cantrip.world.narration;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words an event as its first entity or player, its name, and its other fields: {@code boss aggro, from hero, to mage}. */
final class FieldNarrator<E extends Event> implements Narrator<E> {
    private final String name;
    private final List<EventType.Field<E, ?>> fields;

    FieldNarrator(EventType<E> type) {
        name = type.name();
        fields = type.fields();
    }

    @Override
    public void tell(E event, EventLog log) {
        Optional<EventType.Field<E, ?>> subject = fields.stream()
                .filter(field -> isSubject(field.getter().apply(event)))
                .findFirst();
        List<String> rest = new ArrayList<>();
        for (EventType.Field<E, ?> field : fields) {
            String words = subject.filter(field::equals).isPresent() ? "" : words(field, event);
            if (!words.isEmpty()) {
                rest.add(field.name() + " " + words);
            }
        }
        log.add(subject.map(field -> words(field, event)).orElse("world"), Style.PLAIN, name, String.join(", ", rest));
    }

    private static boolean isSubject(@Nullable Object value) {
        return value instanceof Entity || value instanceof Player;
    }

    private <V> String words(EventType.Field<E, V> field, E event) {
        V value = field.getter().apply(event);
        if (value instanceof Params params && params.names().isEmpty()) {
            return "";
        }
        return value == null
                ? ""
                : value instanceof Double number
                        ? Figures.number(number)
                        : field.type().describe(value);
    }
}
