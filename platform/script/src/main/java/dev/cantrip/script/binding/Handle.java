package dev.cantrip.script.binding;

import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One API object: a script's object that also holds the Java object that it stands for. */
final class Handle extends JSOrdinaryObject {
    private static final Object[] NOTHING = {};

    final BoundType type;

    /** It changes only in {@link UnaryFunction}'s own. */
    Object target;

    /** What scripts hold: this, or for a table the proxy in front of it. */
    JSObject wrapper = this;

    /** Its constants and its methods, once they have been read. A method is bound to it, so that it can be destructured. */
    final @Nullable Object[] kept;

    /** For an object that is always the same one: all the handles to its target. Holding one keeps them all. */
    @Nullable
    List<Handle> siblings;

    /** For an object with attributes: those that it has as properties. */
    Layouts.@Nullable Layout layout;

    boolean layoutIsStale;

    // GraalJS keeps the prototype and the first properties here.
    @DynamicField
    @Nullable
    Object first;

    @DynamicField
    @Nullable
    Object second;

    @DynamicField
    @Nullable
    Object third;

    Handle(Shape shape, JSDynamicObject prototype, BoundType type, Object target) {
        super(shape, prototype);
        this.type = type;
        this.target = target;
        kept = type.kept == 0 ? NOTHING : new Object[type.kept];
    }

    static Shape.Builder withLayout(Shape.Builder shape) {
        return shape.layout(Handle.class, MethodHandles.lookup());
    }

    /** Null unless it is an API object. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Handle of(Object raw) {
        if (raw instanceof Handle handle) {
            return handle;
        }
        return raw instanceof JSProxyObject proxy
                        && proxy.getProxyTarget() instanceof Handle handle
                        && handle.wrapper == raw
                ? handle
                : null;
    }
}
