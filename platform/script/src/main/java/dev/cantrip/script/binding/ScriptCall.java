package dev.cantrip.script.binding;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;
import java.util.List;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;

/** One call from a script, with its arguments. They stay readable after it has returned. */
public class ScriptCall extends Outgoing implements Call {
    static final Object[] NO_ARGUMENTS = JsObjects.arguments();

    private final String function;
    private final Object[] arguments;
    private final int count;
    private int asked;

    /** A call with no arguments. */
    ScriptCall(Binding binding, String function) {
        this(binding, function, NO_ARGUMENTS, 0);
    }

    /** @param count how many of the arguments it takes */
    ScriptCall(Binding binding, String function, Object[] arguments, int count) {
        super(binding);
        this.function = function;
        this.arguments = arguments;
        this.count = count;
    }

    public final Binding binding() {
        return binding;
    }

    /** The name of what was called. */
    public final String function() {
        return function;
    }

    /** The arguments up to the last that has been asked for, and so checked. As in any JavaScript call, the rest are ignored. */
    public final List<Value> used() {
        return IntStream.range(0, Math.min(count, asked))
                .mapToObj(i -> binding.js.value(JsObjects.argument(arguments, i)))
                .toList();
    }

    @Override
    public final int count() {
        return count;
    }

    @Override
    public final ScriptValue argument(int index, String parameter) {
        asked = Math.max(asked, index + 1);
        return new ScriptValue(
                binding, index < count ? JsObjects.argument(arguments, index) : JsObjects.UNDEFINED, this, parameter);
    }

    /** How a sentence refers to the argument for that parameter. */
    String subjectOf(String parameter) {
        return parameter.equals("options")
                ? "the options object of " + function + "()"
                : "the " + parameter + " given to " + function + "()";
    }

    @Override
    public final Game game() {
        return binding.game();
    }

    @Override
    public final Origin origin() {
        return binding.sandbox().places().startOf(binding.innermostCall());
    }

    @Override
    public final ValueWriter result() {
        return this;
    }

    /** The value of one of an object's properties. */
    final Object read(Member property, Object target) {
        property.body().run(target, this);
        return written;
    }
}
