package dev.cantrip.store;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An ordered record of numbers, text, booleans, lists and further records. Readers say which field is missing or of the
 * wrong type, since the data may come from a file that someone edited.
 */
public final class Data {
    private static final String[] NO_KEYS = {};
    private static final Object[] NO_VALUES = {};

    private String[] keys = NO_KEYS;
    private Object[] values = NO_VALUES;
    private int size;

    /** Two bits for each key, by its hash. Readers ask for many fields that are absent, and this answers most of them. */
    private long keyBits;

    private @Nullable Object handle;
    private Origin origin = Origin.UNKNOWN;

    public Data() {}

    /** With room for that many fields. */
    public Data(int fields) {
        if (fields > 0) {
            keys = new String[fields];
            values = new Object[fields];
        }
    }

    /** With those fields. It shares the array of keys, which must never change, and takes over that of values. */
    @Internal
    public Data(String[] keys, Object[] values) {
        this.keys = keys;
        this.values = values;
        size = keys.length;
        keyBits = -1;
    }

    /** Appends a field, whose key must be new: a Double, Long, String, Boolean, Data, or a List of those. */
    public Data put(String key, Object value) {
        if (size == keys.length) {
            grow();
        }
        keys[size] = key;
        keyBits |= bitsOf(key);
        values[size++] = value;
        return this;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, Math.max(4, size * 2));
        values = Arrays.copyOf(values, keys.length);
    }

    public Data put(String key, long whole) {
        return put(key, (Object) whole);
    }

    public Data put(String key, double number) {
        return put(key, (Object) number);
    }

    /** Returns this if all that it holds could be saved, with each key once. */
    @Internal
    public Data checkPlain() {
        if (Arrays.stream(keys, 0, size).distinct().count() < size) {
            throw new CantripException("a key is written twice.");
        }
        IntStream.range(0, size).forEach(i -> checkPlain(keys[i], values[i]));
        return this;
    }

    private static void checkPlain(String key, @Nullable Object value) {
        if (value instanceof Data data) {
            data.checkPlain();
        } else if (value instanceof List<?> list) {
            list.forEach(item -> checkPlain(key, item));
        } else if (value instanceof Double number) {
            Numbers.finite(Names.quote(key), number);
        } else if (!(value instanceof Long || value instanceof String || value instanceof Boolean)) {
            throw new CantripException(Names.quote(key) + " must be a Double, Long, String, Boolean, Data or List, not "
                    + (value == null ? "null" : value.getClass().getSimpleName()) + ".");
        }
    }

    /** Appends a list or a record, unless it is empty. */
    public Data putAny(String key, Object value) {
        boolean empty = value instanceof Data data ? data.size == 0 : ((List<?>) value).isEmpty();
        return empty ? this : put(key, value);
    }

    /** Appends a list of what each item is written as, unless there are none. */
    public <T> Data putEach(String key, Collection<T> items, Function<? super T, ?> write) {
        if (items.isEmpty()) {
            return this;
        }
        List<Object> written = new ArrayList<>(items.size());
        for (T item : items) {
            written.add(write.apply(item));
        }
        return put(key, written);
    }

    /** Appends a flag, unless it is false. */
    public Data putFlag(String key, boolean flag) {
        return flag ? put(key, true) : this;
    }

    @Internal
    public void replace(int index, Object value) {
        values[index] = value;
    }

    /** Attaches the live object that this describes. It is neither hashed nor saved. */
    @Internal
    public Data handle(@Nullable Object live) {
        handle = live;
        return this;
    }

    @Internal
    public @Nullable Object handle() {
        return handle;
    }

    /** Says where in a file this was read, for mistakes in it to point to. */
    @Internal
    public Data at(Origin place) {
        origin = place;
        return this;
    }

    public Origin origin() {
        return origin;
    }

    public int size() {
        return size;
    }

    /** Was it made with that very array of keys, and given no more? */
    @Internal
    public boolean sharesKeys(String[] shared) {
        return keys == shared;
    }

    public String key(int index) {
        return keys[index];
    }

    public Object value(int index) {
        return values[index];
    }

    /** Null when absent. */
    public @Nullable Object get(String key) {
        int index = indexOf(key);
        return index < 0 ? null : values[index];
    }

    public boolean has(String key) {
        return indexOf(key) >= 0;
    }

    public double number(String key) {
        return number(required(key));
    }

    public double number(int index) {
        if (values[index] instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw wrong(index, "a finite number");
    }

    public long whole(String key, long min, long max) {
        return whole(required(key), min, max);
    }

    /** The same, for a field that may be absent. */
    @Internal
    public long whole(String key, long min, long max, long absent) {
        int index = indexOf(key);
        return index < 0 ? absent : whole(index, min, max);
    }

    public long whole(int index, long min, long max) {
        return values[index] instanceof Long whole && whole >= min && whole <= max
                ? whole
                : wholeOfReal(index, min, max);
    }

    private long wholeOfReal(int index, long min, long max) {
        // Other tools write 3 as 3.0. Past 2^53 a double may have lost the last digits.
        if (values[index] instanceof Double real
                && real == Math.rint(real)
                && Math.abs(real) < 0x1p53
                && real >= min
                && real <= max) {
            return real.longValue();
        }
        throw wrong(
                index,
                "a whole number" + (min == Long.MIN_VALUE ? "" : " from " + min)
                        + (max >= Long.MAX_VALUE / 2 ? "" : " to " + max));
    }

    public String text(String key) {
        int index = required(key);
        if (values[index] instanceof String text) {
            return text;
        }
        throw wrong(index, "text");
    }

    /** False when absent. */
    public boolean flag(String key) {
        int index = indexOf(key);
        if (index >= 0 && !(values[index] instanceof Boolean)) {
            throw wrong(index, "true or false");
        }
        return index >= 0 && (Boolean) values[index];
    }

    /** Empty when absent. */
    public Data child(String key) {
        int index = indexOf(key);
        if (index >= 0 && !(values[index] instanceof Data)) {
            throw wrong(index, "an object");
        }
        return index < 0 ? new Data() : (Data) values[index];
    }

    /** Empty when absent. */
    public List<Data> children(String key) {
        return list(key, Data.class, "a list of objects");
    }

    /** Empty when absent. */
    public double[] numbers(String key) {
        return list(key, Number.class, "a list of numbers").stream()
                .mapToDouble(each -> Numbers.finite(Names.quote(key), each.doubleValue()))
                .toArray();
    }

    /** Empty when absent. */
    public List<String> texts(String key) {
        return list(key, String.class, "a list of names");
    }

    /** Empty when absent, and not to be changed. */
    @SuppressWarnings("unchecked") // Each item is tested.
    public <T> List<T> list(String key, Class<T> type, String wanted) {
        int index = indexOf(key);
        if (index < 0) {
            return List.of();
        }
        if (!(values[index] instanceof List<?> items)) {
            throw wrong(index, wanted);
        }
        for (int i = 0; i < items.size(); i++) {
            if (!type.isInstance(items.get(i))) {
                throw new CantripException(Names.quote(key) + " must be " + wanted + ".", origin);
            }
        }
        return (List<T>) items;
    }

    /** Every key and every text in it, at any depth. */
    @Internal
    public Set<String> allTexts() {
        Set<String> texts = new HashSet<>();
        collectTexts(this, texts);
        return texts;
    }

    private static void collectTexts(Object value, Set<String> texts) {
        if (value instanceof Data data) {
            for (int i = 0; i < data.size; i++) {
                texts.add(data.keys[i]);
                collectTexts(data.values[i], texts);
            }
        } else if (value instanceof List<?> list) {
            list.forEach(item -> collectTexts(item, texts));
        } else if (value instanceof String text) {
            texts.add(text);
        }
    }

    /** Refuses any other field, so that a misspelt one is not taken for an absent one. */
    public Data only(List<String> known) {
        for (int i = 0; i < size; i++) {
            if (!known.contains(keys[i])) {
                throw new CantripException(
                        "there is no field " + Names.quote(keys[i]) + "." + Names.hint(keys[i], known), origin);
            }
        }
        return this;
    }

    private int required(String key) {
        int index = indexOf(key);
        if (index < 0) {
            throw new CantripException(Names.quote(key) + " is missing.", origin);
        }
        return index;
    }

    private static long bitsOf(String key) {
        int hash = key.hashCode();
        return 1L << hash | 1L << (hash >>> 6);
    }

    private int indexOf(String key) {
        return (bitsOf(key) & ~keyBits) != 0 ? -1 : search(key);
    }

    @SuppressWarnings(
            "ReferenceEquality") // What was written here, and not read from a file, has its reader's very strings.
    private int search(String key) {
        for (int i = 0; i < size; i++) {
            if (keys[i] == key) {
                return i;
            }
        }
        return searchByText(key);
    }

    private int searchByText(String key) {
        int hash = key.hashCode();
        for (int i = 0; i < size; i++) {
            if (keys[i].hashCode() == hash && keys[i].equals(key)) {
                return i;
            }
        }
        return -1;
    }

    private CantripException wrong(int index, String wanted) {
        Object value = values[index];
        String found = value instanceof String text
                ? Names.quote(text)
                : value instanceof Data ? "an object" : value instanceof List ? "a list" : value.toString();
        return new CantripException(Names.quote(keys[index]) + " must be " + wanted + ", not " + found + ".", origin);
    }

    /** A copy that lacks one field. */
    @Internal
    public Data without(String key) {
        Data rest = new Data(size).at(origin);
        IntStream.range(0, size).filter(i -> !keys[i].equals(key)).forEach(i -> rest.put(keys[i], values[i]));
        return rest;
    }

    /** Has it the same fields, in the same order, at every depth? */
    @Internal
    public boolean holdsTheSameAs(Data other) {
        return size == other.size
                && IntStream.range(0, size)
                        .allMatch(i -> keys[i].equals(other.keys[i]) && same(values[i], other.values[i]));
    }

    private static boolean same(Object one, Object other) {
        if (one instanceof List<?> these && other instanceof List<?> those) {
            return these.size() == those.size()
                    && IntStream.range(0, these.size()).allMatch(i -> same(these.get(i), those.get(i)));
        }
        return (one instanceof Data data && other instanceof Data second)
                ? data.holdsTheSameAs(second)
                : one.equals(other);
    }
}
