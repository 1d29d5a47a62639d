package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.cantrip.feature.value.ValueWriter;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Makes arrays and objects that cannot be changed. Each is frozen, and stands behind a proxy that says what to do instead,
 * since JavaScript's own refusal does not, and outside strict mode is silent.
 */
final class FrozenValues {
    private final Binding binding;

    /** What every such proxy's handler inherits its traps from. */
    private final JSObject traps;

    /** Each is held weakly too, since it may lead back to its key through an entity. */
    private final Map<Object, WeakReference<Object>> made = new WeakHashMap<>();

    FrozenValues(Binding binding) {
        this.binding = binding;
        traps = (JSObject) binding.js.raw(binding.library("frozenTraps"));
    }

    /** See {@link ValueWriter#frozen}. */
    Object of(Object identity, Supplier<String> mistake, Consumer<ValueWriter> value) {
        WeakReference<Object> known = made.get(identity);
        Object raw = known == null ? null : known.get();
        if (raw == null) {
            raw = make(mistake.get(), value);
            made.put(identity, new WeakReference<>(raw));
        }
        return raw;
    }

    private Object make(String mistake, Consumer<ValueWriter> value) {
        JSObject handler = binding.js.object(traps);
        JsObjects.put(handler, binding.texts.toScript("mistake"), binding.texts.toScript(mistake));
        var out = new Outgoing(binding) {
            @Override
            JSObject completed(JSObject container) {
                container.setIntegrityLevel(true, true);
                return binding.js.proxy(container, handler);
            }
        };
        value.accept(out);
        return out.written;
    }

    /** The array or object behind one of these proxies. Any other value is given back. */
    @SuppressWarnings("ReferenceEquality")
    Object unwrap(Object raw) {
        return raw instanceof JSProxyObject proxy
                        && proxy.getProxyHandler() instanceof JSOrdinaryObject handler
                        && handler.getPrototypeOf() == traps
                ? proxy.getProxyTarget()
                : raw;
    }
}
