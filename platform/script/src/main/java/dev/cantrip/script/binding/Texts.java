package dev.cantrip.script.binding;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import dev.cantrip.store.recent.RecentNames;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The strings that have passed between Java and one context, in both forms. Past its limits, one is converted each time. */
final class Texts {
    private static final int MOST = 8192;
    private static final int LONGEST = 200;
    private static final int RECENT = 2048;
    private static final Set<String> PROBES = Set.of(
            "then",
            "toJSON",
            "constructor",
            "hasOwnProperty",
            "isPrototypeOf",
            "propertyIsEnumerable",
            "toLocaleString",
            "toString",
            "valueOf",
            "__proto__",
            "__defineGetter__",
            "__defineSetter__",
            "__lookupGetter__",
            "__lookupSetter__");

    /** A string, with what it was last parsed as, such as a tag. */
    static final class Text {
        final String string;

        /** Do the language and its libraries ask any object for this key? They must not hear of a typo. */
        final boolean isProbe;

        private @Nullable Function<String, ?> parser;
        private @Nullable Object parsed;

        Text(String string) {
            this.string = string;
            isProbe = PROBES.contains(string);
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

    private final Map<TruffleString, Text> fromScripts = new HashMap<>();
    private final Map<String, TruffleString> forScripts = new HashMap<>();
    private final RecentNames<TruffleString> lastGiven = new RecentNames<>();

    /** The very strings that were last seen. Those written in a script come again and again, and need no comparing. */
    private final @Nullable TruffleString[] recentKeys = new TruffleString[RECENT];

    private final Text[] recent = new Text[RECENT];

    @SuppressWarnings("ReferenceEquality")
    Text fromScript(TruffleString given) {
        int place = System.identityHashCode(given) & (RECENT - 1);
        return recentKeys[place] == given ? recent[place] : lookUp(given, place);
    }

    private Text lookUp(TruffleString given, int place) {
        if (Strings.length(given) > LONGEST) {
            return new Text(Strings.toJavaString(given));
        }
        Text known = fromScripts.get(given);
        if (known == null) {
            // Interned, since a name is then found in a map of rules or tags without comparing its letters.
            known = new Text(Strings.toJavaString(given).intern());
            keep(fromScripts, given, known);
        }
        recentKeys[place] = given;
        recent[place] = known;
        return known;
    }

    TruffleString toScript(String string) {
        TruffleString same = string.length() > LONGEST ? Strings.fromJavaString(string) : lastGiven.get(string);
        return same != null ? same : lastGiven.keep(string, convert(string));
    }

    private TruffleString convert(String string) {
        TruffleString known = forScripts.get(string);
        if (known == null) {
            known = Strings.fromJavaString(string);
            keep(forScripts, string, known);
        }
        return known;
    }

    /** Strings may be endless, such as hashes, so a full map starts again. */
    private static <K, V> void keep(Map<K, V> map, K key, V value) {
        if (map.size() == MOST) {
            map.clear();
        }
        map.put(key, value);
    }
}
