package dev.cantrip.script.binding;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A value from a script. Plain values, objects and arrays are read directly, and the rest through the polyglot API. */
public final class ScriptValue implements Argument {
    /** More than any definition needs, and few enough that a huge sparse array is refused at once. */
    private static final int MOST_ITEMS = 1_000_000;

    /** A method or a parameter whose name only starts so is a function like any other. */
    private static final Pattern CLASS = Pattern.compile("class(?![\\w$])\\s*+[^(]");

    final Object raw;
    final Binding binding;

    /** Words or a supplier of them; or the function or value that this is a part of, with the parameter, key or index. */
    private final Object whole;

    private final Object part;

    /** An object's keys and values as they were first read, so that none of its getters runs twice. */
    private Object @Nullable [] fields;

    ScriptValue(Binding binding, Object raw, Object whole, Object part) {
        this.binding = binding;
        this.raw = raw;
        this.whole = whole;
        this.part = part;
    }

    /** The script's own value. */
    public Value value() {
        return binding.js.value(raw);
    }

    @Override
    public boolean isPresent() {
        return !JSRuntime.isNullOrUndefined(raw);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean isUndefined() {
        return raw == JsObjects.UNDEFINED;
    }

    @Override
    public boolean isString() {
        return raw instanceof TruffleString;
    }

    @Override
    public boolean isNumber() {
        return raw instanceof Number;
    }

    @Override
    public boolean isBoolean() {
        return raw instanceof Boolean;
    }

    /** Is it something that only the polyglot API can tell more of? */
    private boolean isUnusual() {
        return isPresent()
                && !isString()
                && !isNumber()
                && !isBoolean()
                && !binding.js.isPlain(raw)
                && Handle.of(raw) == null;
    }

    @Override
    public boolean isFunction() {
        return raw instanceof JSFunctionObject || (isUnusual() && value().canExecute());
    }

    @Override
    public boolean isArray() {
        return contents() instanceof JSArrayObject || (isUnusual() && value().hasArrayElements());
    }

    /** Where its items or fields are. */
    private Object contents() {
        return binding.frozen.unwrap(raw);
    }

    @Override
    public boolean isPlain() {
        if (binding.js.isPlain(contents()) || binding.js.isPlainArray(contents())) {
            return true;
        }
        Handle handle = Handle.of(raw);
        if (handle != null) {
            return handle.type.table != null;
        }
        // An array of another context is one of Java's proxies here.
        return isArray()
                ? value().isProxyObject()
                : isObject() && binding.library("isOfNoClass").execute(raw).asBoolean();
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean isSameAs(Argument other) {
        return other instanceof ScriptValue value && value.raw == raw;
    }

    @Override
    public boolean isObject() {
        if (binding.js.isPlain(contents())) {
            return true;
        }
        Handle handle = Handle.of(raw);
        return handle != null
                ? handle.type.declared.style() != ObjectType.Style.THING
                : isUnusual() && binding.library("isRecord").execute(raw).asBoolean();
    }

    private Texts.Text text() {
        require(isString(), "a string");
        return binding.texts.fromScript((TruffleString) raw);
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
        return toDouble((Number) raw);
    }

    /** Names the two usual classes, so that neither costs a call. */
    static double toDouble(Number raw) {
        return raw instanceof Double number ? number : raw instanceof Integer whole ? whole : raw.doubleValue();
    }

    @Override
    public boolean bool() {
        require(isBoolean(), "true or false");
        return (Boolean) raw;
    }

    @Override
    public ScriptFunction function() {
        Copying.Borrowed borrowed = Copying.borrowed(raw);
        return borrowed != null ? borrowed.original() : new Callback(binding, checked());
    }

    /** The script's own function, unless it is of a sort that cannot be called and finished at once. */
    public Value checkedFunction() {
        return binding.js.value(checked());
    }

    private Object checked() {
        JSFunctionData code = JsObjects.codeOf(raw);
        if (code != null && !code.isAsync() && !code.isGenerator() && !code.isClassConstructor()) {
            return raw;
        }
        require(isFunction(), "a function");
        Value type = value().getMetaObject();
        if (type != null && type.getMetaSimpleName().matches("(Async|Generator)+Function")) {
            throw mistake("cannot be async or a generator: it must finish before the world goes on.");
        }
        SourceSection source = value().getSourceLocation();
        if (source != null && CLASS.matcher(source.getCharacters()).lookingAt()) {
            throw mistake("must be a function, not a class.");
        }
        return raw;
    }

    @Override
    public List<Argument> items() {
        if (!isPresent()) {
            return List.of();
        }
        require(isArray(), "an array");
        Object[] known = JsObjects.itemsOf(contents(), MOST_ITEMS);
        Object[] items = known != null ? known : partsOf(binding.js.value(contents()));
        Argument[] parts = new Argument[items.length];
        Arrays.setAll(parts, i -> new ScriptValue(binding, items[i], this, i));
        return List.of(parts);
    }

    @Override
    public Map<String, Argument> entries() {
        Map<String, Argument> entries = new LinkedHashMap<>();
        forEachEntry(entries::put);
        return entries;
    }

    @Override
    public void forEachEntry(BiConsumer<String, Argument> action) {
        if (isPresent()) {
            Object[] flat = fields();
            for (int i = 0; i < flat.length; i += 2) {
                String key = flat[i].toString();
                action.accept(key, new ScriptValue(binding, flat[i + 1], this, key));
            }
        }
    }

    private Object[] fields() {
        if (fields == null) {
            fields = binding.js.fieldsOf(contents());
        }
        if (fields == null) {
            require(isObject(), "an object");
            fields = partsOf(binding.library("entries").execute(raw));
        }
        return fields;
    }

    private Object[] partsOf(Value array) {
        if (isArray() && array.getArraySize() > MOST_ITEMS) {
            throw mistake("has more than the limit of " + MOST_ITEMS + " items.");
        }
        Object[] parts = new Object[(int) array.getArraySize()];
        Arrays.setAll(parts, i -> binding.js.raw(array.getArrayElement(i)));
        return parts;
    }

    @Override
    public Argument absentField(String key) {
        return new ScriptValue(binding, JsObjects.UNDEFINED, this, key);
    }

    @Override
    @SuppressWarnings("unchecked") // It has just been tested.
    public <T> Optional<T> as(Class<T> type) {
        Handle handle = Handle.of(raw);
        return handle != null && type.isInstance(handle.target) ? Optional.of((T) handle.target) : Optional.empty();
    }

    @Override
    public String ruleName(Kind<?> wanted) {
        if (isString()) {
            return string();
        }
        // At the prompt one name stands for every rule that has it, whatever their kinds.
        Handle handle = Handle.of(raw);
        if (handle != null
                && handle.target instanceof RuleReference rule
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
        if (whole instanceof ScriptCall.Callee callee) {
            return callee.subjectOf(part.toString());
        }
        if (whole instanceof ScriptValue container) {
            return (part instanceof Integer index ? "item " + (index + 1) : Names.quote(part.toString())) + " of "
                    + container.subject();
        }
        return whole instanceof Supplier<?> words ? String.valueOf(words.get()) : whole.toString();
    }

    @Override
    public ScriptValue called(Supplier<String> subject) {
        var copy = new ScriptValue(binding, raw, subject, "");
        copy.fields = fields;
        return copy;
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
