package dev.cantrip.script.binding;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * A value from a script. Most come through the shared buffer, and are plain Java from then on. The rest are looked at through
 * GraalJS when something asks.
 */
public final class ScriptValue implements Argument {
    /** More than any definition needs, and few enough that a huge sparse array is refused at once. */
    private static final int MOST_ITEMS = 1_000_000;

    /** A method or a parameter whose name only starts so is a function like any other. */
    private static final Pattern CLASS = Pattern.compile("class(?![\\w$])\\s*+[^(]");

    private final Binding binding;
    private int kind;
    private double number;

    /** A text, a handle, or the parts of an array or an object. */
    private @Nullable Object content;

    private @Nullable Value value;
    private @Nullable Value holder;
    private int place;

    /** A supplier of words; or the call or value that this is a part of, with the parameter, key or index. */
    private @Nullable Object whole;

    private Object part = "";

    ScriptValue(Binding binding, int kind, double number, @Nullable Object content) {
        this.binding = binding;
        this.kind = kind;
        this.number = number;
        this.content = content;
    }

    static ScriptValue of(Binding binding, Value value) {
        var made = new ScriptValue(binding, SharedBuffer.HANDED, 0, null);
        made.value = value;
        return made;
    }

    ScriptValue heldIn(Value array, int index) {
        holder = array;
        place = index;
        return this;
    }

    ScriptValue partOf(Object container, Object which) {
        whole = container;
        part = which;
        return this;
    }

    /** The script's own value. */
    public Value value() {
        if (value == null) {
            value = holder != null ? holder.getArrayElement(place) : binding.toValue(this::writeTo);
        }
        return value;
    }

    void writeTo(ValueWriter writer) {
        Outgoing out = (Outgoing) writer;
        if (value != null || holder != null) {
            out.hand(value());
        } else if (content instanceof Texts.Text text) {
            out.text(text.string);
        } else if (content instanceof Handle handle) {
            out.handle(handle);
        } else if (kind == SharedBuffer.NUMBER) {
            out.number(number);
        } else if (kind == SharedBuffer.BOOLEAN) {
            out.bool(number != 0);
        } else if (kind == SharedBuffer.NULL) {
            out.hand(binding.library("null"));
        } else {
            out.nothing();
        }
    }

    /** Finds out what a value is that came beside the buffer. An array, an object or a function stays as it came. */
    private int kind() {
        if (kind == SharedBuffer.HANDED && content == null) {
            Value given = value();
            content = given;
            if (given.isNull()) {
                // GraalJS shows the difference only in how they print.
                kind = given.toString().equals("undefined") ? SharedBuffer.UNDEFINED : SharedBuffer.NULL;
            } else if (given.isNumber()) {
                kind = SharedBuffer.NUMBER;
                number = given.asDouble();
            } else if (given.isBoolean()) {
                kind = SharedBuffer.BOOLEAN;
                number = given.asBoolean() ? 1 : 0;
            } else if (given.isString()) {
                kind = SharedBuffer.TEXT;
                content = new Texts.Text(given.asString());
            } else {
                binding.handleOf(given).ifPresent(handle -> {
                    kind = SharedBuffer.OBJECT;
                    content = handle;
                });
            }
        }
        return kind;
    }

    @Override
    public boolean isPresent() {
        return kind() > SharedBuffer.NULL;
    }

    @Override
    public boolean isUndefined() {
        return kind() == SharedBuffer.UNDEFINED;
    }

    @Override
    public boolean isString() {
        return kind() == SharedBuffer.TEXT;
    }

    @Override
    public boolean isNumber() {
        return kind() == SharedBuffer.NUMBER;
    }

    @Override
    public boolean isBoolean() {
        return kind() == SharedBuffer.BOOLEAN;
    }

    @Override
    public boolean isFunction() {
        return kind() == SharedBuffer.HANDED && value().canExecute();
    }

    @Override
    public boolean isArray() {
        return kind() == SharedBuffer.ARRAY || (kind == SharedBuffer.HANDED && value().hasArrayElements());
    }

    @Override
    public boolean isObject() {
        return switch (kind()) {
            case SharedBuffer.FIELDS -> true;
            case SharedBuffer.OBJECT -> handle().type.declared.style() != ObjectType.Style.THING;
            case SharedBuffer.HANDED ->
                binding.library("isRecord").execute(value()).asBoolean();
            default -> false;
        };
    }

    private Handle handle() {
        return (Handle) Objects.requireNonNull(content);
    }

    private Texts.Text text() {
        require(isString(), "a string");
        return (Texts.Text) Objects.requireNonNull(content);
    }

