package dev.cantrip.script;

import dev.cantrip.attribute.Op;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Vec3;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Carries values between Java and one context. Each context has its own wrappers, so no JavaScript value crosses. */
final class Wrappers {
    private final Sandbox sandbox;
    private final Value bridge;
    private final Value undefined;
    private final Value wrap;
    private final Value handleOf;
    private final Value array;
    private final Value object;
    private final Value isRecord;
    private final Value entries;
    private final List<Registered<?>> kinds = new ArrayList<>();
    /** A handle lives as long as a script holds its wrapper, which is as long as anyone could tell two apart. */
    private final Map<Object, WeakReference<Handle<?>>> handles = new WeakHashMap<>();

    private @Nullable Printer printer;

    private record Registered<T>(Class<T> type, Function<T, Shape<T>> shape) {
        Handle<T> handle(Object target, Wrappers wrappers) {
            return wrappers.view(shape.apply(type.cast(target)), type.cast(target));
        }
    }

    /** The Java side of one API object. It is public only because GraalJS calls no other kind of class. */
    public final class Handle<T> {
        private final Shape<T> shape;
        private final Supplier<T> target;
        private @Nullable Value wrapper;

        private Handle(Shape<T> shape, Supplier<T> target) {
            this.shape = shape;
            this.target = target;
        }

        @HostAccess.Export
        public Object get(String key) {
            return toScript(shape.get(target, key, Wrappers.this));
        }

        @HostAccess.Export
        public void set(String key, Value value) {
            T self = target.get();
            shape.set(self, key, new Arg(value, () -> Names.quote(key) + " of " + shape.subject(self), Wrappers.this));
        }

        @HostAccess.Export
        public boolean has(String key) {
            return shape.has(target.get(), key);
        }

        @HostAccess.Export
        public Object keys() {
            return toScript(shape.keys(target.get()));
        }

        @HostAccess.Export
        public String text() {
            String own = shape.string(target.get());
            return own != null ? own : printer().full(wrapper());
        }

        T target() {
            return target.get();
        }

        List<Session.Member> members() {
            return shape.members(target.get());
        }

        @Nullable
        String print(boolean nested) {
            return shape.print(target.get(), nested);
        }

        Value wrapper() {
            if (wrapper == null) {
                wrapper = wrap.execute(this);
            }
            return wrapper;
        }
    }

    Wrappers(Sandbox sandbox) {
        this.sandbox = sandbox;
        bridge = sandbox.library("bridge.js");
        wrap = bridge.getMember("wrap");
        handleOf = bridge.getMember("handleOf");
        array = bridge.getMember("array");
        object = bridge.getMember("object");
        isRecord = bridge.getMember("isRecord");
        entries = bridge.getMember("entries");
        undefined = handleOf.execute();
    }

    /** Gives every object of a Java type that shape. While a script holds one, it is always the same object. */
    <T> void register(Class<T> type, Shape<T> shape) {
        register(type, (T each) -> shape);
    }

    <T> void register(Class<T> type, Function<T, Shape<T>> shape) {
        kinds.add(new Registered<>(type, shape));
    }

    /** A new API object over a Java one. */
    <T> Handle<T> view(Shape<T> shape, T target) {
        return new Handle<>(shape, () -> target);
    }

    /** A new API object over whatever the supplier gives at each use. */
    <T> Handle<T> window(Shape<T> shape, Supplier<T> target) {
        return new Handle<>(shape, target);
    }

    /** Lists become arrays, maps plain objects, absence undefined, and the core's names strings. */
    Object toScript(@Nullable Object java) {
        if (java == null) {
            return undefined;
        }
        if (java instanceof String
                || java instanceof Number
                || java instanceof Boolean
                || java instanceof Value
                || java instanceof ApiFunction) {
            return java;
        }
        if (java instanceof Handle<?> handle) {
            return handle.wrapper();
        }
        if (java instanceof Optional<?> optional) {
            return toScript(optional.orElse(null));
        }
        if (java instanceof List<?> list) {
            return array.execute(allToScript(list));
        }
        if (java instanceof Map<?, ?> map) {
            List<Object> flat = new ArrayList<>();
            map.forEach((key, value) -> Collections.addAll(flat, key, toScript(value)));
            return object.execute(flat.toArray());
        }
        if (java instanceof Vec3 vector) {
            return toScript(vector.toList());
        }
        if (java instanceof Tag tag) {
            return tag.name();
        }
        if (java instanceof Reason reason) {
            return object.execute("kind", word(reason.kind()), "message", reason.message());
        }
        if (java instanceof Op op) {
            return op.word();
        }
        return java instanceof Enum<?> constant
                ? word(constant)
                : handleFor(java).wrapper();
    }

    Object[] allToScript(List<?> items) {
        Object[] converted = items.toArray(new Object[0]);
        Arrays.setAll(converted, i -> toScript(converted[i]));
        return converted;
    }

    private Handle<?> handleFor(Object java) {
        WeakReference<Handle<?>> known = handles.get(java);
        Handle<?> handle = known == null ? null : known.get();
        if (handle == null) {
            handle = kinds.stream()
                    .filter(kind -> kind.type.isInstance(java))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("Scripts cannot see a " + java.getClass()))
                    .handle(java, this);
            handles.remove(java);
            handles.put(java, new WeakReference<>(handle));
        }
        return handle;
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    Optional<Handle<?>> handleOf(Value value) {
        Value handle = handleOf.execute(value);
        return handle.isHostObject() ? Optional.of(handle.asHostObject()) : Optional.empty();
    }

    Optional<Object> unwrap(Value value) {
        return handleOf(value).map(Handle::target);
    }

    /** The Java object behind an API object, if {@link #toScript} gives that very API object for it. */
    Optional<Object> registered(Value value) {
        return handleOf(value)
                .filter(handle -> kinds.stream().anyMatch(kind -> kind.type.isInstance(handle.target())))
                .filter(handle -> handleFor(handle.target()).equals(handle))
                .map(Handle::target);
    }

    boolean hasIdentity(Value value) {
        return handleOf(value).filter(handle -> handle.shape.hasIdentity()).isPresent();
    }

    boolean isRecord(Value value) {
        return isRecord.execute(value).asBoolean() && !hasIdentity(value);
    }

    /** An object's own keys and values, in turn. */
    Value entriesOf(Value record) {
        return entries.execute(record);
    }

    Value undefined() {
        return undefined;
    }

    /** One of the functions of {@code bridge.js}. */
    Value bridge(String name) {
        return bridge.getMember(name);
    }

    ImportedText importedText() {
        return sandbox.importedText();
    }

    Printer printer() {
        if (printer == null) {
            printer = new Printer(sandbox, this);
        }
        return printer;
    }
}
