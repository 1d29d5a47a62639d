package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.Session.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The members that scripts see on one kind of API object. One table answers reads, writes, {@code in}, completion and
 * "did you mean", so they cannot disagree.
 *
 * @param <T> the Java object behind it
 */
final class Shape<T> {
    /** Members whose names depend on the object, such as an entity's attributes. */
    interface Table<T> {
        List<String> keys(T self);

        default boolean has(T self, String key) {
            return keys(self).contains(key);
        }

        /** Reading an absent key is either undefined or a mistake, as the table chooses. */
        @Nullable
        Object get(T self, String key);

        void set(T self, String key, Arg value);

        /** Whether completion should show the keys as attributes. */
        default boolean holdsAttributes() {
            return false;
        }
    }

    interface Property<T> {
        @Nullable
        Object get(T self);
    }

    interface Method<T> {
        @Nullable
        Object call(T self, Call call);
    }

    private final String owner;
    private final Function<T, String> subject;
    private final Map<String, Property<T>> properties = new LinkedHashMap<>();
    private final Map<String, BiConsumer<T, Arg>> setters = new LinkedHashMap<>();
    private final Map<String, Method<T>> methods = new LinkedHashMap<>();
    private @Nullable Table<T> table;
    private @Nullable Function<T, String> brief;
    private @Nullable Function<T, String> full;
    private @Nullable Function<T, String> string;
    private boolean identity;

    /**
     * @param owner the type's name in the typings
     * @param subject how a sentence refers to one
     */
    Shape(String owner, Function<T, String> subject) {
        this.owner = owner;
        this.subject = subject;
    }

    Shape(String owner, String subject) {
        this(owner, self -> subject);
    }

    Shape<T> property(String name, Property<T> getter) {
        properties.put(name, getter);
        return this;
    }

    Shape<T> setter(String name, BiConsumer<T, Arg> setter) {
        setters.put(name, setter);
        return this;
    }

    Shape<T> method(String name, Method<T> method) {
        methods.put(name, method);
        return this;
    }

    /** A method that returns undefined. */
    Shape<T> action(String name, BiConsumer<T, Call> action) {
        return method(name, (self, call) -> {
            action.accept(self, call);
            return null;
        });
    }

    Shape<T> table(Table<T> members) {
        table = members;
        return this;
    }

    /** Makes it a thing, which prints in its own words and equals only itself, and not a record of its properties. */
    Shape<T> printed(Function<T, String> insideAnother, Function<T, String> alone) {
        brief = insideAnother;
        full = alone;
        string = insideAnother;
        identity = true;
        return this;
    }

    Shape<T> printed(Function<T, String> text) {
        return printed(text, text);
    }

    /** What it becomes in a template or beside a string, if not what it prints as. */
    Shape<T> asString(Function<T, String> text) {
        string = text;
        return this;
    }

    /** Makes it a record again, though it prints in its own words. */
    Shape<T> comparedByValue() {
        identity = false;
        return this;
    }

    boolean hasIdentity() {
        return identity;
    }

    @Nullable
    String string(T self) {
        return string == null ? null : string.apply(self);
    }

    @Nullable
    String print(T self, boolean nested) {
        Function<T, String> printer = nested ? brief : full;
        return printer == null ? null : printer.apply(self);
    }

    String subject(T self) {
        return subject.apply(self);
    }

    /** A method comes bound to its object, so that it can be destructured. */
    @Nullable
    Object get(Supplier<T> self, String key, Wrappers wrappers) {
        Property<T> property = properties.get(key);
        if (property != null) {
            return property.get(self.get());
        }
        Method<T> method = methods.get(key);
        if (method != null) {
            return new ApiFunction(key, wrappers, call -> method.call(self.get(), call));
        }
        T target = self.get();
        if (table == null || (resemblesMember(key) && !table.has(target, key))) {
            throw unknown(target, key);
        }
        return table.get(target, key);
    }

    void set(T self, String key, Arg value) {
        BiConsumer<T, Arg> setter = setters.get(key);
        if (setter != null) {
            setter.accept(self, value);
        } else if (properties.containsKey(key) || methods.containsKey(key)) {
            throw new CantripException(Names.quote(key) + " of " + subject(self) + " is read-only.");
        } else if (table != null) {
            table.set(self, key, value);
        } else {
            throw unknown(self, key);
        }
    }

    boolean has(T self, String key) {
        return properties.containsKey(key) || methods.containsKey(key) || (table != null && table.has(self, key));
    }

    /** What {@code Object.keys} and spreading see: the table if there is one, else the properties. */
    List<String> keys(T self) {
        return table == null ? List.copyOf(properties.keySet()) : table.keys(self);
    }

    List<Member> members(T self) {
        List<Member> members = new ArrayList<>();
        if (table != null) {
            Member.Kind kind = table.holdsAttributes() ? Member.Kind.ATTRIBUTE : Member.Kind.VALUE;
            table.keys(self).forEach(key -> members.add(new Member(key, kind, "")));
        }
        properties.keySet().forEach(key -> members.add(new Member(key, Member.Kind.VALUE, owner)));
        methods.keySet().forEach(key -> members.add(new Member(key, Member.Kind.FUNCTION, owner)));
        return members;
    }

    /** Tells a misspelt method from a misspelt attribute, which by custom has a capital. */
    private boolean resemblesMember(String key) {
        return !key.isEmpty()
                && Character.isLowerCase(key.charAt(0))
                && (Names.nearest(key, methods.keySet()).isPresent()
                        || Names.nearest(key, properties.keySet()).isPresent());
    }

    private CantripException unknown(T self, String key) {
        List<String> names = members(self).stream().map(Member::name).toList();
        return new CantripException(
                subject(self) + " has no member " + Names.quote(key) + "." + Names.hint(key, names));
    }
}
