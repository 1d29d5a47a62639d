package dev.cantrip.script.binding;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSShape;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.View;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/**
 * The code of every function that Java gives to scripts. All of an engine's contexts share it, and what one function does is a
 * Java object that it carries.
 *
 * <p>These are built-in functions of the kind that GraalJS copies into each place that calls them, as it does {@code Math.abs}.
 * So a call makes no frame, and the JIT compiles it to one call of Java. With no frame, GraalJS does not know which line is
 * calling, so that place is passed along as the <i>site</i>.
 */
final class NativeCode {
    /**
     * What a function carries.
     *
     * @param self what it is bound to; null if it is given its {@code this}
     * @param owner for a property's getter, the type of the objects whose targets it is given
     */
    record Bound(
            NativeFunction function,
            @Nullable Object self,
            @Nullable BoundType owner) {}

    /** What the getter of a method or a constant carries. A handle keeps the value at that place once it is read. */
    record Kept(NativeFunction function, BoundType type, boolean isMethod, int place) {}

    final JSFunctionData keptGetter;
    final JSFunctionData attributeGetter;

    /** That of a {@link Handle} with no properties. */
    final Shape handleShape;

    private final JSContext context;
    private final CallTarget call;
    private final CallTarget thrower;
    private final Map<String, JSFunctionData> byName = new ConcurrentHashMap<>();

    private enum Kind {
        FUNCTION,
        KEPT,
        ATTRIBUTE
    }

    NativeCode(JSContext context) {
        this.context = context;
        call = code(Kind.FUNCTION);
        keptGetter = named("get", code(Kind.KEPT));
        attributeGetter = named("get", code(Kind.ATTRIBUTE));
        thrower = new Thrower(context).getCallTarget();
        handleShape = Handle.withLayout(JSShape.newBuilder(context, JSOrdinary.BARE_INSTANCE, null))
                .build();
    }

    JSFunctionData function(String name) {
        return byName.computeIfAbsent(name, key -> named(name, call));
    }

    private JSFunctionData named(String name, CallTarget code) {
        return JSFunctionData.createCallOnly(context, code, 0, Strings.fromJavaString(name));
    }

    private CallTarget code(Kind kind) {
        var name = Strings.fromJavaString("cantrip");
        return new JSBuiltin(name, name, 0, 0, (language, builtin) -> new Site(builtin, kind))
                .createFunctionData(context)
                .getCallTarget();
    }

    /** A function carries its Java object where an arrow function keeps its {@code this}. */
    static Object carriedBy(Object function) {
        return ((JSFunctionObject) function).getLexicalThis();
    }

    /** One function's code, either as the body of a real call or copied into a site. */
    final class Site extends JSBuiltinNode implements JSBuiltinNode.Inlineable, JSBuiltinNode.Inlined {
        private final Kind kind;

        /** That of the first busy function to be called here. It can run any function, and runs that one best. */
        @CompilerDirectives.CompilationFinal
        private Invoker invoker = BodyInvoker.SHARED;

        private Site(JSBuiltin builtin, Kind kind) {
            super(context, builtin);
            this.kind = kind;
        }

        @Override
        public JavaScriptNode[] getArguments() {
            return new JavaScriptNode[0];
        }

        @Override
        public Inlined createInlined() {
            return new Site(getBuiltin(), kind);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return callInlined(frame.getArguments());
        }

        /** The JIT compiles this at every site, so all that can be is left to the Java that it calls. */
        @Override
        public Object callInlined(Object[] arguments) {
            Object function = JSArguments.getFunctionObject(arguments);
            Object receiver = JSArguments.getThisObject(arguments);
            if (kind == Kind.ATTRIBUTE) {
                return read(function, receiver);
            }
            if (kind == Kind.KEPT) {
                return kept(function, receiver);
            }
            if (CompilerDirectives.inInterpreter() && invoker == BodyInvoker.SHARED) {
                invoker = ((Bound) carriedBy(function)).function.invoker;
            }
            // The array is seldom passed on, so compiled code need not make it.
            int count = JSArguments.getUserArgumentCount(arguments);
            return invoker.invoke(
                    function,
                    receiver,
                    this,
                    count,
                    count > 0 ? JSArguments.getUserArgument(arguments, 0) : null,
                    count > 1 ? JSArguments.getUserArgument(arguments, 1) : null,
                    count > 2 ? JSArguments.getUserArgument(arguments, 2) : null,
                    count > 3 ? arguments : null);
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        @SuppressWarnings("ReferenceEquality")
        private Object kept(Object function, Object receiver) {
            Kept member = (Kept) carriedBy(function);
            if (!(receiver instanceof Handle handle) || handle.type != member.type) {
                return Undefined.instance;
            }
            Object known = handle.kept[member.place];
            return known != null ? known : keep(member, handle);
        }

        private Object keep(Kept member, Handle handle) {
            NativeFunction function = member.function;
            try {
                Object value = member.isMethod
                        ? function.binding.js.function(function, handle.target)
                        : function.call(handle.target);
                handle.kept[member.place] = value;
                return value;
            } catch (RuntimeException | Error e) {
                throw forScripts(e);
            }
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private double read(Object function, Object receiver) {
            try {
                return receiver instanceof Handle handle && handle.type.attributes != null
                        ? Layouts.read((View) handle.target, handle.type.attributes, (Attribute) carriedBy(function))
                        : Double.NaN;
            } catch (RuntimeException | Error e) {
                throw forScripts(e);
            }
        }

        /** Throws it from a real call, which gives it this site's line. */
        RuntimeException forScripts(Throwable failure) {
            if (failure instanceof StackOverflowError overflow) {
                throw overflow;
            }
            thrower.call(this, JSArguments.create(Undefined.instance, Undefined.instance, failure));
            return new IllegalStateException(failure);
        }
    }

    /** A script can catch only what was thrown through GraalJS's own bridge to Java, so a failure is sent through that. */
    private static final class Thrower extends JavaScriptRootNode {
        Thrower(JSContext context) {
            super(context.getLanguage());
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return raise((Throwable) JSArguments.getUserArgument(frame.getArguments(), 0));
        }

        @TruffleBoundary
        private static Object raise(Throwable failure) {
            if (failure instanceof AbstractTruffleException ofScript) {
                throw ofScript;
            }
            ProxyExecutable thrower = none -> {
                if (failure instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) failure;
            };
            try {
                return InteropLibrary.getUncached()
                        .execute(JSRealm.get(null).getEnv().asGuestValue(thrower));
            } catch (InteropException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
