package dev.cantrip.feature.member;

import dev.cantrip.error.Internal;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that scripts can use, as it was declared. Bindings, typings, help and completion are all made from these.
 *
 * @param owner null for an export
 * @param example lines that run at the prompt; empty for a property
 * @param result null if it returns nothing
 * @param typings what stands after its name in the typings, once for each overload; empty to derive that from its types
 * @param takesAnything it may be given any number of arguments, or keeps a script's value as it is
 * @param setter null unless it is a property that can be written
 */
public record Member(
        @Nullable ObjectType<?> owner,
        String name,
        Form form,
        Access access,
        String sentence,
        String example,
        List<Parameter> parameters,
        @Nullable ValueType<?> result,
        List<String> typings,
        boolean takesAnything,
        Body body,
        @Nullable Body setter) {

    /**
     * The same, but undo and lasting modifiers hear of its action or its setter even if that code changes its state without
     * {@code StateKey.change}.
     */
    @Internal
    public Member countingAsChange() {
        return new Member(
                owner,
                name,
                form,
                access,
                sentence,
                example,
                parameters,
                result,
                typings,
                takesAnything,
                access == Access.ACTION ? new ChangingBody(body) : body,
                setter == null ? null : new ChangingBody(setter));
    }

    /** How a script uses it. */
    public enum Form {
        METHOD,
        PROPERTY,
        /** A property that is read once for each object. */
        CONSTANT,
        /** How its owner prints by itself. */
        FULL_TEXT,
        /** How its owner prints inside another value. */
        BRIEF_TEXT,
        /** What its owner becomes beside a string. */
        STRING
    }

    /** Where a script may use it. */
    public enum Access {
        /** Anywhere, a module's top level included. */
        PURE,
        /** Wherever there is a world to read, calculations included. */
        QUERY,
        /** Only in code that may change the world. */
        ACTION,
        /** Only in a test, in a scene or at the prompt, and not from inside another such call. */
        EXPERIMENT
    }

    /** One parameter of a method. */
    public record Parameter(String name, ValueType<?> type) {}

    /** What it does. An export is given the world as {@code self}. */
    public interface Body {
        void run(Object self, Call call);

        /** The same, made quicker for a member that is called often. */
        @Internal
        default Body forBusyUse() {
            return this;
        }
    }
}
