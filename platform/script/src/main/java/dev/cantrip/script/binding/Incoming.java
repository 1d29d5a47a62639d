package dev.cantrip.script.binding;

import java.util.Objects;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Reads the values that a script has written into the shared buffer. */
final class Incoming {
    private final Binding binding;
    private final SharedBuffer buffer;
    private int at;

    Incoming(Binding binding) {
        this.binding = binding;
        this.buffer = binding.buffer;
    }

    /** @param handed an array of what the script handed over beside the buffer, if anything */
    ScriptValue[] read(int count, @Nullable Value handed) {
        at = SharedBuffer.VALUES;
        return count == 0 ? ScriptCall.NO_ARGUMENTS : values(count, handed);
    }

    private ScriptValue[] values(int count, @Nullable Value handed) {
        ScriptValue[] values = new ScriptValue[count];
        for (int i = 0; i < count; i++) {
            values[i] = next(handed);
        }
        return values;
    }

    private ScriptValue next(@Nullable Value handed) {
        int kind = (int) buffer.get(at);
        double number = buffer.get(at + 1);
        at += 2;
        return switch (kind) {
            case SharedBuffer.TEXT -> new ScriptValue(binding, kind, 0, binding.texts.get((int) number));
            case SharedBuffer.OBJECT -> new ScriptValue(binding, kind, 0, binding.handles.get(number));
            case SharedBuffer.ARRAY, SharedBuffer.FIELDS -> {
                int place = (int) buffer.get(at + 1);
                at += 2;
                ScriptValue[] parts = values(((int) number) * (kind == SharedBuffer.FIELDS ? 2 : 1), handed);
                yield new ScriptValue(binding, kind, 0, parts).heldIn(Objects.requireNonNull(handed), place);
            }
            case SharedBuffer.HANDED ->
                new ScriptValue(binding, kind, 0, null).heldIn(Objects.requireNonNull(handed), (int) number);
            default -> new ScriptValue(binding, kind, number, null);
        };
    }
}
