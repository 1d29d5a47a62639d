package dev.cantrip.script.binding;

import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.JSShape;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where the objects that scripts pass keep their fields. GraalJS gives objects with the same keys one shape, and
 * finding a key in a shape takes several times as long as finding the shape here.
 */
@SuppressWarnings("deprecation") // What replaces Property.get is quick only inside compiled scripts.
final class Shapes {
    private static final int MOST = 1024;

    private static final class Known {
        final Shape shape;
        final Property prototype;

        /** Its enumerable properties with their keys, once they are asked for. */
        Property @Nullable [] fields;

        String[] keys = {};
        boolean hasGetter;

        Known(Shape shape) {
            this.shape = shape;
            prototype = JSShape.getPrototypeProperty(shape);
        }
    }

    private final IdentityHashMap<Shape, Known> recent = new IdentityHashMap<>();

    private Known of(JSObject object) {
        Known known = recent.get(object.getShape());
        if (known == null) {
            if (recent.size() == MOST) {
                recent.clear();
            }
            known = new Known(object.getShape());
            recent.put(known.shape, known);
        }
        return known;
    }

    Object prototypeOf(JSObject object) {
        return of(object).prototype.get(object, true);
    }

    /** Each key of an ordinary object as a {@code String}, followed by its value. Null if it has a getter. */
    Object @Nullable [] fieldsOf(JSObject object) {
        Known known = of(object);
        if (known.fields == null) {
            List<TruffleString> keys = JSShape.getEnumerablePropertyNames(known.shape);
            known.fields = keys.stream().map(known.shape::getProperty).toArray(Property[]::new);
            // Interned, since a name is then found in a list of options without comparing its letters.
            known.keys =
                    keys.stream().map(key -> Strings.toJavaString(key).intern()).toArray(String[]::new);
            known.hasGetter = Stream.of(known.fields).anyMatch(JSProperty::isAccessor);
        }
        if (known.hasGetter) {
            return null;
        }
        Object[] fields = new Object[2 * known.keys.length];
        for (int i = 0; i < known.keys.length; i++) {
            fields[2 * i] = known.keys[i];
            fields[2 * i + 1] = known.fields[i].get(object, true);
        }
        return fields;
    }
}
