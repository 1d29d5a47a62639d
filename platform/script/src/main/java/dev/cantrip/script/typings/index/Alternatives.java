package dev.cantrip.script.typings.index;

import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a script may write where some types are expected. Lists, unions and aliases are opened up, so that a list counts
 * as its item. Objects are not: {@link #under} steps into one.
 */
public final class Alternatives {
    private final List<ValueType<?>> types = new ArrayList<>();

    private Alternatives() {}

    public static Alternatives of(ValueType<?> type) {
        return of(List.of(type));
    }

    public static Alternatives of(List<? extends ValueType<?>> expected) {
        var all = new Alternatives();
        expected.forEach(all::open);
        return all;
    }

    private void open(ValueType<?> type) {
        if (types.contains(type)) {
            return;
        }
        types.add(type);
        if (!(type instanceof OptionsType || type instanceof ObjectType<?>)
                && type.entries().isEmpty()) {
            type.uses().forEach(this::open);
        }
    }

    public boolean isEmpty() {
        return types.isEmpty();
    }

    /** Outer types come before those that they are made of. */
    public List<ValueType<?>> types() {
        return List.copyOf(types);
    }

    /** The objects of options among them, and among the values of their tables. */
    public List<OptionsType> optionsTypes() {
        List<ValueType<?>> values =
                entries().<ValueType<?>>map(ValueType.Entries::values).toList();
        return Stream.concat(instances(OptionsType.class), of(values).instances(OptionsType.class))
                .toList();
    }

    /** The names of the API's objects among them. */
    public List<String> objectNames() {
        return instances(ObjectType.class)
                .map(object -> object.name())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The keys that an object literal may have here. */
    public List<Option<?>> options() {
        return instances(OptionsType.class)
                .flatMap(type -> type.options().stream())
                .distinct()
                .toList();
    }

    List<Option<?>> unnamedOptions() {
        return instances(OptionsType.class)
                .filter(type -> type.name().isEmpty())
                .flatMap(type -> type.options().stream())
                .distinct()
                .toList();
    }

    /** What the keys may be, where they are the user's to choose. */
    public Alternatives keys() {
        return of(entries().<ValueType<?>>map(ValueType.Entries::keys).toList());
    }

    /** What may be written as the value of that key. */
    public Alternatives under(String key) {
        Stream<ValueType<?>> named =
                options().stream().filter(option -> option.name().equals(key)).map(Option::type);
        return of(Stream.<ValueType<?>>concat(named, entries().map(ValueType.Entries::values))
                .toList());
    }

    private Stream<ValueType.Entries> entries() {
        return types.stream().flatMap(type -> type.entries().stream());
    }

    private <T> Stream<T> instances(Class<T> kind) {
        return types.stream().filter(kind::isInstance).map(kind::cast);
    }
}
