package dev.cantrip.script.binding;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSArguments;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** A call from a script that is in progress. There is one for each level of nesting, which every call at that level reuses. */
public final class ScriptCall extends Outgoing implements Call {
    /** What was called, for sentences about its arguments. */
    interface Callee {
        String name();

        /** How a sentence refers to the argument for that parameter. */
        default String subjectOf(String parameter) {
            return parameter.equals("options")
                    ? "the options object of " + name() + "()"
                    : "the " + parameter + " given to " + name() + "()";
        }
    }

    private static final Callee NOTHING = () -> "";

    /** The place in a script that is calling, if there is one. */
    @Nullable
    Node site;

    Callee callee = NOTHING;

    private final ScriptCall outer;
    private @Nullable ScriptCall inner;
    private @Nullable Object first;
    private @Nullable Object second;
    private @Nullable Object third;
    private Object @Nullable [] all;
    private int count;
    private int asked;

    /** @param outer null for the level at which no call is in progress */
    ScriptCall(Binding binding, @Nullable ScriptCall outer) {
        super(binding);
        this.outer = outer == null ? this : outer;
    }

    /** The level inside this one. */
    ScriptCall inner() {
        if (inner == null) {
            inner = new ScriptCall(binding, this);
        }
        return inner;
    }

    /** @param whole GraalJS's own array, if there are more than three arguments */
    void take(
            int given, @Nullable Object one, @Nullable Object two, @Nullable Object three, Object @Nullable [] whole) {
        count = given;
        first = one;
        second = two;
        third = three;
        all = whole;
    }

    /** Drops the arguments past that many, and undefined ones at the end. */
    @SuppressWarnings("ReferenceEquality")
    void keepAtMost(int most) {
        while (count > most || (count > 0 && raw(count - 1) == JsObjects.UNDEFINED)) {
            count--;
        }
    }

    /** Lets go of what it was given, which may be a plugin's, and leaves its level. */
    void end() {
        if (first != null) {
            take(0, null, null, null, null);
        }
        asked = 0;
        forget();
        binding.current = outer;
        binding.beforeScript();
    }

    /** A copy of the arguments that have been asked for, as they are now, to be read after this call has returned. */
    public Call kept() {
        return binding.callOf(callee.name(), out -> {
            for (int i = 0; i < Math.min(count, asked); i++) {
                Copying.write(new ScriptValue(binding, raw(i), callee, ""), (Outgoing) out);
            }
        });
    }

    /** The argument at that place, or undefined. */
    Object raw(int index) {
        if (index >= count) {
            return JsObjects.UNDEFINED;
        }
        return Objects.requireNonNull(
                index == 0
                        ? first
                        : index == 1 ? second : all == null ? third : JSArguments.getUserArgument(all, index));
    }

    /** Has this call run a property's setter. */
    void assign(Callee property, Member member, Member.Body setter, Object self, Object value) {
        take(1, value, null, null, null);
        callee = property;
        try {
            binding.checkRights(member, true, self);
            setter.run(self, this);
        } catch (RuntimeException | LinkageError e) {
            throw (RuntimeException) failure(e);
        } finally {
            callee = NOTHING;
        }
    }

    /** What to throw for something that the code threw: a member's own fault is worded as its failure. */
    Throwable failure(Throwable thrown) {
        boolean isKnown = thrown instanceof CantripException
                || thrown instanceof StoppedException
                || thrown instanceof PolyglotException
                || thrown instanceof AbstractTruffleException
                || (thrown instanceof Error && !(thrown instanceof LinkageError))
                || (callee instanceof NativeFunction own && own.member == null);
        return isKnown ? thrown : CantripException.failure(Names.quote(callee.name()), Origin.UNKNOWN, thrown);
    }

    public Binding binding() {
        return binding;
    }

    /** The name of what was called. */
    public String function() {
        return callee.name();
    }

    /** Equal for two calls that were written the same, up to the last argument that has been asked for, and so checked. */
    public String fingerprint() {
        return binding.fingerprint(IntStream.range(0, Math.min(count, asked))
                .mapToObj(i -> binding.js.value(raw(i)))
                .toList());
    }

    @Override
    public Argument build(String subject, Consumer<ValueWriter> value) {
        return new ScriptValue(binding, binding.toRaw(value), subject, "");
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public ScriptValue argument(int index, String parameter) {
        asked = Math.max(asked, index + 1);
        return new ScriptValue(binding, raw(index), callee, parameter);
    }

    @Override
    public Game game() {
        return binding.game();
    }

    @Override
    public Origin origin() {
        return binding.sandbox().places().startOf(binding.innermostCall());
    }

    @Override
    public ValueWriter result() {
        return this;
    }
}
