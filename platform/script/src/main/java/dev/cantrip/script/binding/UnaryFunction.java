package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/**
 * Calls a script's function of one argument.
 *
 * <p>Most such functions take their argument apart at once, as {@code ({ entity, source }) => …} does, and never see the
 * object. They are given the same one each time, which reads the properties that they name from the present value.
 */
final class UnaryFunction<A> {
    private static final String NAME = "[A-Za-z_$][\\w$]*+";
    private static final String PROPERTY = NAME + "(?:\\s*+:\\s*+" + NAME + ")?\\s*+";

    /** The start of a function whose only parameter is a pattern with no defaults, nesting or rest. */
    private static final Pattern TAKES_APART = Pattern.compile(
            "(?:" + NAME + "\\s*+){0,2}\\(\\s*+\\{\\s*+((?:" + PROPERTY + "(?:,\\s*+|(?=})))*+)}\\s*+\\)");

    private static final Pattern SEES_THE_OBJECT = Pattern.compile("\\b(arguments|eval)\\b");

    private final Binding binding;
    private final Object function;
    private final ValueType<A> type;
    private boolean isExamined;

    /** Null if the function is given the whole value. */
    private @Nullable Handle window;

    UnaryFunction(Binding binding, Object function, ValueType<A> type) {
        this.binding = binding;
        this.function = function;
        this.type = type;
    }

    /** Gives what the function returns. */
    Object call(A value) {
        if (!isExamined || (window != null && window.type.isOutdated)) {
            window = windowIfTakenApart();
            isExamined = true;
        }
        Handle shown = window;
        if (shown == null) {
            return binding.js.callWith(function, whole(value));
        }
        Object before = shown.target;
        shown.target = value;
        try {
            binding.beforeScript();
            return binding.js.callWith(function, shown);
        } finally {
            shown.target = before;
        }
    }

    private Object whole(A value) {
        // A calculation's inputs come this way on every hit, so they are spared the making of a writer.
        if (type instanceof ObjectType<A> declared && declared.reuse() != null) {
            binding.beforeScript();
            return binding.reused.of(declared, declared.reuse(), value);
        }
        return binding.toRaw(out -> type.write(value, out));
    }

    private @Nullable Handle windowIfTakenApart() {
        if (!(type instanceof ObjectType<A> declared)
                || declared.style() == ObjectType.Style.THING
                || declared.reuse() != null) {
            return null;
        }
        BoundType bound = binding.catalogue.bind(declared);
        List<String> named = namedProperties();
        if (named == null) {
            return null;
        }
        List<Member> properties = bound.members.stream()
                .filter(member -> member.form() != Member.Form.METHOD && named.contains(member.name()))
                .toList();
        return properties.size() == named.size() ? binding.objects.window(bound, properties) : null;
    }

    /** Null if the function may see the object itself. */
    private @Nullable List<String> namedProperties() {
        SourceSection source = JsObjects.codeOf(function) == null
                ? null
                : binding.js.value(function).getSourceLocation();
        String text = source == null ? "" : source.getCharacters().toString();
        Matcher start = TAKES_APART.matcher(text);
        if (!start.lookingAt() || SEES_THE_OBJECT.matcher(text).find()) {
            return null;
        }
        return Stream.of(Objects.requireNonNull(start.group(1)).split(",", -1))
                .map(property -> property.replaceFirst("(?s):.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
