package dev.cantrip.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Vec3;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A declared event. Scripts see the components of its record, which may be numbers, booleans, strings, enums, entities,
 * players, tags, vectors, params, and lists and optionals of those. To show anything else, declare every field with
 * {@link #field}. A listener's filter can name any field.
 */
public final class EventType<E extends Event> {
    private static final Map<Class<?>, ValueType<?>> BY_CLASS = Map.of(
            double.class, Types.ANY_NUMBER,
            int.class, Types.INTEGER,
            boolean.class, Types.BOOLEAN,
            String.class, Types.TEXT,
            Entity.class, WorldTypes.ENTITY,
            Player.class, WorldTypes.PLAYER,
            Tag.class, WorldTypes.TAG,
            Vec3.class, Types.VECTOR,
            Params.class, WorldTypes.PARAMS,
            Double.class, Types.ANY_NUMBER);

    /** One field of an event, as scripts see it. */
    public record Field<E, V>(String name, ValueType<V> type, Function<E, @Nullable V> getter) {}

    private final String name;
    private final Class<E> javaClass;
    private ObjectType<E> type;
    private final List<Field<E, ?>> declared = new ArrayList<>();

    EventType(String name, Class<E> javaClass, String sentence) {
        this.name = Names.check("an event", name);
        this.javaClass = javaClass;
        type = ObjectType.of("", javaClass, ObjectType.Style.PLAIN, sentence);
    }

    /** Declares a field. Once there is one, the record's components are not looked at. */
    public <V> EventType<E> field(String field, ValueType<V> fieldType, Function<E, @Nullable V> getter) {
        declared.add(new Field<>(field, fieldType, getter));
        return this;
    }

    /** Gives listeners a type that has members of its own, such as methods. The fields then serve only as filters. */
    public EventType<E> givenAs(ObjectType<E> own) {
        type = own;
        return this;
    }

    public String name() {
        return name;
    }

    public Class<E> javaClass() {
        return javaClass;
    }

    /** The type of the object that a listener is given. Its sentence is the event's. */
    public ObjectType<E> type() {
        return type;
    }

    public List<Field<E, ?>> fields() {
        if (!declared.isEmpty() || !javaClass.isRecord()) {
            return List.copyOf(declared);
        }
        return Stream.of(javaClass.getRecordComponents())
                .<Field<E, ?>>map(component -> fieldOf(component, typeOf(component.getGenericType(), component)))
                .toList();
    }

    @SuppressWarnings("unchecked") // The type was chosen by the component's own.
    private <V> Field<E, V> fieldOf(RecordComponent component, ValueType<V> fieldType) {
        component.getAccessor().setAccessible(true);
        return new Field<>(component.getName(), fieldType, event -> {
            try {
                return (V) component.getAccessor().invoke(event);
            } catch (ReflectiveOperationException e) {
                throw CantripException.failure(
                        "The event " + Names.quote(name), Origin.UNKNOWN, Objects.requireNonNullElse(e.getCause(), e));
            }
        });
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Types.choice takes any enum.
    private ValueType<?> typeOf(java.lang.reflect.Type java, RecordComponent component) {
        if (java instanceof java.lang.reflect.ParameterizedType generic
                && List.of(List.class, Optional.class).contains(generic.getRawType())) {
            ValueType<?> item = typeOf(generic.getActualTypeArguments()[0], component);
            return generic.getRawType() == List.class ? item.list() : item.optional();
        }
        ValueType<?> known = java instanceof Class<?> plain
                ? plain.isEnum() ? Types.choice((Class) plain) : BY_CLASS.get(plain)
                : null;
        if (known == null) {
            throw new CantripException("Scripts cannot see " + Names.quote(component.getName()) + " of the event "
                    + Names.quote(name) + ", which is a " + java.getTypeName() + ": declare its fields with field().");
        }
        return known;
    }
}
