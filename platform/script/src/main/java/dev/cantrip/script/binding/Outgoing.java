package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Entity;
import dev.cantrip.world.View;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Writes values for a script into the shared buffer. What does not fit waits until the script asks for more. */
final class Outgoing implements ValueWriter {
    private static final int ROOM = SharedBuffer.END_OF_VALUES - SharedBuffer.VALUES;
    private static final double[] NOTHING = {};

    private final Binding binding;
    private final SharedBuffer buffer;

    /** What is handed over beside the buffer, in order: handles for new objects, long strings and script values. */
    private final ArrayDeque<Object> handed = new ArrayDeque<>();

    private final Call ofFields;
    private double[] waiting = NOTHING;
    private long serial;
    private int written;
    private int refilled;

    Outgoing(Binding binding) {
        this.binding = binding;
        this.buffer = binding.buffer;
        ofFields = new ScriptCall(binding, "", ScriptCall.NO_ARGUMENTS) {
            @Override
            public ValueWriter result() {
                return Outgoing.this;
            }
        };
    }

    /** Starts afresh. No script may run until it has read all that is written. */
    Outgoing begin() {
        binding.beforeScript();
        written = 0;
        serial++;
        if (!handed.isEmpty()) {
            handed.clear();
        }
        if (waiting.length > 0) {
            waiting = NOTHING;
            refilled = 0;
        }
        return this;
    }

    private void put(int kind, double number) {
        if (written < ROOM) {
            buffer.set(SharedBuffer.VALUES + written, kind);
            buffer.set(SharedBuffer.VALUES + written + 1, number);
        } else {
            if (written - ROOM == waiting.length) {
                waiting = Arrays.copyOf(waiting, Math.max(ROOM, 2 * waiting.length));
            }
            waiting[written - ROOM] = kind;
            waiting[written - ROOM + 1] = number;
        }
        written += 2;
    }

    /** The script has read the whole buffer. */
    void refill() {
        int count = Math.min(ROOM, written - ROOM - refilled);
        for (int i = 0; i < count; i++) {
            buffer.set(SharedBuffer.VALUES + i, waiting[refilled + i]);
        }
        refilled += count;
    }

    Object nextHanded() {
        return handed.remove();
    }

    void hand(Object value) {
        handed.add(value);
        put(SharedBuffer.HANDED, 0);
    }

    @Override
    public void nothing() {
        put(SharedBuffer.UNDEFINED, 0);
    }

    @Override
    public void number(double value) {
        put(SharedBuffer.NUMBER, value);
    }

    @Override
    public void bool(boolean value) {
        put(SharedBuffer.BOOLEAN, value ? 1 : 0);
    }

    @Override
    public void text(String value) {
        int id = binding.texts.toScript(value);
        if (id < 0) {
            hand(value);
        } else {
            put(SharedBuffer.TEXT, id);
        }
    }

    @Override
    public void list(int size) {
        put(SharedBuffer.ARRAY, size);
    }

    @Override
    public void fields(int count) {
        put(SharedBuffer.FIELDS, count);
    }

    @Override
    public void argument(Argument value) {
        ((ScriptValue) value).writeTo(this);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public <T> void object(ObjectType<T> declared, T target) {
        BoundType type = binding.catalogue.bind(declared);
        if (type.isCopied()) {
            put(SharedBuffer.RECORD, type.id);
            for (int i = 0; i < type.members.size(); i++) {
                type.members.get(i).body().run(target, ofFields);
            }
        } else if (target instanceof Entity ? staysTheSame(type) : isThing(type)) {
            same(type, target);
        } else if (type.last != null
                && type.last.target == target
                && type.last.wrapper != null
                && binding.handles.hasId(type.last)) {
            handle(type.last);
        } else {
            Handle made = new Handle(type, target);
            // What has attributes and is not an entity may have others by the next time.
            type.last = type.attributes == null && declared.reuse() == null ? made : null;
            create(made);
        }
    }

    private static boolean isThing(BoundType type) {
        return type.attributes == null && type.declared.style() == ObjectType.Style.THING;
    }

    private static boolean staysTheSame(BoundType type) {
        return type.attributes != null || isThing(type);
    }

    private void same(BoundType type, Object target) {
        List<Handle> known = binding.handles.of(target);
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).type.declared.equals(type.declared)) {
                handle(known.get(i));
                return;
            }
        }
        create(binding.handles.remember(type, target));
    }

    void handle(Handle handle) {
        if (handle.wrapper == null && handle.writtenIn != serial) {
            // The script was stopped before it had made the object.
            create(handle);
        } else if (binding.handles.hasId(handle)) {
            put(SharedBuffer.OBJECT, (double) handle.id);
        } else {
            hand(Objects.requireNonNull(handle.wrapper));
        }
    }

    private void create(Handle handle) {
        handed.add(handle);
        handle.writtenIn = serial;
        handle.layout = handle.type.attributes == null ? null : binding.layouts.of((View) handle.target);
        put(SharedBuffer.NEW, handle.type.id);
        put(handle.layout == null ? -1 : handle.layout.id(), (double) binding.handles.giveId(handle));
    }
}
