package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Null;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.rules.Reuse;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds a value for a script. */
class Outgoing implements ValueWriter {
    /** An array or an object whose parts are still being written. */
    private static final class Open {
        final Object[] parts;
        final boolean isObject;
        final @Nullable Open outer;
        int filled;

        Open(int size, boolean isObject, @Nullable Open outer) {
            this.parts = new Object[size];
            this.isObject = isObject;
            this.outer = outer;
        }
    }

    final Binding binding;

    /** The last whole value that was written. */
    Object written = JsObjects.UNDEFINED;

    private @Nullable Open open;

    Outgoing(Binding binding) {
        this.binding = binding;
    }

    /** Drops what was written, whole or not. */
    final void forget() {
        written = JsObjects.UNDEFINED;
        open = null;
    }

    /** Takes each whole value. */
    void finish(Object raw) {
        written = raw;
    }

    final void put(Object raw) {
        Open now = open;
        if (now == null) {
            finish(raw);
        } else {
            now.parts[now.filled++] = raw;
            closeIfFull(now);
        }
    }

    private void closeIfFull(Open now) {
        open = now;
        if (now.filled == now.parts.length) {
            open = now.outer;
            put(completed(now.isObject ? objectOf(now.parts) : binding.js.array(now.parts)));
        }
    }

    /** What a script is given for each array and plain object. */
    JSObject completed(JSObject container) {
        return container;
    }

    private JSObject objectOf(Object[] fields) {
        JSObject object = binding.js.object();
        for (int i = 0; i < fields.length; i += 2) {
            JsObjects.put(object, fields[i], fields[i + 1]);
        }
        return object;
    }

    @Override
    public final void nothing() {
        put(JsObjects.UNDEFINED);
    }

    @Override
    public final void nullValue() {
        put(Null.instance);
    }

    @Override
    public final void frozen(Object identity, Supplier<String> mistake, Consumer<ValueWriter> value) {
        put(binding.frozen.of(identity, mistake, value));
    }

    @Override
    public final void number(double value) {
        put(value);
    }

    @Override
    public final void bool(boolean value) {
        put(value);
    }

    @Override
    public final void text(String value) {
        put(binding.texts.toScript(value));
    }

    @Override
    public final void list(int size) {
        closeIfFull(new Open(size, false, open));
    }

    @Override
    public final void fields(int count) {
        closeIfFull(new Open(2 * count, true, open));
    }

    @Override
    public final void argument(Argument value) {
        ScriptValue given = (ScriptValue) value;
        if (given.binding.equals(binding)) {
            put(given.raw);
        } else {
            Copying.write(given, this);
        }
    }

    @Override
    public final void function(String name, Consumer<Call> code) {
        put(binding.js.function(name, (self, call) -> code.accept(call)));
    }

    @Override
    public final <T> void object(ObjectType<T> declared, T target) {
        Reuse<T> reuse = declared.reuse();
        put(
                reuse != null
                        ? binding.reused.of(declared, reuse, target)
                        : binding.objects.of(binding.catalogue.bind(declared), target));
    }
}
