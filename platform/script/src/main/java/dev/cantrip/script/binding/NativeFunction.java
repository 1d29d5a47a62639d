package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import org.jspecify.annotations.Nullable;

/**
 * The Java code behind a function or a getter in one context. For a member it goes on meaning the same name when a plugin is
 * upgraded or removed.
 */
final class NativeFunction implements ScriptCall.Callee {
    /** It is busy after so many calls. That is fewer than the JIT waits for, so that compiled scripts call its own code. */
    private static final int CALLS_UNTIL_BUSY = 300;

    final Binding binding;
    private final String name;

    /** Null for the binding's own functions, and while no feature declares it. */
    @Nullable
    Member member;

    Invoker invoker = BodyInvoker.SHARED;
    Member.@Nullable Body body;
    private @Nullable JSFunctionData code;
    private int calls;

    /** More arguments than this are ignored, as are undefined ones at the end. Negative if it takes anything. */
    private int parameters = -1;

    private boolean acts;

    NativeFunction(Binding binding, String name, Member.@Nullable Body body) {
        this.binding = binding;
        this.name = name;
        this.body = body;
    }

    /** What GraalJS knows it by. */
    JSFunctionData code(NativeCode shared) {
        if (code == null) {
            code = shared.function(name);
        }
        return code;
    }

    /** Makes it stand for that member, or for none. */
    @SuppressWarnings("ReferenceEquality")
    void mean(@Nullable Member next) {
        if (next != member) {
            member = next;
            body = next == null ? null : next.body();
            parameters = next == null || next.takesAnything()
                    ? -1
                    : next.parameters().size();
            acts = next != null && next.access() == Member.Access.ACTION;
            invoker = BodyInvoker.SHARED;
            calls = 0;
        }
    }

    /** Checks that it may be called on that object, and gives the code to run. */
    Member.Body admit(ScriptCall call, Object self) {
        Member.Body present = body;
        if (present == null) {
            throw new CantripException(Names.quote(name) + " has gone with the plugin that declared it.");
        }
        call.callee = this;
        if (parameters >= 0) {
            call.keepAtMost(parameters);
        }
        if (member != null) {
            binding.checkRights(member, acts, self);
        }
        if (calls < CALLS_UNTIL_BUSY && ++calls == CALLS_UNTIL_BUSY) {
            body = present.forBusyUse();
            invoker = Invoker.of(body);
        }
        return present;
    }

    /** Calls it with no arguments, as the running script would. */
    Object call(Object self) {
        ScriptCall call = binding.begin(binding.current.site);
        try {
            admit(call, self).run(self, call);
            return call.written;
        } catch (RuntimeException | LinkageError e) {
            throw (RuntimeException) call.failure(e);
        } finally {
            call.end();
        }
    }

    @Override
    public String name() {
        return name;
    }
}
