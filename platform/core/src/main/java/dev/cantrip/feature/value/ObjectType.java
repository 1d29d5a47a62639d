package dev.cantrip.feature.value;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.world.View;
import dev.cantrip.world.rules.Reuse;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A kind of Java object that scripts can hold. It is a constant, to which any feature can give members: see
 * {@code Declarations.members}. Each method gives a changed copy, which is another type.
 */
public final class ObjectType<T> extends ValueType<T> {
    /** What a script gets. */
    public enum Style {
        /** A live object that equals only itself. While a script holds one, it is always given the same one. */
        THING,
        /** A live object that is compared by its properties. */
        VALUE,
        /** A copy of its properties, which cannot be changed. It has no methods. */
        RECORD,
        /** A copy of its properties, as a plain object. */
        PLAIN
    }

    /** Which values of an entity's attributes an object has as its properties. */
    public enum AttributeValues {
        CURRENT,
        BASE,
        BONUS
    }

    /** Properties whose names depend on the object, such as params. */
    public interface Table<T> {
        List<String> keys(T self);

        default boolean has(T self, String key) {
            return keys(self).contains(key);
        }

        /** Will it always have the keys and values that it has now? Scripts then remember them, and share one object among equals. */
        default boolean isFixed(T self) {
            return false;
        }

        /** Writes one value. An absent key is either undefined or a mistake, as the table chooses. */
        void get(T self, String key, ValueWriter out);

        void set(T self, String key, Argument value);
    }

    private final String name;
    private final Class<T> javaClass;
    private final Style style;
    private final String sentence;
    private String words;
    private @Nullable Function<T, String> subject;
    private String heading;
    private String tableTyping = "";
    private @Nullable ObjectType<? super T> parent;
    private @Nullable Table<T> table;
    private @Nullable AttributeValues attributes;
    private @Nullable Reuse<T> reuse;

    private ObjectType(String name, String typing, Class<T> javaClass, Style style, String sentence) {
        super(typing);
        this.name = name;
        this.javaClass = javaClass;
        this.style = style;
        this.sentence = sentence;
        heading = name;
        words = "The " + name;
    }

    /** One that the typings declare under that name. The sentence is what editors and {@code :help} show. */
    public static <T> ObjectType<T> of(String name, Class<T> javaClass, Style style, String sentence) {
        return new ObjectType<>(name, name, javaClass, style, sentence);
    }

    /** One that has no name and no declared members, only the keys of a table. */
    public static <T> ObjectType<T> table(String typing, Class<T> javaClass, Table<T> table) {
        ObjectType<T> type = new ObjectType<>("", typing, javaClass, Style.VALUE, "");
        type.table = table;
        return type;
    }

    /** One that has no name and no declared members, only an entity's attributes. */
    public static ObjectType<View> attributes(String typing, AttributeValues which) {
        return new ObjectType<>("", typing, View.class, Style.VALUE, "").withAttributes("", which);
    }

    /** How a sentence refers to one, as in "The run of Dash has no member…". */
    public ObjectType<T> calledBy(Function<T, String> how) {
        return change(copy -> copy.subject = how);
    }

    /** How a sentence refers to any one of them. A record needs this, since it is only a copy. */
    public ObjectType<T> called(String fixed) {
        return change(copy -> copy.words = fixed);
    }

    /** It has that type's members too, and can be given wherever that type is. */
    public ObjectType<T> extending(ObjectType<? super T> other) {
        return change(copy -> copy.parent = other);
    }

    /** What the typings put after {@code interface}, where it has type parameters. That includes any {@code extends}. */
    public ObjectType<T> headed(String text) {
        return change(copy -> copy.heading = text);
    }

    /** For a {@link View}: it has the entity's attributes as properties, which the typing describes. */
    public ObjectType<T> withAttributes(String typing, AttributeValues which) {
        return change(copy -> {
            copy.attributes = which;
            copy.tableTyping = typing;
        });
    }

    /** Scripts keep one object, with its constant properties, for each use that the two parts tell apart. */
    @Internal
    public ObjectType<T> reused(Function<T, Object> first, Function<T, Object> second) {
        return change(copy -> copy.reuse = new Reuse<>(first, second));
    }

    private ObjectType<T> change(Consumer<ObjectType<T>> change) {
        ObjectType<T> copy = new ObjectType<>(name, typing(), javaClass, style, sentence);
        copy.words = words;
        copy.subject = subject;
        copy.heading = heading;
        copy.tableTyping = tableTyping;
        copy.parent = parent;
        copy.table = table;
        copy.attributes = attributes;
        copy.reuse = reuse;
        change.accept(copy);
        return copy;
    }

    @Override
    public T read(Argument given) {
        Optional<T> target = given.as(javaClass);
        if (target.isEmpty()) {
            throw given.wrongType(Names.withArticle(name.isEmpty() ? typing() : name.toLowerCase(Locale.ROOT)));
        }
        return target.get();
    }

    @Override
    public void write(@Nullable T value, ValueWriter out) {
        if (value == null) {
            out.nothing();
        } else {
            out.object(this, value);
        }
    }

    @Internal
    @Override
    public Function<Argument, T> readerOfPresent() {
        return this::read;
    }

    @Internal
    @Override
    public BiConsumer<T, ValueWriter> writerOfPresent() {
        return (value, out) -> out.object(this, value);
    }

    @Override
    public List<ValueType<?>> uses() {
        return parent == null ? List.of() : List.of(parent);
    }

    /** Empty unless the typings declare it. */
    public String name() {
        return name;
    }

    public Class<T> javaClass() {
        return javaClass;
    }

    public Style style() {
        return style;
    }

    public String sentence() {
        return sentence;
    }

    public String heading() {
        return heading;
    }

    public String subjectOf(T target) {
        return subject == null ? words : subject.apply(target);
    }

    public String subject() {
        return words;
    }

    public Optional<ObjectType<? super T>> parent() {
        return Optional.ofNullable(parent);
    }

    public Optional<Table<T>> table() {
        return Optional.ofNullable(table);
    }

    public Optional<AttributeValues> attributes() {
        return Optional.ofNullable(attributes);
    }

    /** The typing of its attributes, or empty. */
    public String attributesTyping() {
        return tableTyping;
    }

    @Internal
    public @Nullable Reuse<T> reuse() {
        return reuse;
    }
}
