package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ScriptFunction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a script's value with new arrays and objects, for the same context or another of the same game. */
final class Copying {
    static final ObjectType<Object> OPAQUE = ObjectType.of("", Object.class, ObjectType.Style.THING, "")
            .calledBy(value -> "This part of a rule in Java (" + value + ")");

    /** The code of a stand-in for another context's function. A rule that is given one calls the original itself. */
    record Borrowed(ScriptFunction original) implements Member.Body {
        @Override
        public void run(Object self, Call call) {
            original.call(
                    arguments -> {
                        for (int i = 0; i < call.count(); i++) {
                            arguments.argument(call.argument(i, "argument"));
                        }
                    },
                    result -> {
                        call.result().argument(result);
                        return true;
                    });
        }
    }

    private Copying() {}

    @SuppressWarnings("unchecked") // A handle's target is of its type's class.
    static void write(ScriptValue value, Outgoing out) {
        Handle handle = Handle.of(value.raw);
        boolean isForeign = !value.binding.equals(out.binding);
        if (handle != null && isForeign) {
            out.object((ObjectType<Object>) handle.type.declared, handle.target);
        } else if (handle == null && value.isArray()) {
            List<Argument> items = value.items();
            out.list(items.size());
            items.forEach(item -> write((ScriptValue) item, out));
        } else if (handle == null && value.isObject()) {
            Map<String, Argument> fields = value.entries();
            out.fields(fields.size());
            fields.forEach((key, field) -> {
                out.text(key);
                write((ScriptValue) field, out);
            });
        } else if (isForeign && value.isFunction()) {
            out.put(out.binding.js.function("borrowed", new Borrowed(value.function())));
        } else {
            out.put(value.raw);
        }
    }

    /** Null unless it is a stand-in for another context's function. */
    static @Nullable Borrowed borrowed(Object raw) {
        return JsObjects.bodyOf(raw) instanceof Borrowed borrowed ? borrowed : null;
    }
}
