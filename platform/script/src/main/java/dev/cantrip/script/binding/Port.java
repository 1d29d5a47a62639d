package dev.cantrip.script.binding;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The functions that {@code binding.js} uses. They answer what an API object's own getters do not. */
final class Port {
    private final Binding binding;
    private final JSObject string;

    private Port(Binding binding) {
        this.binding = binding;
        string = binding.js.function("toString", this::string);
    }

    /** An object with each of them. */
    static Object of(Binding binding) {
        var port = new Port(binding);
        Map<String, Member.Body> functions = Map.of(
                "isApi", (self, call) -> call.result().bool(Handle.of(((ScriptCall) call).raw(0)) != null),
                "get", (self, call) -> port.get((ScriptCall) call),
                "set", (self, call) -> port.set((ScriptCall) call),
                "has", (self, call) -> port.has((ScriptCall) call),
                "keys", (self, call) -> keys((ScriptCall) call),
                "refuse", (self, call) -> refuse(call),
                "exportsOf", (self, call) -> port.exportsOf((ScriptCall) call));
        JSObject object = binding.js.object();
        new TreeMap<>(functions)
                .forEach((name, body) ->
                        JsObjects.put(object, binding.texts.toScript(name), binding.js.function(name, body)));
        JsObjects.put(object, binding.texts.toScript("string"), port.string);
        JsObjects.put(object, binding.texts.toScript("tableHandler"), binding.js.trustedHandler());
        return object;
    }

    private Texts.Text text(ScriptCall call, int index) {
        return binding.texts.fromScript((TruffleString) call.raw(index));
    }

    /** Takes a sentence, and throws it as a mistake. */
    @SuppressWarnings("DoNotCallSuggester") // Scripts call it.
    private static void refuse(Call call) {
        throw new CantripException(call.argument(0, "sentence").string());
    }

    private void exportsOf(ScriptCall call) {
        call.put(binding.js.raw(binding.exportsOf(text(call, 0).string)));
    }

    /** A proxy's trap: it takes a table or another target, a key, and the object that lacks the key. */
    @SuppressWarnings("ReferenceEquality")
    private void get(ScriptCall call) {
        Object key = call.raw(1);
        Texts.Text text = key instanceof TruffleString ? text(call, 1) : null;
        Handle handle = call.raw(0) instanceof Handle table ? table : Handle.of(call.raw(2));
        if (text == null || (text.isProbe && !isListed(handle, text.string))) {
            boolean isString = text == null ? key == Symbol.SYMBOL_TO_PRIMITIVE : text.string.equals("toString");
            call.put(isString ? string : binding.js.inherited(key));
        } else if (handle != null) {
            binding.undeclared.get(handle, text.string, call);
        }
    }

    /** A table may have a key of its own such as {@code constructor}. */
    private static boolean isListed(@Nullable Handle handle, String key) {
        return handle != null
                && handle.type.table != null
                && tableOf(handle).keys(handle.target).contains(key);
    }

    /** Takes an object, a key and a value. Gives false if the object is no API object. */
    private void set(ScriptCall call) {
        Handle handle = Handle.of(call.raw(0));
        if (handle != null) {
            binding.undeclared.set(handle, text(call, 1).string, call.raw(2), call);
        }
        call.bool(handle != null);
    }

    /** Takes a table and a key. */
    private void has(ScriptCall call) {
        var handle = (Handle) call.raw(0);
        call.bool(call.raw(1) instanceof TruffleString && tableOf(handle).has(handle.target, text(call, 1).string));
    }

    private static void keys(ScriptCall call) {
        var handle = (Handle) call.raw(0);
        Types.DATA.write(tableOf(handle).keys(handle.target), call);
    }

    private static ObjectType.Table<Object> tableOf(Handle handle) {
        return Objects.requireNonNull(handle.type.table);
    }

    /** What an object becomes beside a string. */
    private void string(Object self, Call call) {
        Handle handle = Handle.of(self);
        call.result()
                .text(handle == null ? "[object Object]" : binding.printer().string(handle));
    }
}
