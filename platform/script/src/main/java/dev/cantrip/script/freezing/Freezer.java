package dev.cantrip.script.freezing;

import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.JSShape;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Does what {@code Object.freeze} does, to many objects. GraalJS makes a new shape for each property that it freezes, so its
 * time grows with the square of their number: a table of 500 columns would take many seconds. So a plain object is emptied, and
 * given its properties again with the flags that they are to have.
 */
@SuppressWarnings("deprecation") // What replaces Property.get is quick only inside compiled scripts.
final class Freezer {
    private static final int FROZEN = JSShape.NOT_EXTENSIBLE_FLAG | JSShape.SEALED_FLAG | JSShape.FROZEN_FLAG;

    private final DynamicObjectLibrary objects = DynamicObjectLibrary.getUncached();

    /** The properties that each shape has beyond those of its root. */
    private final IdentityHashMap<Shape, List<Property>> added = new IdentityHashMap<>();

    void freeze(JSObject object, boolean isPrototype) {
        if (object instanceof JSTypedArrayObject) {
            object.preventExtensions(false);
        } else if (isPrototype) {
            // An instance could not be given a property that its frozen prototype has, so that is only sealed.
            object.setIntegrityLevel(false, false);
        } else if (object instanceof JSOrdinaryObject && JSShape.usesOrdinaryGetOwnProperty(object.getShape())) {
            refill(object);
        } else {
            object.setIntegrityLevel(true, false);
        }
    }

    private void refill(JSObject object) {
        Shape shape = object.getShape();
        if ((shape.getFlags() & FROZEN) == FROZEN) {
            return;
        }
        List<Property> properties = added.computeIfAbsent(shape, Freezer::addedIn);
        Object[] values = new Object[properties.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = properties.get(i).get(object, true);
        }
        objects.resetShape(object, shape.getRoot());
        for (int i = 0; i < values.length; i++) {
            Property property = properties.get(i);
            if (property.getLocation().isConstant()) {
                objects.putConstant(object, property.getKey(), values[i], frozenFlags(property));
            } else {
                objects.putWithFlags(object, property.getKey(), values[i], frozenFlags(property));
            }
        }
        objects.setShapeFlags(object, shape.getFlags() | FROZEN);
    }

    private static List<Property> addedIn(Shape shape) {
        Shape root = shape.getRoot();
        return shape.getPropertyListInternal(true).stream()
                .filter(property -> !property.equals(root.getProperty(property.getKey())))
                .toList();
    }

    private static int frozenFlags(Property property) {
        if (property.isHidden()) {
            return property.getFlags();
        }
        return property.getFlags()
                | JSAttributes.NOT_CONFIGURABLE
                | (JSProperty.isAccessor(property) ? 0 : JSAttributes.NOT_WRITABLE);
    }
}
