package dev.cantrip.script.freezing;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferViewBase;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSShape;
import org.jspecify.annotations.Nullable;

/**
 * Makes the functions that keep the checks of {@code freezing.js} from slowing the writes to ordinary objects. A gate calls
 * its check only for an object that is not extensible. GraalJS copies it into each place that calls it, so it makes no frame.
 */
final class Gates {
    private final JSFunctionData code;

    /** @param method null for a gate that looks at its argument, and returns it */
    private record Behind(JSFunctionObject check, @Nullable JSFunctionObject method) {}

    /** All of an engine's contexts share one. */
    Gates(JSContext language) {
        var name = Strings.fromJavaString("check");
        var builtin = new JSBuiltin(name, name, 0, 0, Site::new);
        code = JSFunctionData.createCallOnly(
                language, builtin.createFunctionData(language).getCallTarget(), 0, name);
    }

    /** @param method if there is one, the gate looks at its {@code this}, and calls either the check or the method */
    JSFunctionObject before(JSFunctionObject check, @Nullable JSFunctionObject method) {
        return JSFunction.createLexicalThis(
                JSRealm.get(null), code, JSFrameUtil.NULL_MATERIALIZED_FRAME, new Behind(check, method));
    }

    /** A typed array's elements are its buffer's, which other views may share. */
    static Object ownerOfState(Object value) {
        return value instanceof JSArrayBufferViewBase view ? view.getArrayBuffer() : value;
    }

    private static boolean mayBeFrozen(Object value) {
        return ownerOfState(value) instanceof JSObject object && !JSShape.isExtensible(object.getShape());
    }

    private static final class Site extends JSBuiltinNode implements JSBuiltinNode.Inlineable, JSBuiltinNode.Inlined {
        @Child
        private IndirectCallNode call = IndirectCallNode.create();

        Site(JSContext language, JSBuiltin builtin) {
            super(language, builtin);
        }

        @Override
        public JavaScriptNode[] getArguments() {
            return new JavaScriptNode[0];
        }

        @Override
        public Inlined createInlined() {
            return new Site(getContext(), getBuiltin());
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return callInlined(frame.getArguments());
        }

        @Override
        public Object callInlined(Object[] arguments) {
            var behind = (Behind) ((JSFunctionObject) JSArguments.getFunctionObject(arguments)).getLexicalThis();
            if (behind.method != null) {
                return pass(
                        arguments, mayBeFrozen(JSArguments.getThisObject(arguments)) ? behind.check : behind.method);
            }
            Object value = JSArguments.getUserArgument(arguments, 0);
            return mayBeFrozen(value) ? pass(arguments, behind.check) : value;
        }

        private Object pass(Object[] arguments, JSFunctionObject function) {
            return call.call(
                    JSFunction.getCallTarget(function),
                    JSArguments.create(
                            JSArguments.getThisObject(arguments),
                            function,
                            JSArguments.extractUserArguments(arguments)));
        }
    }
}
