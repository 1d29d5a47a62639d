package dev.cantrip.script.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.world.Definition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A prompt's context, where a line may both define and act. The API, entities, players, rules and the exports of the
 * project's modules are in scope by name.
 */
public interface Session extends AutoCloseable {
    /** In place of an export's name, it stands for all of a module's exports as one object. */
    String WHOLE_MODULE = "*";

    /**
     * Runs some input as a classic script that may await, with no limit unless it is {@link #supervise supervised}. What it
     * did before a failure stays done: take a checkpoint to roll it back.
     *
     * @throws CantripException if it fails
     */
    Printed eval(String input);

    /** As {@link #eval(String)}, but the value goes to a reader, which may call it if it is a function. */
    <T> T eval(String input, Function<Argument, T> reader);

    /**
     * Does the work of an {@code import} statement. Its variables follow reloads, until they are given other values.
     *
     * @param attributes the object that follows {@code with}, or empty
     * @param names the name of an export, for each variable
     */
    void importNames(String specifier, String attributes, Map<String, String> names);

    /** For the lines that follow, on a live game. */
    void supervise(Supervisor supervisor);

    /** Brings imported variables up to date after a reload. Every line does that too. */
    void followImports();

    /** What a line would mean by that name. None of the user's code is run. */
    Meaning meaningOf(String name);

    /** The module of the project's that exports a rule under that name, if one does. */
    Optional<Meaning.Export> exportOf(Definition rule, String name);

    /** False only if more lines could finish the input. Nothing is run. */
    boolean isComplete(String input);

    /** Every name in scope. */
    List<Member> globals();

    /**
     * The members of the value at the end of a path of names, such as {@code goblin}, {@code base}. None of the user's
     * getters, proxies or functions is run, so the list is empty where one would be needed.
     */
    List<Member> members(List<String> path);

    @Override
    void close();

    /** Where a name that is in scope comes from. */
    sealed interface Meaning {
        /** An export. Its module is an absolute path if it is the project's, and otherwise a specifier. */
        record Export(String module, String name) implements Meaning {}

        /** A rule, by its own name or in a variable. */
        record Rule(Definition rule) implements Meaning {}

        enum Other implements Meaning {
            /** Such as {@code Math}. */
            LANGUAGE,
            VARIABLE,
            /** Or a player. */
            ENTITY,
            NOTHING
        }
    }

    /**
     * The value of some input.
     *
     * @param text one line or several, with other control characters escaped
     */
    record Printed(Printed.Kind kind, String text) {
        /** Lets a prompt leave out a result that it has shown in another way. */
        public enum Kind {
            /** The value is {@code undefined}, and the text is empty. */
            NOTHING,
            DEFINITION,
            ENTITY,
            /** An outcome that is {@code ok}. */
            SUCCESS,
            /** An outcome that is not. */
            REFUSAL,
            VALUE
        }
    }

    /**
     * A name that can be completed.
     *
     * @param owner with the name, the key of its topic in the typings; empty for an export or a user's own name
     */
    record Member(String name, Member.Kind kind, String owner) {
        /** What the name stands for. */
        public enum Kind {
            FUNCTION,
            /** Or a player. */
            ENTITY,
            RULE,
            ATTRIBUTE,
            VALUE
        }
    }
}
