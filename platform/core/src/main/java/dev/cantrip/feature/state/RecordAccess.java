package dev.cantrip.feature.state;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Params;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a Java record apart and puts one together, by reflection. */
final class RecordAccess<R> {
    private final Class<R> type;
    private final RecordComponent[] components;
    private final Constructor<R> constructor;

    RecordAccess(Class<R> type) {
        this.type = type;
        components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = components[i].getType();
            components[i].getAccessor().setAccessible(true);
        }
        try {
            constructor = type.getDeclaredConstructor(types);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Every record has a canonical constructor.", e);
        }
        constructor.setAccessible(true);
    }

    int size() {
        return components.length;
    }

    int indexOf(String component) {
        for (int i = 0; i < components.length; i++) {
            if (components[i].getName().equals(component)) {
                return i;
            }
        }
        List<String> names = Stream.of(components).map(RecordComponent::getName).toList();
        throw new CantripException(
                "The " + this + " has no component " + Names.quote(component) + "." + Names.hint(component, names));
    }

    @Nullable
    Object get(R record, int index) {
        try {
            return components[index].getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    R make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        } catch (IllegalArgumentException e) {
            throw new CantripException("The codec of " + this + " gives " + misfit(values) + ".");
        }
    }

    private String misfit(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            Class<?> wanted = components[i].getType();
            Object given = values[i];
            if (given != null
                    && !MethodType.methodType(wanted).wrap().returnType().isInstance(given)) {
                return Names.quote(nameOf(i)) + " "
                        + Names.withArticle(given.getClass().getSimpleName()) + ", but its type is "
                        + wanted.getSimpleName();
            }
        }
        return "a component a value of another type";
    }

    String nameOf(int index) {
        return components[index].getName();
    }

    private CantripException failure(ReflectiveOperationException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        return cause instanceof CantripException known
                ? known
                : CantripException.failure("The " + this, Origin.UNKNOWN, cause);
    }

    @Nullable
    Object emptyValue(int index) {
        Class<?> component = components[index].getType();
        if (component.isPrimitive()) {
            return java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(component, 1), 0);
        }
        if (component == List.class) {
            return new ArrayList<>();
        }
        if (component == Map.class) {
            return new LinkedHashMap<>();
        }
        return component == String.class ? "" : component == Params.class ? Params.none() : null;
    }

    static boolean isEmpty(Object value) {
        return (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty())
                || (value instanceof Number number && number.doubleValue() == 0)
                || (value instanceof Params params && params.names().isEmpty())
                || value.equals(false)
                || value.equals("");
    }

    @Override
    public String toString() {
        return "record " + type.getSimpleName();
    }
}
