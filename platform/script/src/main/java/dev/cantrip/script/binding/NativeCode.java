package dev.cantrip.script.binding;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.nodes.access.PropertyGetNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.View;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.graalvm.polyglot.proxy.ProxyExecutable;

/**
 * The code of every function that Java gives to scripts. They are built-in functions of GraalJS's own kind, so a call costs
 * about as much as one of {@code Math.max}, and the JIT has only these three small bodies to compile. What each function does
 * is a Java object that it carries. All of an engine's contexts share this.
 */
final class NativeCode {
    /** Under this key, which no script can see, an API object has its {@link Handle}. */
    static final HiddenKey HANDLE = new HiddenKey("cantrip");

    /** A function. Its arguments are read with {@link JsObjects#argument}. */
    interface Body {
        Object call(Object[] arguments);
    }

    /** The getter of a member. If {@code keptAt} is not negative, the handle keeps the value there once it has been read. */
    record Getter(BoundType type, int keptAt, Function<Handle, Object> read) {}

    /** The getter of an attribute. */
    record AttributeGetter(Attribute attribute) {}

    final JSFunctionData getter;
    final JSFunctionData attributeGetter;
    private final JSContext context;
    private final CallTarget call;
    private final Map<String, JSFunctionData> byName = new ConcurrentHashMap<>();

    NativeCode(JSContext context) {
        this.context = context;
        call = new CallRoot(context).getCallTarget();
        getter = named("get", new GetterRoot(context).getCallTarget());
        attributeGetter = named("get", new AttributeRoot(context).getCallTarget());
    }

    JSFunctionData function(String name) {
        return byName.computeIfAbsent(name, key -> named(name, call));
    }

    private JSFunctionData named(String name, CallTarget code) {
        return JSFunctionData.createCallOnly(context, code, 0, Strings.fromJavaString(name));
    }

    /** A function carries its Java object where an arrow function keeps its {@code this}. */
    private static Object carriedBy(Object[] arguments) {
        return ((JSFunctionObject) JSArguments.getFunctionObject(arguments)).getLexicalThis();
    }

    /** A script can catch only what was thrown through GraalJS's own bridge to Java, so the failure is sent through that. */
    @TruffleBoundary
    private static RuntimeException forScripts(Throwable failure) {
        if (failure instanceof StackOverflowError overflow) {
            throw overflow;
        }
        ProxyExecutable thrower = none -> {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        };
        try {
            if (!(failure instanceof AbstractTruffleException)) {
                InteropLibrary.getUncached().execute(JSRealm.get(null).getEnv().asGuestValue(thrower));
            }
            return (RuntimeException) failure;
        } catch (InteropException e) {
            return new IllegalStateException(e);
        }
    }

    private static final class CallRoot extends JavaScriptRootNode {
        CallRoot(JSContext context) {
            super(context.getLanguage());
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return call(frame.getArguments());
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private static Object call(Object[] arguments) {
            try {
                return ((Body) carriedBy(arguments)).call(arguments);
            } catch (RuntimeException | Error e) {
                throw forScripts(e);
            }
        }
    }

    private static final class GetterRoot extends JavaScriptRootNode {
        @Child
        @SuppressWarnings("FieldCanBeFinal") // Truffle may replace a child.
        private PropertyGetNode handles;

        GetterRoot(JSContext context) {
            super(context.getLanguage());
            handles = PropertyGetNode.createGetHidden(HANDLE, context);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public Object execute(VirtualFrame frame) {
            Getter getter = (Getter) carriedBy(frame.getArguments());
            if (!(handles.getValue(JSArguments.getThisObject(frame.getArguments())) instanceof Handle handle)
                    || handle.type != getter.type) {
                return Undefined.instance;
            }
            Object kept = getter.keptAt < 0 ? null : handle.kept[getter.keptAt];
            return kept != null ? kept : read(getter, handle);
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private static Object read(Getter getter, Handle handle) {
            try {
                Object value = getter.read.apply(handle);
                if (getter.keptAt >= 0) {
                    handle.kept[getter.keptAt] = value;
                }
                return value;
            } catch (RuntimeException | Error e) {
                throw forScripts(e);
            }
        }
    }

    private static final class AttributeRoot extends JavaScriptRootNode {
        @Child
        @SuppressWarnings("FieldCanBeFinal") // Truffle may replace a child.
        private PropertyGetNode handles;

        AttributeRoot(JSContext context) {
            super(context.getLanguage());
            handles = PropertyGetNode.createGetHidden(HANDLE, context);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            AttributeGetter getter = (AttributeGetter) carriedBy(frame.getArguments());
            if (handles.getValue(JSArguments.getThisObject(frame.getArguments())) instanceof Handle handle) {
                return read(getter.attribute, handle);
            }
            return Undefined.instance;
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private static double read(Attribute attribute, Handle handle) {
            try {
                return Layouts.read((View) handle.target, Objects.requireNonNull(handle.type.attributes), attribute);
            } catch (RuntimeException | Error e) {
                throw forScripts(e);
            }
        }
    }
}
