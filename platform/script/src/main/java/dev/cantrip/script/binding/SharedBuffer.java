package dev.cantrip.script.binding;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The memory that Java and one context both read and write. {@code binding.js} has the same constants.
 *
 * <p>After a few cells that say who is calling what, it holds values as pairs of a kind and a number. Each side takes all that
 * it needs from there before it runs any other code, so one area serves every level of nesting.
 */
final class SharedBuffer {
    /** 1 while the trace is on. */
    static final int TRACING = 0;

    /** The lowest id of an object that is still valid. */
    static final int FIRST_ID = 1;

    /** The entry being called, times {@link #MOST_ARGUMENTS}, plus the count of its arguments; or an attribute. */
    static final int ENTRY = 2;

    /** The id of the object whose member is being called. */
    static final int SELF = 3;

    /** Which reused argument the cells from {@link #ATTRIBUTES} belong to, or 0. */
    static final int FILLED_FOR = 4;

    static final int VALUES = 6;
    static final int END_OF_VALUES = 1024;

    /** Attributes that a calculation is expected to read, or NaN. */
    static final int ATTRIBUTES = END_OF_VALUES;

    static final int ATTRIBUTES_OF_ONE_VIEW = 128;
    static final int VIEWS = 2;
    static final int MOST_ARGUMENTS = 4;

    static final int UNDEFINED = 0;
    static final int NULL = 1;
    static final int NUMBER = 2;
    static final int BOOLEAN = 3;
    static final int TEXT = 4;
    static final int OBJECT = 5;

    /** That many values follow. From a script, the array itself comes first. */
    static final int ARRAY = 6;

    /** That many keys follow, each with its value. From a script, the object itself comes first. */
    static final int FIELDS = 7;

    /** A value that is handed over beside the buffer. */
    static final int HANDED = 8;

    /** To a script: an object that it has yet to make, by the id of its class. */
    static final int NEW = 9;

    /** To a script: the id of a record's class, which its fields follow. */
    static final int RECORD = 10;

    final ByteBuffer bytes = ByteBuffer.allocateDirect(Double.BYTES * (ATTRIBUTES + VIEWS * ATTRIBUTES_OF_ONE_VIEW))
            .order(ByteOrder.nativeOrder());

    SharedBuffer() {
        for (int cell = ATTRIBUTES; cell < bytes.capacity() / Double.BYTES; cell++) {
            set(cell, Double.NaN);
        }
    }

    double get(int cell) {
        return bytes.getDouble(cell * Double.BYTES);
    }

    void set(int cell, double value) {
        bytes.putDouble(cell * Double.BYTES, value);
    }
}
