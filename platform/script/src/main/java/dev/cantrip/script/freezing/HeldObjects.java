package dev.cantrip.script.freezing;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferViewBase;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakMapObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakSetObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import com.oracle.truffle.js.runtime.util.WeakMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The objects that some modules' variables hold, at any depth. Finding them runs none of a script's code, such as a getter.
 *
 * <p>It leaves out what is someone else's: the API's objects, the language's, functions that were written elsewhere, and
 * instances of a package's classes. It also leaves out what works only by changing, or would show the difference: regular
 * expressions, iterators, promises and proxies.
 */
@SuppressWarnings("deprecation") // What replaces Property.get is quick only inside compiled scripts.
final class HeldObjects {
    private final Set<String> modules;
    private final Set<JSObject> others;
    private final Set<JSObject> seen = identitySet();
    private final Set<JSObject> prototypes = identitySet();
    private final IdentityHashMap<Shape, Fields> fieldsByShape = new IdentityHashMap<>();
    private final Set<String> typesWithInnerState = new TreeSet<>();
    private final List<JSWeakMapObject> weakMaps = new ArrayList<>();
    private final List<JSObject> weakKeys = new ArrayList<>();

    /** In the order found. It is also the queue of those to look into, so that any depth needs no stack. */
    private final List<JSObject> found = new ArrayList<>();

    private int opened;

    /**
     * @param data the properties that hold a value, with the private ones
     * @param unlisted those of them that are neither private nor enumerable, as a class's methods are
     */
    private record Fields(List<Property> data, List<Property> unlisted, boolean isWeakKey) {}

    /**
     * @param modules the paths of those whose functions count as their own
     * @param others what a package holds
     */
    HeldObjects(Set<String> modules, Set<JSObject> others) {
        this.modules = modules;
        this.others = others;
    }

    private static Set<JSObject> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    void add(List<Object> values) {
        values.forEach(this::note);
        while (opened < found.size()) {
            while (opened < found.size()) {
                open(found.get(opened++));
            }
            // A WeakMap cannot list its values, but gives the one for each key that is held.
            weakMaps.forEach(
                    map -> weakKeys.forEach(key -> note(map.getWeakHashMap().get(key))));
        }
    }

    Set<JSObject> all() {
        return seen;
    }

    List<JSObject> inOrder() {
        return found;
    }

    /** Whether it is what the instances of a class inherit from. */
    boolean isPrototype(JSObject object) {
        return prototypes.contains(object);
    }

    /** The names of the built-in types among them whose methods can change a frozen object. */
    Set<String> typesWithInnerState() {
        return typesWithInnerState;
    }

    private void note(@Nullable Object value) {
        if (value instanceof JSObject object && isOwn(object) && seen.add(object)) {
            found.add(object);
        }
    }

    private boolean isOwn(JSObject object) {
        if (!others.isEmpty() && (others.contains(object) || isInstanceOfOthers(object))) {
            return false;
        }
        if (object instanceof JSFunctionObject function) {
            return isWrittenHere(function.getFunctionData());
        }
        return isData(object) && !hasOthersMethods(object);
    }

    private boolean isInstanceOfOthers(JSObject object) {
        return !(object instanceof JSFunctionObject)
                && JSObjectUtil.getPrototype(object) instanceof JSObject prototype
                && others.contains(prototype);
    }

    private boolean isWrittenHere(JSFunctionData function) {
        SourceSection code = function.isBuiltin() || function.isBound()
                ? null
                : function.getRootNode().getSourceSection();
        return code != null && modules.contains(code.getSource().getPath());
    }

    private static boolean isData(JSObject object) {
        return object instanceof JSOrdinaryObject.DefaultLayout
                || object instanceof JSArrayObject
                || object instanceof JSErrorObject
                || hasInnerState(object)
                || object instanceof JSArrayBufferViewBase;
    }

    /** Whether built-in methods can change it even when its properties are frozen. */
    private static boolean hasInnerState(JSObject object) {
        return object instanceof JSMapObject
                || object instanceof JSSetObject
                || object instanceof JSWeakMapObject
                || object instanceof JSWeakSetObject
                || object instanceof JSDateObject
                || object instanceof JSArrayBufferObject;
    }

    /**
     * Recognises {@code Math}, {@code Array.prototype} and other built-in objects by their methods, without a list of
     * them.
     */
    private boolean hasOthersMethods(JSObject object) {
        for (Property field : fieldsOf(object).unlisted) {
            if (field.get(object, true) instanceof JSFunctionObject method
                    && !isWrittenHere(method.getFunctionData())) {
                return true;
            }
        }
        return false;
    }

    private void open(JSObject object) {
        Fields fields = fieldsOf(object);
        for (Property field : fields.data) {
            note(field.get(object, true));
        }
        if (fields.isWeakKey) {
            weakKeys.add(object);
        }
        if (object instanceof JSFunctionObject function) {
            note(JSObjectUtil.getPrototype(function));
            if (function.getFunctionData().isConstructor()) {
                notePrototype(function.getClassPrototype());
            }
            return;
        }
        notePrototype(JSObjectUtil.getPrototype(object));
        if (hasInnerState(object)) {
            typesWithInnerState.add(object.getClassName().toString());
        }
        if (object instanceof JSArrayObject array) {
            noteItems(array);
        } else if (object instanceof JSMapObject map) {
            noteEntries(map.getMap());
        } else if (object instanceof JSSetObject set) {
            noteEntries(set.getMap());
        } else if (object instanceof JSWeakMapObject map) {
            weakMaps.add(map);
        } else if (object instanceof JSArrayBufferViewBase view) {
            note(view.getArrayBuffer());
        }
        if (JSDictionary.isJSDictionaryObject(object)) {
            for (Object key : object.ownPropertyKeys()) {
                PropertyDescriptor property = object.getOwnProperty(key);
                if (property.isDataDescriptor()) {
                    note(property.getValue());
                }
            }
        }
    }

    private void notePrototype(@Nullable Object value) {
        if (value instanceof JSObject prototype && !seen.contains(prototype) && isOwn(prototype)) {
            prototypes.add(prototype);
            note(prototype);
        }
    }

    private void noteItems(JSArrayObject array) {
        ScriptArray items = array.getArrayType();
        long last = items.lastElementIndex(array);
        for (long i = items.firstElementIndex(array); i <= last; i = items.nextElementIndex(array, i)) {
            note(items.getElement(array, i));
        }
    }

    private void noteEntries(JSHashMap entries) {
        for (JSHashMap.Cursor entry = entries.getEntries(); entry.advance(); ) {
            note(entry.getKey());
            note(entry.getValue());
        }
    }

    private Fields fieldsOf(JSDynamicObject object) {
        return fieldsByShape.computeIfAbsent(object.getShape(), HeldObjects::fieldsIn);
    }

    private static Fields fieldsIn(Shape shape) {
        List<Property> data = new ArrayList<>();
        List<Property> unlisted = new ArrayList<>();
        for (Property property : shape.getPropertyListInternal(true)) {
            if (property.getKey() instanceof HiddenKey hidden) {
                if (hidden.getName().startsWith("#")) {
                    data.add(property);
                }
            } else if (JSProperty.isData(property) && !JSProperty.isDataSpecial(property)) {
                data.add(property);
                if (!JSProperty.isEnumerable(property)) {
                    unlisted.add(property);
                }
            }
        }
        return new Fields(data, unlisted, shape.hasProperty(WeakMap.INVERTED_WEAK_MAP_KEY));
    }
}
