package dev.cantrip.script.binding;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists of attributes that objects in one context have as properties. */
final class Layouts {
    /** Some attributes, with the name that each has as a property. */
    record Layout(List<Attribute> source, List<String> names) {
        /** The other names that its attributes go by: the full ones, and the short ones that two sets share. */
        List<String> otherNames() {
            return source.stream()
                    .flatMap(each -> Stream.of(each.name(), each.shortName()))
                    .distinct()
                    .filter(name -> !names.contains(name))
                    .toList();
        }
    }

    private final Map<List<Attribute>, Layout> bySource = new HashMap<>();
    private @Nullable Layout last;

    /** Short names, but full ones where two sets share one. */
    static List<String> namesOf(List<Attribute> attributes) {
        Map<String, Long> uses =
                attributes.stream().collect(Collectors.groupingBy(Attribute::shortName, Collectors.counting()));
        return attributes.stream()
                .map(each -> uses.getOrDefault(each.shortName(), 0L) > 1 ? each.name() : each.shortName())
                .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    Layout of(View view) {
        List<Attribute> source = view.attributeNames();
        Layout known = last;
        if (known == null || known.source != source) {
            known = bySource.computeIfAbsent(source, key -> new Layout(key, namesOf(key)));
            last = known;
        }
        return known;
    }

    static double read(View view, ObjectType.AttributeValues which, Attribute attribute) {
        return switch (which) {
            case CURRENT -> view.get(attribute);
            case BASE -> view.base(attribute);
            case BONUS -> view.bonus(attribute);
        };
    }
}
