package dev.cantrip.net.wire;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The form that a {@link Codec}'s values have on the wire, for one audience. Writing refuses a value that the other side
 * would, so that a feature's mistake is reported where it was made.
 */
public abstract class WireCodec {
    /** Who reads the bytes. */
    enum Recipient {
        ANY_CLIENT,
        OWNER,
        SERVER
    }

    /** With {@code toOwner} false, a field that names the owner is left out. One that names nobody always is. */
    public static WireCodec of(Codec<?> codec, boolean toOwner) {
        return of(codec, toOwner ? Recipient.OWNER : Recipient.ANY_CLIENT);
    }

    /** The form of what a client sends to the server. */
    public static WireCodec ofRequest(Codec<?> codec) {
        return of(codec, Recipient.SERVER);
    }

    static WireCodec of(Codec<?> codec, Recipient to) {
        if (codec instanceof Codec.Simple<?> simple) {
            return simple.form() == Codec.Form.PARAM
                    ? new ParamOnWire(to == Recipient.SERVER)
                    : new SimpleOnWire(simple);
        }
        if (codec instanceof RecordCodec<?> record) {
            return new RecordOnWire<>(record, to);
        }
        if (codec instanceof Codec.Converted<?, ?> converted) {
            return new ConvertedOnWire<>(converted, of(converted.stored(), to));
        }
        if (codec instanceof Codec.ListOf<?> list) {
            return new ListOnWire(of(list.item(), to));
        }
        if (codec instanceof Codec.ByName<?> map) {
            return new MapOnWire(of(map.value(), to));
        }
        return new WordOnWire(((Codec.OneOf) codec).words());
    }

    /** Takes a byte or more. */
    public abstract void write(Object value, Encoder out);

    /** Can its values be entities, or records that start with one? */
    boolean isAboutEntities() {
        return false;
    }

    /** Is the value, or its first field, an entity that the other side must not know of? It is then left out where it can be. */
    public boolean isUnseen(Object value, Encoder out) {
        return isAboutEntities() && value instanceof Entity entity && out.hides(entity);
    }

    /** Null if a conversion drops the value. */
    public abstract @Nullable Object read(Decoder in, StateReader reader);

    /** Text that is the same for two codecs only if they read each other's bytes. */
    public abstract String layout();

    private <T> Collection<T> seen(Collection<T> all, Function<T, Object> value, Encoder out) {
        return isAboutEntities()
                ? all.stream().filter(each -> !isUnseen(value.apply(each), out)).toList()
                : all;
    }

    /** Reads a value that must be there. */
    public final Object readPresent(Decoder in, StateReader reader) {
        Object value = read(in, reader);
        if (value == null) {
            Untrusted.checkNothingDropped(reader);
            throw new CantripException("A value in it has no meaning here.");
        }
        return value;
    }

    private static final class ConvertedOnWire<T, S> extends WireCodec {
        private final Codec.Converted<T, S> codec;
        private final WireCodec stored;

        ConvertedOnWire(Codec.Converted<T, S> codec, WireCodec stored) {
            this.codec = codec;
            this.stored = stored;
        }

        @Override
        @SuppressWarnings("unchecked") // A codec is given only values of its own type.
        public void write(Object value, Encoder out) {
            stored.write(codec.write().apply((T) value), out);
        }

        @Override
        boolean isAboutEntities() {
            return stored.isAboutEntities();
        }

        @Override
        @SuppressWarnings("unchecked") // A codec is given only values of its own type.
        public boolean isUnseen(Object value, Encoder out) {
            return isAboutEntities() && stored.isUnseen(codec.write().apply((T) value), out);
        }

        @Override
        @SuppressWarnings("unchecked") // Each codec gives its own type.
        public @Nullable Object read(Decoder in, StateReader reader) {
            S value = (S) stored.read(in, reader);
            return value == null ? null : codec.read().apply(value, reader);
        }

        @Override
        public String layout() {
            return stored.layout();
        }
    }

    private static final class WordOnWire extends WireCodec {
        private final List<String> words;

        WordOnWire(List<String> words) {
            this.words = words;
        }

        @Override
        public void write(Object value, Encoder out) {
            if (!words.contains(value)) {
                throw new CantripException(
                        Names.quote((String) value) + " is not one of " + String.join(", ", words) + ".");
            }
            out.whole(words.indexOf(value));
        }

        @Override
        public Object read(Decoder in, StateReader reader) {
            return words.get(in.integer(words.size() - 1));
        }

        @Override
        public String layout() {
            return String.join("|", words);
        }
    }

    private static final class ListOnWire extends WireCodec {
        private final WireCodec item;

        ListOnWire(WireCodec item) {
            this.item = item;
        }

        @Override
        public void write(Object value, Encoder out) {
            out.list(item.seen((List<?>) value, each -> each, out), each -> item.write(each, out));
        }

        @Override
        public Object read(Decoder in, StateReader reader) {
            List<Object> items = new ArrayList<>();
            for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
                Object each = item.read(in, reader);
                if (each != null) {
                    items.add(each);
                }
            }
            return items;
        }

        @Override
        public String layout() {
            return "[" + item.layout() + "]";
        }
    }

    private static final class MapOnWire extends WireCodec {
        private final WireCodec values;

        MapOnWire(WireCodec values) {
            this.values = values;
        }

        @Override
        public void write(Object value, Encoder out) {
            out.list(values.seen(((Map<?, ?>) value).entrySet(), Map.Entry::getValue, out), each -> {
                SimpleOnWire.writeText((String) each.getKey(), out);
                values.write(each.getValue(), out);
            });
        }

        @Override
        public Object read(Decoder in, StateReader reader) {
            Map<String, Object> map = new LinkedHashMap<>();
            for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
                String key = in.text();
                Object each = values.read(in, reader);
                if (each != null) {
                    map.put(key, each);
                }
            }
            return map;
        }

        @Override
        public String layout() {
            return "<" + values.layout() + ">";
        }
    }
}
