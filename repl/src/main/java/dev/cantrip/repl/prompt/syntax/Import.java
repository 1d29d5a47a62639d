package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import dev.cantrip.script.prompt.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * An {@code import} statement.
 *
 * @param attributes the object that follows {@code with}, or empty
 * @param names the name of an export, or {@link Session#WHOLE_MODULE}, for each variable
 */
public record Import(String specifier, String attributes, Map<String, String> names) {
    /**
     * Whether the tokens between {@code import} and the specifier are TypeScript's {@code import type}, which loads nothing.
     * A default export may be named {@code type} too.
     */
    static boolean isOfTypes(List<Token> clause) {
        return clause.size() > 2 && clause.get(0).is("type") && !clause.get(1).is(",");
    }

    /** Reads the tokens between {@code import} and the specifier. Empty if they are not what may stand there. */
    static Optional<Map<String, String>> namesIn(List<Token> clause) {
        var names = new LinkedHashMap<String, String>();
        if (clause.isEmpty()) {
            return Optional.of(names);
        }
        var entry = new ArrayList<Token>();
        boolean valid = clause.size() > 1 && clause.get(clause.size() - 1).is("from");
        for (Token token : clause.subList(0, clause.size() - 1)) {
            if (token.is(",") || token.is("{") || token.is("}")) {
                valid &= addEntry(entry, names);
                entry.clear();
            } else {
                entry.add(token);
            }
        }
        return valid && addEntry(entry, names) ? Optional.of(names) : Optional.empty();
    }

    private static boolean addEntry(List<Token> entry, Map<String, String> names) {
        if (entry.isEmpty() || (entry.size() % 2 == 0 && entry.get(0).is("type"))) {
            return true;
        }
        Token first = entry.get(0);
        Token variable = entry.get(entry.size() - 1);
        boolean inBraces = first.depth() > 0;
        if (entry.size() == 1) {
            names.put(variable.text(), inBraces ? first.text() : "default");
            return variable.kind() == Kind.NAME;
        }
        names.put(variable.text(), first.kind() == Kind.STRING ? first.content() : first.text());
        return entry.size() == 3
                && entry.get(1).is("as")
                && variable.kind() == Kind.NAME
                && inBraces != first.is(Session.WHOLE_MODULE);
    }

    /** As JavaScript. A whole module gets a statement of its own. */
    public String statement() {
        String module = Statements.quote(specifier) + (attributes.isEmpty() ? "" : " with " + attributes) + ";";
        var clauses = new ArrayList<String>();
        var listed = new ArrayList<String>();
        names.forEach((variable, name) -> {
            if (name.equals(Session.WHOLE_MODULE)) {
                clauses.add("* as " + variable);
            } else if (name.equals("default")) {
                clauses.add(variable);
            } else {
                listed.add(name.equals(variable) ? name : Statements.key(name) + " as " + variable);
            }
        });
        if (!listed.isEmpty()) {
            clauses.add("{ " + String.join(", ", listed) + " }");
        }
        return clauses.isEmpty()
                ? "import " + module
                : clauses.stream()
                        .map(clause -> "import " + clause + " from " + module)
                        .collect(Collectors.joining("\n"));
    }
}
