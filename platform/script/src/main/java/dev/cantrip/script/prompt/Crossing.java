package dev.cantrip.script.prompt;

import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.Proxy;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/**
 * Carries values both ways between the context of loaded scripts and a prompt's. An entity or a rule becomes the other
 * side's own object for it. Any other object gets one stand-in, which passes every use back to it, so nothing is copied.
 *
 * <p>The scripts' context stays open for as long as this does, since the prompt's variables outlast a reload.
 */
final class Crossing implements AutoCloseable {
    private final Side scripts;
    private final Side prompt;
    private final RunMode mode;
    private final Runnable release;

    /** @param library an instance of {@code crossing.js} */
    private record Side(ScriptContext context, Value library) {
        Side(ScriptContext context) {
            this(context, context.sandbox().library("crossing.js"));
        }
    }

    /** @param mode what code on either side may do when the other calls it */
    Crossing(ScriptContext scripts, ScriptContext prompt, RunMode mode) {
        this.scripts = new Side(scripts);
        this.prompt = new Side(prompt);
        this.mode = mode;
        release = scripts.borrow();
    }

    @Nullable
    Object toPrompt(Value value) {
        return carry(value, scripts, prompt);
    }

    /** Empty unless that value of the prompt's stands for an object of the scripts. */
    Optional<Value> originalOf(Value standIn) {
        Value known = standIn.isProxyObject() ? standIn : prompt.library.invokeMember("linkOf", standIn);
        return known.isProxyObject() && known.asProxyObject() instanceof Link link && link.home.equals(scripts)
                ? Optional.of(link.original)
                : Optional.empty();
    }

    private @Nullable Object carry(Value value, Side from, Side to) {
        if (value.isProxyObject() && value.asProxyObject() instanceof Link link && link.home.equals(to)) {
            return link.original;
        }
        Value known = from.library.invokeMember("linkOf", value);
        if (known.isProxyObject()) {
            Link link = known.asProxyObject();
            return link.home.equals(to) ? link.original : link.standIn;
        }
        String kind = from.library.invokeMember("kindOf", value).asString();
        return switch (kind) {
            case "number" -> value.asDouble();
            case "string" -> value.asString();
            case "boolean" -> value.asBoolean();
            case "array", "function", "object" -> carryObject(value, kind, from, to);
            default -> to.library.invokeMember("builtIn", kind);
        };
    }

    private Object carryObject(Value value, String kind, Side from, Side to) {
        Optional<Consumer<ValueWriter>> shared = from.context.binding().writerOf(value);
        if (shared.isPresent()) {
            return to.context.binding().toValue(shared.get());
        }
        Link link = kind.equals("array") ? new ArrayLink(value, from, to) : new Link(value, from, to);
        if (!kind.equals("array")) {
            ProxyExecutable ask =
                    arguments -> link.ask(arguments[0].asString(), Arrays.copyOfRange(arguments, 1, arguments.length));
            link.standIn = to.library.invokeMember("standIn", kind, ask, link);
        }
        // Java's own objects are no keys for a WeakMap.
        if (!value.isProxyObject() && !value.isHostObject()) {
            from.library.invokeMember("remember", value, link);
        }
        return link.standIn;
    }

    /** An object, and what stands for it on the other side. */
    private class Link implements Proxy {
        final Value original;
        final Side home;
        final Side away;
        Object standIn = this;

        Link(Value original, Side home, Side away) {
            this.original = original;
            this.home = home;
            this.away = away;
        }

        /** Runs the operation of that name in {@code crossing.js} on the original. */
        @Nullable
        Object ask(String operation, Value... arguments) {
            Object[] carried = new Object[arguments.length + 1];
            Arrays.setAll(carried, i -> i == 0 ? original : carry(arguments[i - 1], away, home));
            ScriptContext context = home.context;
            Budget budget = context.game().world().callStack().isBusy()
                    ? context.sandbox().ruleBudget()
                    : Budget.UNLIMITED;
            Value result = context.run(
                    mode, budget, () -> home.library.getMember("operations").invokeMember(operation, carried));
            return carry(result, home, away);
        }
    }

    /** Java would not see an array in a JavaScript proxy, so this link is its own stand-in. */
    private final class ArrayLink extends Link implements ProxyArray {
        ArrayLink(Value original, Side home, Side away) {
            super(original, home, away);
        }

        @Override
        public @Nullable Object get(long index) {
            return ask("get", Value.asValue(index));
        }

        @Override
        public void set(long index, Value value) {
            ask("set", Value.asValue(index), value);
        }

        @Override
        public boolean remove(long index) {
            ask("remove", Value.asValue(index));
            return true;
        }

        @Override
        public long getSize() {
            return original.hasArrayElements()
                    ? original.getArraySize()
                    : original.getMember("length").asLong();
        }
    }

    @Override
    public void close() {
        release.run();
    }
}
