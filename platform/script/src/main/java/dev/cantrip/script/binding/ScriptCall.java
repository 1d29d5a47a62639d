package dev.cantrip.script.binding;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;
import java.util.Arrays;
import java.util.List;
import org.graalvm.polyglot.Value;

/** One call from a script, with its arguments. They stay readable after it has returned. */
public class ScriptCall implements Call {
    static final ScriptValue[] NO_ARGUMENTS = {};

    private final Binding binding;
    private final String function;
    private final ScriptValue[] arguments;
    private int asked;
    boolean answered;

    ScriptCall(Binding binding, String function, ScriptValue[] arguments) {
        this.binding = binding;
        this.function = function;
        this.arguments = arguments;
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
        return Arrays.stream(arguments, 0, Math.min(arguments.length, asked))
                .map(ScriptValue::value)
                .toList();
    }

    @Override
    public final int count() {
        return arguments.length;
    }

    @Override
    public final ScriptValue argument(int index, String parameter) {
        asked = Math.max(asked, index + 1);
        ScriptValue given =
                index < arguments.length ? arguments[index] : new ScriptValue(binding, SharedBuffer.UNDEFINED, 0, null);
        return given.partOf(this, parameter);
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
    public ValueWriter result() {
        answered = true;
        return binding.outgoing.begin();
    }
}
