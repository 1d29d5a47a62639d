package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.engine.Budget;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Calls a script's function of one argument.
 *
 * <p>Most such functions take their argument apart at once, as {@code ({ entity, source }) => …} does, and never see the
 * object. They are given only the properties that they name, in an object that costs nothing once it is compiled.
 */
final class Runner<A> {
    private static final String NAME = "[A-Za-z_$][\\w$]*+";
    private static final String PROPERTY = NAME + "(?:\\s*+:\\s*+" + NAME + ")?\\s*+";

    /** The start of a function whose only parameter is a pattern with no defaults, nesting or rest. */
    private static final Pattern TAKES_APART = Pattern.compile(
            "(?:" + NAME + "\\s*+){0,2}\\(\\s*+\\{\\s*+((?:" + PROPERTY + "(?:,\\s*+|(?=})))*+)}\\s*+\\)");

    private static final Pattern SEES_THE_OBJECT = Pattern.compile("\\b(arguments|eval)\\b");

    private final Binding binding;
    private final Value function;
    private final ValueType<A> argument;
    private final boolean returns;
    private @Nullable Value compiled;

    /** The type that {@link #compiled} was made for, if it takes properties one by one. */
    private @Nullable BoundType type;

    /** The places of those properties among the type's members. Members are not kept, since they may be a plugin's. */
    private int[] properties = {};

    Runner(Binding binding, Value function, ValueType<A> argument, boolean returns) {
        this.binding = binding;
        this.function = function;
        this.argument = argument;
        this.returns = returns;
    }

    /** What the function returns is left in {@link Binding#returned}. */
    void run(A value) {
        if (compiled == null || (type != null && type.isOutdated)) {
            // Parsing is slow on a cold JVM, and no fault of the rule's.
            compiled = binding.sandbox().run(Budget.ASIDE, this::compile);
        }
        compiled.executeVoid(argumentsFor(value));
    }

    private Object[] argumentsFor(A value) {
        Object[] arguments = new Object[type == null ? 1 : properties.length];
        if (argument instanceof ObjectType<A> declared && declared.reuse() != null) {
            arguments[0] = binding.reused.of(declared, declared.reuse(), value);
        } else if (type == null) {
            var out = new Outgoing(binding);
            argument.write(value, out);
            arguments[0] = out.written;
        } else {
            var call = new ScriptCall(binding, "");
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = call.read(type.members.get(properties[i]), value);
            }
        }
        binding.beforeScript();
        return arguments;
    }

    private Value compile() {
        type = null;
        if (argument instanceof ObjectType<A> declared
                && declared.style() != ObjectType.Style.THING
                && declared.reuse() == null) {
            BoundType bound = binding.catalogue.bind(declared);
            List<String> all = bound.members.stream().map(Member::name).toList();
            List<String> named = namedProperties();
            if (named != null && named.stream().allMatch(name -> isProperty(bound, name))) {
                return compile(bound, all, named, RunnerSource.ofProperties(named, returns));
            }
            if (declared.style() == ObjectType.Style.RECORD) {
                return compile(bound, all, all, RunnerSource.ofRecord(all, returns));
            }
        }
        return returns ? binding.library("giving").execute(function) : function;
    }

    private Value compile(BoundType bound, List<String> all, List<String> given, String source) {
        Object prototype = bound.isCopied() ? binding.objects.prototypeOf(bound) : JsObjects.UNDEFINED;
        Value made = binding.sandbox().generated(source).execute(function, binding.library("port"), prototype);
        type = bound;
        properties = given.stream().mapToInt(all::indexOf).toArray();
        return made;
    }

    private static boolean isProperty(BoundType type, String name) {
        return type.members.stream()
                .anyMatch(member -> member.name().equals(name) && member.form() != Member.Form.METHOD);
    }

    /** Null if the function may see the object itself. */
    private @Nullable List<String> namedProperties() {
        SourceSection source = JsObjects.codeOf(binding.js.raw(function)) == null ? null : function.getSourceLocation();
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
