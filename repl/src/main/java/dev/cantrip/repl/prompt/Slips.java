package dev.cantrip.repl.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.script.prompt.Session.Meaning;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Explains the failure of a typed line, where JavaScript's own message would not say what was mistaken. */
record Slips(Workbench bench, Commands commands) {
    private static final Pattern TYPESCRIPT = Pattern.compile("\\b(?:const|let|var)\\s+\\w+\\s*:"
            + "|\\b(?:interface|enum)\\s+\\w+\\s*\\{|\\btype\\s+\\w+\\s*="
            + "|\\(\\s*\\w+\\s*:\\s*(?:number|string|boolean|Entity)\\b");

    CantripException explain(String line, CantripException failure) {
        if (commands.lacksColon(line)) {
            return new CantripException("Commands start with a colon: try :" + line.strip());
        }
        if (failure.sentence().startsWith("Syntax error")
                && TYPESCRIPT.matcher(line).find()) {
            return failure.explainedBy("A line is JavaScript: leave out the types, or :load a .ts file.");
        }
        if (failure.sentence().endsWith("this object is not a function") && Reports.isTyped(failure.origin())) {
            return calledRule(line)
                    .map(name -> new CantripException(Names.quote(name) + " is a rule, and cannot be called."
                            + " If a script exports a function of that name, import it to use it here."))
                    .orElse(failure);
        }
        return failure;
    }

    /** The first name that the line calls, but which means a rule. */
    private Optional<String> calledRule(String line) {
        List<Token> tokens = Tokenizer.withoutComments(line);
        return IntStream.range(0, tokens.size() - 1)
                .filter(i -> tokens.get(i + 1).is("(")
                        && (i == 0 || !tokens.get(i - 1).is(".")))
                .mapToObj(tokens::get)
                .filter(token -> token.kind() == Token.Kind.NAME)
                .map(Token::text)
                .filter(name -> bench.project().session().meaningOf(name) instanceof Meaning.Rule)
                .findFirst();
    }
}
