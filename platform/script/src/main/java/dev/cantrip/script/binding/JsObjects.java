package dev.cantrip.script.binding;

import com.oracle.truffle.api.TruffleContext;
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
import com.oracle.truffle.js.runtime.builtins.JSUncheckedProxyHandler;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.member.Member;
import dev.cantrip.script.engine.Sandbox;
import java.util.Objects;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Makes and reads one context's values in GraalJS's own form, which is many times as fast as its polyglot API. A raw value is
 * a {@code Number}, a {@code Boolean}, a {@link TruffleString} or one of GraalJS's objects. Only {@link #call} runs a script's code.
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
    private final Binding binding;
    private final TruffleContext entrance;
    private final Value capture;
    private final Value raise;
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

    JsObjects(Sandbox sandbox, Binding binding) {
        this.binding = binding;
        context = sandbox.context();
        context.initialize("js");
        context.enter();
        try {
            realm = JSRealm.get(null);
            language = realm.getContext();
            code = sandbox.shared(language, NativeCode.class, () -> new NativeCode(language));
            entrance = realm.getEnv().getContext();
            capture = value(function("capture", (self, call) -> captured = ((ScriptCall) call).raw(0)));
            raise = value(function("raise", (self, call) -> {
                Object thrown = takeCaptured();
                if (thrown instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) thrown;
            }));
        } finally {
            context.leave();
        }
    }

    Value value(Object raw) {
        return context.asValue(raw instanceof TruffleString text ? Strings.toJavaString(text) : raw);
    }

    Object raw(Value value) {
        capture.executeVoid(value);
        return takeCaptured();
    }

    private Object takeCaptured() {
        Object raw = captured;
        captured = UNDEFINED;
        return raw;
    }

    /** Calls a script's function. A failure is thrown as a {@link PolyglotException}. */
    Object call(Object function, Object... arguments) {
        return invoke(function, JSArguments.create(UNDEFINED, function, arguments));
    }

    /** The same, with one argument and no array to copy. */
    Object callWith(Object function, Object argument) {
        return invoke(function, JSArguments.createOneArg(UNDEFINED, function, argument));
    }

    private Object invoke(Object function, Object[] arguments) {
        boolean isOutside = !entrance.isEntered();
        Object before = null;
        try {
            if (isOutside) {
                before = enter();
            }
            // The outermost call runs the promises' jobs as it ends.
            realm.getAgent().interopBoundaryEnter();
            try {
                return function instanceof JSFunctionObject code
                        ? code.getFunctionData().getCallTarget().call(binding.current.site, arguments)
                        : JSRuntime.call(function, UNDEFINED, JSArguments.extractUserArguments(arguments));
            } finally {
                language.getLanguage().interopBoundaryExit(realm);
            }
        } catch (RuntimeException | Error thrown) {
            // Only the polyglot API can describe a failure, so it is thrown again through that.
            captured = thrown;
            raise.executeVoid();
            throw thrown;
        } finally {
            if (before != null) {
                entrance.leave(null, before == UNDEFINED ? null : before);
            }
        }
    }

    /** Returns the context that was entered, or undefined. */
    private Object enter() {
        return Objects.requireNonNullElse(entrance.enter(null), UNDEFINED);
    }

    /** One of the binding's own, whose code is given its {@code this} and a {@link ScriptCall}. */
    JSObject function(String name, Member.Body body) {
        return function(new NativeFunction(binding, name, body), null);
    }

    /** @param self null if it is not bound */
    JSObject function(NativeFunction function, @Nullable Object self) {
        return carrying(function.code(code), new NativeCode.Bound(function, self, null));
    }

    /** The getter of a property of that type's objects. */
    JSObject getter(NativeFunction property, BoundType owner) {
        return carrying(code.function("get"), new NativeCode.Bound(property, null, owner));
    }

    JSObject getter(NativeCode.Kept kept) {
        return carrying(code.keptGetter, kept);
    }

    JSObject getter(Attribute attribute) {
        return carrying(code.attributeGetter, attribute);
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

    /** An API object with no properties yet, not even its prototype. */
    Handle handle(JSDynamicObject prototype, BoundType type, Object target) {
        return new Handle(code.handleShape, prototype, type, target);
    }

    /** An empty handler for proxies, whose answers GraalJS does not check against their targets. */
    JSObject trustedHandler() {
        return (JSObject) JSUncheckedProxyHandler.create(language, realm);
    }

    /** What every ordinary object inherits under that key. */
    Object inherited(Object key) {
        return JSObject.get(realm.getObjectPrototype(), key);
    }

    JSObject proxy(JSObject target, JSObject handler) {
        return JSProxy.create(language, realm, target, handler);
    }

    JSObject array(Object[] items) {
        return JSArray.createConstant(language, realm, items);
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
        return raw instanceof JSOrdinaryObject.DefaultLayout object
                && object.getJSClass() == JSOrdinary.INSTANCE
                && shapes.prototypeOf(object) == realm.getObjectPrototype();
    }

    /** Is it an array, and not of a class that extends {@code Array}? */
    @SuppressWarnings("ReferenceEquality")
    boolean isPlainArray(Object raw) {
        return raw instanceof JSArrayObject array && array.getPrototypeOf() == realm.getArrayPrototype();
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

    /** Null unless it is a function that is written in Java. */
    static Member.@Nullable Body bodyOf(Object raw) {
        return raw instanceof JSFunctionObject function
                        && NativeCode.carriedBy(function) instanceof NativeCode.Bound bound
                ? bound.function().body
                : null;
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
