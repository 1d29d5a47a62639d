package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.repl.prompt.chart.Results;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Function;

/** JavaScript that a command runs many times: an expression, statements that end in one, or a block that returns. */
record Expression(String text) {
    /** Ends the function. It has a line of its own, since the text may end in a comment. */
    private static final String CLOSING = "})";

    /** Turns an async function into one that starts it, and gives a function for its result. Both stand on one line. */
    private static final String AWAITING = "((run) => (...values) => {"
            + " let result = () => { throw new Error('The expression awaits a promise that never settles.'); };"
            + " run(...values).then((value) => { result = () => value; }, (error) => { result = () => { throw error; }; });"
            + " return () => result(); })";

    /**
     * Gives it to the work as a function, whose calls {@link #results} can read.
     *
     * @param parameters the function's, with commas between them
     * @param first statements to run before it
     */
    <T> T asFunction(Workbench bench, String parameters, String first, Function<ScriptFunction, T> work) {
        String opening = (awaits() ? AWAITING + "(async (" : "((") + parameters + ") => { " + first;
        try {
            return bench.project().session().eval(opening + body() + CLOSING, code -> work.apply(code.function()));
        } catch (CantripException mistake) {
            // The function is not what the user typed, so it is not quoted back.
            Origin origin = mistake.origin();
            boolean typed = Reports.isTyped(origin);
            if (typed && origin.text().equals(CLOSING)) {
                throw new CantripException("Syntax error: the expression is not finished.", Origin.UNKNOWN, mistake);
            }
            throw typed && origin.text().startsWith(opening)
                    ? new CantripException(mistake.sentence(), Origin.UNKNOWN, mistake)
                    : mistake;
        }
    }

    Results results(World world) {
        return new Results(world, awaits());
    }

    private boolean awaits() {
        return mentions("await");
    }

    /** Does it have that name, other than as a member? */
    boolean mentions(String name) {
        List<Token> tokens = Tokenizer.withoutComments(text);
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).is(name) && (i == 0 || !tokens.get(i - 1).is("."))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the value of the last statement, unless that is one that has none. */
    private String body() {
        List<Token> tokens = Tokenizer.withoutComments(text);
        int count = tokens.size();
        while (count > 0 && tokens.get(count - 1).is(";")) {
            count--;
        }
        if (count == 0) {
            return "\n";
        }
        Token last = tokens.get(0);
        for (int i = 1; i < count; i++) {
            Token before = tokens.get(i - 1);
            boolean afterBlock = before.is("}") && tokens.get(i).kind() == Token.Kind.NAME;
            if (before.depth() == 0 && (before.is(";") || afterBlock)) {
                last = tokens.get(i);
            }
        }
        boolean block = last.is("{") && tokens.get(count - 1).is("}");
        if (block || last.text().matches("return|throw|if|else|for|while|switch|try")) {
            return text + "\n";
        }
        int end = tokens.get(count - 1).end();
        return text.substring(0, last.start()) + "return " + text.substring(last.start(), end) + "\n";
    }
}