    @Override
    public String string() {
        return text().string;
    }

    @Override
    public <T> T parsed(Function<String, T> parser) {
        return text().parsed(parser);
    }

    @Override
    public double number() {
        require(isNumber(), "a number");
        return number;
    }

    @Override
    public boolean bool() {
        require(isBoolean(), "true or false");
        return number != 0;
    }

    @Override
    public ScriptFunction function() {
        return new Callback(binding, checkedFunction());
    }

    /** The script's own function, unless it is of a sort that cannot be called and finished at once. */
    public Value checkedFunction() {
        require(isFunction(), "a function");
        Value type = value().getMetaObject();
        if (type != null && type.getMetaSimpleName().matches("(Async|Generator)+Function")) {
            throw mistake("cannot be async or a generator: it must finish before the world goes on.");
        }
        SourceSection source = value().getSourceLocation();
        if (source != null && CLASS.matcher(source.getCharacters()).lookingAt()) {
            throw mistake("must be a function, not a class.");
        }
        return value();
    }

    @Override
    public List<Argument> items() {
        if (!isPresent()) {
            return List.of();
        }
        require(isArray(), "an array");
        ScriptValue[] parts = content instanceof ScriptValue[] known ? known : partsOf(value());
        for (int i = 0; i < parts.length; i++) {
            parts[i].partOf(this, i);
        }
        return List.of(parts);
    }

    @Override
    public Map<String, Argument> entries() {
        if (!isPresent()) {
            return Map.of();
        }
        require(isObject(), "an object");
        ScriptValue[] parts = content instanceof ScriptValue[] known
                ? known
                : partsOf(binding.library("entries").execute(value()));
        if (parts.length == 2) {
            return Map.of(parts[0].string(), parts[1].partOf(this, parts[0].string()));
        }
        Map<String, Argument> entries = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) {
            entries.put(parts[i].string(), parts[i + 1].partOf(this, parts[i].string()));
        }
        return entries;
    }

    private ScriptValue[] partsOf(Value array) {
        if (isArray() && array.getArraySize() > MOST_ITEMS) {
            throw mistake("has more than the limit of " + MOST_ITEMS + " items.");
        }
        ScriptValue[] parts = new ScriptValue[(int) array.getArraySize()];
        Arrays.setAll(parts, i -> of(binding, array.getArrayElement(i)));
        return parts;
    }

    @Override
    public Argument absentField(String key) {
        return new ScriptValue(binding, SharedBuffer.UNDEFINED, 0, null).partOf(this, key);
    }

    @Override
    public <T> Optional<T> as(Class<T> type) {
        return kind() == SharedBuffer.OBJECT && type.isInstance(handle().target)
                ? Optional.of(type.cast(handle().target))
                : Optional.empty();
    }

    @Override
    public String ruleName(Kind<?> wanted) {
        if (isString()) {
            return string();
        }
        // At the prompt one name stands for every rule that has it, whatever their kinds.
        if (kind == SharedBuffer.OBJECT
                && handle().target instanceof RuleReference rule
                && (rule.kind().id().equals(wanted.id())
                        || (binding.rights().isLikePrompt()
                                && game().registry().find(wanted, rule.name()).isPresent()))) {
            return rule.name();
        }
        throw wrongType(Names.withArticle(wanted.label()) + " or its name");
    }

    @Override
    public Game game() {
        return binding.game();
    }

    @Override
    public String subject() {
        if (whole instanceof ScriptCall call) {
            return call.subjectOf(part.toString());
        }
        if (whole instanceof ScriptValue container) {
            return (part instanceof Integer index ? "item " + (index + 1) : Names.quote(part.toString())) + " of "
                    + container.subject();
        }
        return whole instanceof Supplier<?> words ? String.valueOf(words.get()) : "the value";
    }

    @Override
    public ScriptValue called(Supplier<String> subject) {
        var copy = new ScriptValue(binding, kind, number, content);
        copy.value = value;
        copy.holder = holder;
        copy.place = place;
        return copy.partOf(subject, "");
    }

    @Override
    public String shown() {
        String text = binding.printer().brief(value());
        return text.length() <= 60 && !text.contains("\n")
                ? text
                : isArray() ? "an array" : isString() ? "a string" : "an object";
    }

    @Override
    public CantripException wrongType(String wanted) {
        boolean mayBeACell = isString() && (wanted.contains("number") || wanted.contains("true or false"));
        String why = mayBeACell ? binding.sandbox().importedText().whyNotANumber(string(), subject()) : "";
        return mistake("must be " + wanted + ", not " + shown() + "." + why);
    }
}
