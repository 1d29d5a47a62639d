package dev.cantrip.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;

/** Readable text for any value of one context, safe to write to a terminal. */
final class Printer {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
    private static final Pattern PLACEHOLDER = Pattern.compile("%[sdifoO%]");

    private final Wrappers wrappers;
    private final Value library;

    Printer(Sandbox sandbox, Wrappers wrappers) {
        this.wrappers = wrappers;
        ProxyExecutable describe = arguments ->
                arguments[0].isProxyObject() && arguments[0].asProxyObject() instanceof ApiFunction function
                        ? "[function " + function.name() + "]"
                        : wrappers.handleOf(arguments[0])
                                .map(handle -> handle.print(arguments[1].asBoolean()))
                                .orElse(null);
        library = sandbox.library("print.js", describe, wrappers.bridge("isApi"));
    }

    String full(Value value) {
        return escape(library.invokeMember("full", value).asString());
    }

    /** As it would be shown inside another value. */
    String brief(Value value) {
        return escape(library.invokeMember("brief", value).asString());
    }

    /** A name and its fields in braces, on several lines if they need them. */
    String fields(String name, List<String> fields) {
        return library.invokeMember("fields", name + " {", wrappers.toScript(fields))
                .asString();
    }

    /** Spells out control characters other than tab and line feed. */
    static String escape(String text) {
        return CONTROL.matcher(text)
                .replaceAll(
                        control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
    }

    /**
     * The arguments of {@code console.log}: strings as they are, and placeholders in the first filled from the rest.
     *
     * @param printer asked only for what is not a string, so that plain logging loads no library
     */
    static String line(List<Value> values, Supplier<Printer> printer) {
        Deque<String> parts = new ArrayDeque<>();
        values.forEach(value ->
                parts.add(value.isString() ? value.asString() : printer.get().full(value)));
        if (values.size() > 1 && values.get(0).isString()) {
            String filled = PLACEHOLDER
                    .matcher(parts.remove())
                    .replaceAll(slot -> slot.group().equals("%%")
                            ? "%"
                            : parts.isEmpty() ? slot.group() : Matcher.quoteReplacement(parts.remove()));
            parts.addFirst(filled);
        }
        return escape(String.join(" ", parts));
    }
}
