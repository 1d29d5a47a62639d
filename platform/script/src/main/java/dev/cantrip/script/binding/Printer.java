package dev.cantrip.script.binding;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;

/** Readable text for any value of one context, safe to write to a terminal. */
public final class Printer {
    private static final Pattern PLACEHOLDER = Pattern.compile("%[sdifoO%]");

    private final Binding binding;
    private final Value library;

    Printer(Binding binding) {
        this.binding = binding;
        ProxyExecutable describe = arguments -> binding.handleOf(arguments[0])
                .flatMap(handle -> print(handle, arguments[1].asBoolean()))
                .orElse(null);
        library = binding.sandbox().library("print.js", describe, binding.library("isApi"));
    }

    public String full(Value value) {
        return SafeText.of(library.invokeMember("full", value).asString());
    }

    /** As it would be shown inside another value. */
    public String brief(Value value) {
        return SafeText.of(library.invokeMember("brief", value).asString());
    }

    /** What an API object becomes beside a string. */
    String string(Handle handle) {
        return declared(handle, Member.Form.STRING)
                .or(() -> print(handle, true))
                .orElseGet(() -> full(binding.js.value(handle.wrapper)));
    }

    private Optional<String> print(Handle handle, boolean nested) {
        if (handle.type.attributes == ObjectType.AttributeValues.CURRENT) {
            Entity entity = ((View) handle.target).entity();
            return Optional.of(nested ? entity.name() : describe(entity));
        }
        return declared(handle, nested ? Member.Form.BRIEF_TEXT : Member.Form.FULL_TEXT);
    }

    private Optional<String> declared(Handle handle, Member.Form form) {
        return Optional.ofNullable(
                        binding.catalogue.membersOf(handle.type.declared).get(Catalogue.keyOf(form)))
                .map(member -> binding.js
                        .value(binding.objects.valueOf(member, handle))
                        .toString());
    }

    /** {@code goblin { Health: 64, Armor: 25 } [State.Burning]}. */
    private String describe(Entity entity) {
        List<Attribute> attributes = entity.attributeNames();
        List<String> names = Layouts.namesOf(attributes);
        List<String> values = IntStream.range(0, attributes.size())
                .filter(i -> !entity.attributes().options(attributes.get(i)).isMeta())
                .mapToObj(i -> names.get(i) + ": " + Numbers.format(entity.get(attributes.get(i))))
                .toList();
        List<Tag> tags = entity.tagCounts().exact();
        String opening = entity.name() + (entity.exists() ? "" : " (destroyed)") + " {";
        return library.invokeMember("fields", opening, binding.toValue(out -> Types.DATA.write(values, out)))
                        .asString()
                + (tags.isEmpty() ? "" : " " + tags);
    }

    /**
     * The arguments of {@code console.log}: strings as they are, and placeholders in the first filled from the rest.
     *
     * @param printer asked only for what is not a string, so that plain logging loads no library
     */
    public static String line(List<Value> values, Supplier<Printer> printer) {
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
        return SafeText.of(String.join(" ", parts));
    }
}
