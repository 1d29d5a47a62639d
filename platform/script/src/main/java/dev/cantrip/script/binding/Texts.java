package dev.cantrip.script.binding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The strings that both sides of one context know by number. Past its limits, a string is handed over each time. */
final class Texts {
    private static final int MOST = 8192;
    private static final int LONGEST = 200;

    /** A string, with what it was last parsed as, such as a tag. */
    static final class Text {
        final String string;
        private @Nullable Function<String, ?> parser;
        private @Nullable Object parsed;

        Text(String string) {
            this.string = string;
        }

        @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The value came from that very parser.
        <T> T parsed(Function<String, T> wanted) {
            if (parser != wanted) {
                parsed = wanted.apply(string);
                parser = wanted;
            }
            return (T) Objects.requireNonNull(parsed);
        }
    }

    private final List<Text> all = new ArrayList<>();
    private final Map<String, Integer> ids = new HashMap<>();

    Text get(int id) {
        return all.get(id);
    }

    /** The id of a string from a script, or -1. */
    int fromScript(String string) {
        return idOf(string, MOST);
    }

    /** The id of a string for a script, or -1. These may be endless, such as hashes, so they leave room for the others. */
    int toScript(String string) {
        return idOf(string, MOST / 2);
    }

    private int idOf(String string, int most) {
        if (string.length() > LONGEST) {
            return -1;
        }
        Integer known = ids.get(string);
        if (known != null || all.size() >= most) {
            return known != null ? known : -1;
        }
        ids.put(string, all.size());
        all.add(new Text(string));
        return all.size() - 1;
    }
}
