package dev.cantrip.gamedata;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Data as {@code :show} and explanations have it: spelt as a script would, and cut short. */
final class DataText {
    private static final int LONGEST = 80;
    private static final int MOST_KEYS = 50;

    private final StringBuilder text = new StringBuilder();

    private DataText() {}

    static void declare(Declarations game) {
        game.prompt().entitySection("Data", entity -> lines(Holder.of(entity)));
        game.prompt().worldSection("Data", world -> lines(Holder.of(world)));
    }

    private static List<Text> lines(Holder<?> holder) {
        List<String> keys = holder.world().isAuthority() ? holder.keys() : List.of();
        var table = new Table();
        keys.stream()
                .limit(MOST_KEYS)
                .forEach(key ->
                        table.row(Text.of(key(key)), Text.of(of(holder.get(key).content()))));
        return table.lines(keys.size());
    }

    static String of(@Nullable Object value) {
        var writer = new DataText();
        writer.add(value);
        String whole = writer.text.toString();
        return whole.codePointCount(0, whole.length()) <= LONGEST
                ? whole
                : whole.substring(0, whole.offsetByCodePoints(0, LONGEST - 1)) + "…";
    }

    static boolean isIdentifier(String key) {
        return key.matches("[A-Za-z_$][\\w$]*");
    }

    private static String key(String key) {
        return isIdentifier(key) ? key : Names.quote(key);
    }

    private void add(@Nullable Object value) {
        if (value instanceof List<?> list) {
            addAll("[", list, this::add, "]");
        } else if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            addAll("{ ", map.entrySet(), this::addField, " }");
        } else if (value instanceof Double number) {
            text.append(Numbers.format(number));
        } else if (value instanceof String string) {
            text.append(Names.quote(string));
        } else {
            text.append(value == null ? "undefined" : value);
        }
    }

    private void addField(Map.Entry<?, ?> field) {
        text.append(key((String) field.getKey())).append(": ");
        add(field.getValue());
    }

    private <T> void addAll(String open, Collection<T> parts, Consumer<T> add, String close) {
        text.append(open);
        String separator = "";
        for (T part : parts) {
            // A character may take two chars.
            if (text.length() > 2 * LONGEST) {
                return;
            }
            text.append(separator);
            add.accept(part);
            separator = ", ";
        }
        text.append(close);
    }
}
