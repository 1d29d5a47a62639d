package dev.cantrip.script;

import java.util.List;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** Java code that scripts call as a function. */
record ApiFunction(String name, Wrappers wrappers, Body body) implements ProxyExecutable {
    interface Body {
        /** Returns anything that {@link Wrappers#toScript} takes. */
        @Nullable
        Object run(Call call);
    }

    @Override
    public Object execute(Value... arguments) {
        return wrappers.toScript(body.run(new Call(name, List.of(arguments), wrappers)));
    }
}
