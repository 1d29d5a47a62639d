package dev.cantrip.script;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;

/** The arguments of one call from a script. */
record Call(String function, List<Value> values, Wrappers wrappers, BitSet asked) {
    Call(String function, List<Value> values, Wrappers wrappers) {
        this(function, values, wrappers, new BitSet());
    }

    /** Up to the last that has been read, and so checked. As in any JavaScript call, the rest are ignored. */
    List<Value> used() {
        return values.subList(0, Math.min(values.size(), asked.length()));
    }

    /** @param parameter its name in the typings */
    Arg arg(int index, String parameter) {
        return arg(index, () -> "the " + parameter + " given to " + function + "()");
    }

    Arg options(int index) {
        return arg(index, () -> "the options object of " + function + "()");
    }

    /** @param subject how a sentence refers to it */
    Arg arg(int index, Supplier<String> subject) {
        asked.set(index);
        return new Arg(index < values.size() ? values.get(index) : wrappers.undefined(), subject, wrappers);
    }
}
