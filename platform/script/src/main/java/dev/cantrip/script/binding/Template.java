package dev.cantrip.script.binding;

import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.IncompatibleLocationException;
import com.oracle.truffle.api.object.Location;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.List;
import java.util.Map;

/** The prototype and the own properties that some API objects all have. Giving them at once is far quicker than one by one. */
@SuppressWarnings("deprecation") // What replaces Location.set is quick only inside compiled scripts.
final class Template {
    final JSDynamicObject prototype;
    final Map<TruffleString, Accessor> properties;
    private final JsObjects js;
    private final BoundType type;
    private final Shape shape;
    private final Location[] places;
    private final Object[] values;

    Template(JsObjects js, BoundType type, JSDynamicObject prototype, Map<TruffleString, Accessor> properties) {
        this.js = js;
        this.type = type;
        this.prototype = prototype;
        this.properties = properties;
        Handle model = js.handle(prototype, type, type);
        DynamicObjectLibrary.getUncached().put(model, JSObject.HIDDEN_PROTO, prototype);
        properties.forEach((key, accessor) -> JsObjects.put(model, key, accessor, true));
        shape = model.getShape();
        List<Property> all = shape.getPropertyListInternal(true);
        places = all.stream().map(Property::getLocation).toArray(Location[]::new);
        values = all.stream().map(each -> each.get(model, true)).toArray();
    }

    /** Has GraalJS not given up its shape? It does when one place in it has to hold another class of value. */
    boolean isValid() {
        return shape.isValid();
    }

    Handle create(Object target) {
        Handle made = js.handle(prototype, type, target);
        try {
            for (int i = 0; i < places.length; i++) {
                places[i].set(made, values[i], made.getShape(), shape);
            }
        } catch (IncompatibleLocationException e) {
            throw new IllegalStateException(e);
        }
        return made;
    }
}
