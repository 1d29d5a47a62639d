package dev.cantrip.script.binding;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.script.engine.Sandbox;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Makes and reads one context's values in GraalJS's own form, which is many times as fast as its polyglot API. A raw value is
 * a {@code Number}, a {@code Boolean}, a {@link TruffleString} or one of GraalJS's objects. Nothing here runs a script's code.
 */
final class JsObjects {
    static final Object UNDEFINED = Undefined.instance;

    final Shapes shapes = new Shapes();
    private final Context context;
    private final JSRealm realm;
    private final JSContext language;
    private final NativeCode code;
    private final Adders adders = new Adders();
    private final DynamicObjectLibrary prototypes = adder();
    private final DynamicObjectLibrary marks = adder();
    private final Value capture;
    private Object captured = UNDEFINED;

    /** Truffle's caches must have a root. */
    private static final class Adders extends RootNode {
        private static final int MOST_SHAPES = 4;

        Adders() {
            super(null);
        }

        DynamicObjectLibrary add() {
            return insert(DynamicObjectLibrary.getFactory().createDispatched(MOST_SHAPES));
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return UNDEFINED;
        }
    }

    JsObjects(Sandbox sandbox) {
        context = sandbox.context();
        context.initialize("js");
        context.enter();
        try {
            realm = JSRealm.get(null);
            language = realm.getContext();
            code = sandbox.shared(language, NativeCode.class, () -> new NativeCode(language));
            capture = value(function("capture", arguments -> captured = argument(arguments, 0)));
        } finally {
            context.leave();
        }
    }

    static int count(Object[] arguments) {
        return JSArguments.getUserArgumentCount(arguments);
    }

    static Object argument(Object[] arguments, int index) {
        return index < count(arguments) ? JSArguments.getUserArgument(arguments, index) : UNDEFINED;
    }

    static Object receiver(Object[] arguments) {
        return JSArguments.getThisObject(arguments);
    }

    /** Arguments in the form that a function is given them. */
    static Object[] arguments(Object... given) {
        return JSArguments.create(UNDEFINED, UNDEFINED, given);
    }

    Value value(Object raw) {
        return context.asValue(raw instanceof TruffleString text ? Strings.toJavaString(text) : raw);
    }

    Object raw(Value value) {
        capture.executeVoid(value);
        Object raw = captured;
        captured = UNDEFINED;
        return raw;
    }

    JSObject function(String name, NativeCode.Body body) {
        return carrying(code.function(name), body);
    }

    JSObject getter(NativeCode.Getter getter) {
        return carrying(code.getter, getter);
    }

    JSObject getter(Attribute attribute) {
        return carrying(code.attributeGetter, new NativeCode.AttributeGetter(attribute));
    }

    private JSObject carrying(JSFunctionData function, Object carried) {
        return JSFunction.createLexicalThis(realm, function, JSFrameUtil.NULL_MATERIALIZED_FRAME, carried);
    }

    JSObject object() {
        return object(realm.getObjectPrototype());
    }

    JSObject object(JSDynamicObject prototype) {
        JSObject object = JSOrdinary.createWithoutPrototype(language, prototype);
        prototypes.put(object, JSObject.HIDDEN_PROTO, prototype);
        return object;
    }

    JSObject proxy(JSObject target, JSObject handler) {
        return JSProxy.create(language, realm, target, handler);
    }

    JSObject array(Object[] items) {
        return JSArray.createConstant(language, realm, items);
    }

    JSObject mark(JSObject object, Object handle) {
        marks.put(object, NativeCode.HANDLE, handle);
        return object;
    }

    /** What adds one key to objects, and remembers the shapes that it has made of them. */
    DynamicObjectLibrary adder() {
        return adders.add();
    }

    /** Gives it an ordinary property, as an object literal does. */
    static void put(JSObject object, Object key, Object value) {
        JSRuntime.createDataProperty(object, key, value);
    }

    /** Gives it a getter and a setter, under a key that it does not have yet. */
    static void put(JSObject object, Object key, Accessor accessor, boolean amongKeys) {
        JSObjectUtil.defineAccessorProperty(
                object, key, accessor, JSAttributes.fromConfigurableEnumerable(true, amongKeys));
    }

    /** Is it an object literal, and no API object? */
    @SuppressWarnings("ReferenceEquality")
    boolean isPlain(Object raw) {
        return raw instanceof JSObject object
                && object.getJSClass() == JSOrdinary.INSTANCE
                && object.getPrototypeOf() == realm.getObjectPrototype();
    }

    /** Each key of an object literal, followed by its value. Null if it is anything else, or has a getter. */
    Object @Nullable [] fieldsOf(Object raw) {
        return isPlain(raw) ? shapes.fieldsOf((JSObject) raw) : null;
    }

    /** Null unless it is an ordinary array, with no holes and no more items than that. */
    static Object @Nullable [] itemsOf(Object raw, int most) {
        if (!(raw instanceof JSArrayObject array)
                || !JSArray.isJSFastArray(array)
                || array.getArrayType().hasHoles(array)) {
            return null;
        }
        return JSArray.arrayGetLength(array) > most
                ? null
                : array.getArrayType().toArray(array);
    }

    /** Null unless it is a function that is written in a script, and was not made by {@code bind}. */
    static @Nullable JSFunctionData codeOf(Object raw) {
        return raw instanceof JSFunctionObject function
                        && !function.getFunctionData().isBound()
                        && !function.getFunctionData().isBuiltin()
                ? function.getFunctionData()
                : null;
    }
}
