package dev.cantrip.script.testing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Types;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.failure.FrozenWording;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/** This package's JavaScript in one context. None of it is parsed until a script uses it. */
final class Libraries {
    private static final ProxyExecutable REFUSE = given -> {
        throw new CantripException(given[0].asString());
    };

    private final ScriptContext context;
    private final Binding binding;
    private final ProxyExecutable show;
    private final ProxyExecutable hasIdentity;
    private @Nullable Value testing;
    private @Nullable Value equality;
    private @Nullable Value expect;

    private Libraries(ScriptContext context) {
        this.context = context;
        binding = context.binding();
        show = given -> binding.printer().brief(given[0]);
        hasIdentity = given -> binding.hasIdentity(given[0]);
    }

    static Libraries of(ScriptContext context) {
        return context.part(Libraries.class, Libraries::new);
    }

    Value testing() {
        if (testing == null) {
            testing = context.sandbox().library("testing.js", show, REFUSE);
        }
        return testing;
    }

    Value equality() {
        if (equality == null) {
            equality = context.sandbox().library("equality.js", show, binding.library("isApi"), hasIdentity, REFUSE);
        }
        return equality;
    }

    Value expect() {
        if (expect == null) {
            ProxyExecutable showInFull = given -> binding.printer().full(given[0]);
            Value outline = context.sandbox()
                    .library("outline.js", showInFull, binding.library("isApi"), hasIdentity, equality());
            ProxyExecutable reword = given ->
                    FrozenWording.ofRefusal("TypeError: " + given[0].asString()).orElse("");
            ProxyObject host = ProxyObject.fromMap(Map.of(
                    "show",
                    show,
                    "reword",
                    reword,
                    "unknown",
                    (ProxyExecutable) this::unknown,
                    "snapshot",
                    (ProxyExecutable) this::snapshot));
            expect = context.sandbox().library("expect.js", host, equality(), outline);
        }
        return expect;
    }

    /** Calls a function that may refuse its arguments. The refusal is made anew, since its stack stops short of the script. */
    static Value call(Value library, String function, Object first, List<Value> rest) {
        try {
            return library.invokeMember(
                    function, Stream.concat(Stream.of(first), rest.stream()).toArray());
        } catch (PolyglotException e) {
            if (e.isHostException() && e.asHostException() instanceof CantripException mistake) {
                throw new CantripException(mistake.sentence(), mistake.origin(), mistake);
            }
            throw e;
        }
    }

    private Object unknown(Value... given) {
        String name = given[0].asString();
        List<String> known = Types.TEXT.list().read(binding.argument(given[1], "the matchers"));
        throw new CantripException("expect() has no matcher " + Names.quote(name) + "." + Names.hint(name, known));
    }

    private @Nullable Object snapshot(Value... given) {
        Snapshots.OfTest snapshots = context.mode() instanceof TestRun run ? run.snapshots : null;
        if (snapshots == null) {
            throw new CantripException("toMatchSnapshot() works only inside a test that 'cantrip test' runs.");
        }
        return snapshots
                .match(given[0].asString(), given[1].asString())
                .map(mismatch -> ProxyObject.fromMap(Map.of(
                        "sentence", mismatch.sentence(),
                        "expected", mismatch.stored(),
                        "received", mismatch.received())))
                .orElse(null);
    }
}
