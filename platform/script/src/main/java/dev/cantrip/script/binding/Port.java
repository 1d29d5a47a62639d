package dev.cantrip.script.binding;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.cantrip.feature.value.Types;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The functions that {@code binding.js} calls. They answer what an API object's own getters do not. */
final class Port {
    private final Binding binding;

    private Port(Binding binding) {
        this.binding = binding;
    }

    /** An object with each of them. */
    static Object of(Binding binding) {
        var port = new Port(binding);
        Map<String, NativeCode.Body> functions = Map.of(
                "isApi", arguments -> binding.js.shapes.handleOf(JsObjects.argument(arguments, 0)) != null,
                "get", port::get,
                "set", port::set,
                "has", port::has,
                "keys", port::keys,
                "string", port::string,
                "give", port::give,
                "exportsOf", arguments -> binding.js.raw(binding.exportsOf(port.text(arguments, 0))));
        JSObject object = binding.js.object();
        new TreeMap<>(functions)
                .forEach((name, body) ->
                        JsObjects.put(object, binding.texts.toScript(name), binding.js.function(name, body)));
        return object;
    }

    private String text(Object[] arguments, int index) {
        return binding.texts.fromScript((TruffleString) JsObjects.argument(arguments, index)).string;
    }

    private Handle handle(Object[] arguments) {
        return Objects.requireNonNull(binding.js.shapes.handleOf(JsObjects.argument(arguments, 0)));
    }

    /** Takes an object and a key that it lacks. */
    private Object get(Object[] arguments) {
        Handle handle = binding.js.shapes.handleOf(JsObjects.argument(arguments, 0));
        if (handle == null) {
            refuseIfRecord(arguments);
            return JsObjects.UNDEFINED;
        }
        return binding.undeclared.get(handle, text(arguments, 1));
    }

    /** Takes an object, a key and a value. Returns false if the object is no API object. */
    private Object set(Object[] arguments) {
        Handle handle = binding.js.shapes.handleOf(JsObjects.argument(arguments, 0));
        if (handle == null) {
            refuseIfRecord(arguments);
            return false;
        }
        binding.undeclared.set(handle, text(arguments, 1), JsObjects.argument(arguments, 2));
        return true;
    }

    private void refuseIfRecord(Object[] arguments) {
        if (JsObjects.argument(arguments, 0) instanceof JSObject object
                && JSObjectUtil.getHiddenProperty(object.getPrototypeOf(), NativeCode.HANDLE)
                        instanceof BoundType type) {
            throw binding.undeclared.ofRecord(type, text(arguments, 1));
        }
    }

    /** Takes a table and a key. */
    private Object has(Object[] arguments) {
        Handle handle = handle(arguments);
        return JsObjects.argument(arguments, 1) instanceof TruffleString
                && Objects.requireNonNull(handle.type.table).has(handle.target, text(arguments, 1));
    }

    private Object keys(Object[] arguments) {
        Handle handle = handle(arguments);
        return binding.toRaw(out ->
                Types.DATA.write(Objects.requireNonNull(handle.type.table).keys(handle.target), out));
    }

    /** What its {@code this} becomes beside a string. */
    private Object string(Object[] arguments) {
        Handle handle = binding.js.shapes.handleOf(JsObjects.receiver(arguments));
        return binding.texts.toScript(
                handle == null ? "[object Object]" : binding.printer().string(handle));
    }

    /** Takes what a script's function has returned. */
    private Object give(Object[] arguments) {
        binding.returned = JsObjects.argument(arguments, 0);
        return JsObjects.UNDEFINED;
    }
}
