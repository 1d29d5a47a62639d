package dev.cantrip.script.freezing;

import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;

/** Does what {@code Object.freeze} does, to many objects. */
final class Freezer {
    void freeze(JSObject object, boolean isPrototype) {
        if (object instanceof JSTypedArrayObject) {
            object.preventExtensions(false);
        } else {
            // An instance could not be given a property that its frozen prototype has, so that is only sealed.
            object.setIntegrityLevel(!isPrototype, false);
        }
    }
}
