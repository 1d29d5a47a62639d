package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a module's text into a script's. A top-level {@code const}, {@code let} or {@code class} becomes {@code var},
 * because a global lexical name can never be declared again, even when its first declaration failed. Text that is
 * dropped leaves spaces behind, so that columns hold.
 */
final class Rewriter {
    private static final String SCENE = "scene";

    private final String typed;
    private final List<Token> tokens;
    private final Token end;
    private final StringBuilder code = new StringBuilder();
    private final Set<String> declared = new LinkedHashSet<>();
    private final Set<String> assigned = new LinkedHashSet<>();
    private final List<Import> imports = new ArrayList<>();
    private final Set<Integer> emptied = new HashSet<>();
    private @Nullable String scene;
    private boolean unfinished;
    private int copied;

    Rewriter(String typed) {
        this.typed = typed;
        this.tokens = Tokenizer.withoutComments(typed);
        this.end = new Token(Kind.PUNCTUATION, "", typed.length(), 0, false);
    }

    Snippet rewrite() {
        var used = new LinkedHashSet<String>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = token(i);
            if (token.start() < copied && token.depth() == 0) {
                continue;
            }
            if (token.kind() == Kind.NAME
                    && !token(i - 1).is(".")
                    && !token(i - 1).is("?.")) {
                used.add(token.text());
                if (emptied.contains(i)) {
                    replace(i, i, token.text() + " = undefined");
                }
                if (token(i + 1).is("=") && (token.depth() == 0 || token(i - 2).is("for"))) {
                    assigned.add(token.text());
                }
            } else if (token.kind() == Kind.KEYWORD && token.depth() == 0) {
                statement(i);
            }
        }
        if (isObjectLiteral()) {
            replace(0, 0, "({");
            replace(tokens.size() - 1, tokens.size() - 1, "})");
        }
        code.append(typed, copied, typed.length());
        return new Snippet(code.toString(), declared, assigned, used, Optional.ofNullable(scene), unfinished, imports);
    }

    private void statement(int i) {
        Token next = token(i + 1);
        switch (token(i).text()) {
            case "const", "let", "var" -> variable(i);
            case "function" -> {
                if (startsStatement(token(i - 1).is("async") ? i - 1 : i)) {
                    declare(next.is("*") ? token(i + 2) : next);
                }
            }
            case "class" -> {
                if (startsStatement(i) && next.kind() == Kind.NAME) {
                    declare(next);
                    replace(i, i, "var " + next.text() + " = class");
                    endAfterBody(i);
                }
            }
            case "import" -> {
                if (!next.is("(") && !next.is(".")) {
                    importing(i);
                }
            }
            case "export" -> exporting(i);
            default -> {}
        }
    }

    private void variable(int i) {
        replace(i, i, "var");
        for (int at = i + 1; at > 0; at = nextDeclared(at)) {
            Token name = token(at);
            declare(name);
            // A bare 'var x' would keep the value that x had before.
            if (token(i).is("let") && name.kind() == Kind.NAME && (token(at + 1).is(",") || endsStatement(at))) {
                emptied.add(at);
            }
        }
    }

    /** The token after the next comma of this declaration, or -1. */
    private int nextDeclared(int from) {
        for (int i = from; i < tokens.size() && !endsStatement(i); i++) {
            if (token(i + 1).is(",") && token(i + 1).depth() == 0) {
                return i + 2;
            }
        }
        return -1;
    }

    /** Whether a semicolon follows this token, be it typed or implied by a word on a new line. */
    private boolean endsStatement(int i) {
        Token next = token(i + 1);
        boolean word = next.kind() == Kind.NAME
                || (next.kind() == Kind.KEYWORD && !next.text().matches("in|instanceof"));
        return next.depth() == 0 && (next.is(";") || next.is("") || (word && startsStatement(i + 1)));
    }

    /** An import that is not well formed stays in the code, for the parser to refuse. */
    private void importing(int i) {
        int module = i + 1;
        while (module < tokens.size()
                && (token(module).kind() != Kind.STRING || token(module).depth() > 0)) {
            module++;
        }
        boolean hasAttributes =
                token(module + 1).is("with") && token(module + 2).is("{");
        int last = hasAttributes ? find(module, "}") : module;
        if (last >= tokens.size()) {
            unfinished = find(i, "{") < tokens.size() && find(hasAttributes ? module : i, "}") >= tokens.size() - 1;
            return;
        }
        int statementEnd = token(last + 1).is(";") ? last + 1 : last;
        if (Import.isOfTypes(tokens.subList(i + 1, module))) {
            replace(i, statementEnd, "");
            return;
        }
        Optional<Map<String, String>> names = Import.namesIn(tokens.subList(i + 1, module));
        if (names.isEmpty() || token(module).unfinished()) {
            return;
        }
        String attributes = hasAttributes
                ? typed.substring(token(module + 2).start(), token(last).end())
                : "";
        imports.add(new Import(token(module).content(), attributes, names.get()));
        declared.addAll(names.get().keySet());
        replace(i, statementEnd, "");
    }

    private void exporting(int i) {
        Token next = token(i + 1);
        if (next.is("default")) {
            defaultExport(i);
        } else if (next.is("{") || next.is("*")) {
            int last = next.is("{") ? find(i, "}") : find(i, "from") - 1;
            if (token(last + 1).is("from") && token(last + 2).kind() == Kind.STRING) {
                last += 2;
                imports.add(new Import(token(last).content(), "", Map.of()));
            }
            unfinished = last >= tokens.size();
            if (!unfinished) {
                replace(i, last, "");
            }
        } else if (!next.is("")) {
            replace(i, i, "");
        }
    }

    private void defaultExport(int i) {
        if (token(i + 2).is("class") && token(i + 3).kind() == Kind.NAME) {
            replace(i, i + 1, "");
            return;
        }
        boolean function = token(i + 2).is("function");
        if (function && token(i + 3).kind() == Kind.NAME) {
            scene = token(i + 3).text();
            replace(i, i + 1, "");
            return;
        }
        scene = SCENE;
        declared.add(SCENE);
        replace(i, i + 1, "var " + SCENE + " =");
        if (function) {
            endAfterBody(i);
        }
    }

    /** A declaration that became an expression needs a semicolon, or the next line could continue it. */
    private void endAfterBody(int i) {
        int close = find(i, "}");
        if (close < tokens.size()) {
            replace(close, close, "};");
        }
    }

    private boolean startsStatement(int i) {
        Token before = token(i - 1);
        if (i == 0 || before.is(";") || before.is("}") || before.is("export") || before.is("default")) {
            return true;
        }
        boolean endsValue = before.kind() != Kind.PUNCTUATION || before.is(")") || before.is("]");
        return endsValue && typed.substring(before.end(), token(i).start()).contains("\n");
    }

    /** Someone who types <code>{ a: 1 }</code> means an object, not a block with a label. */
    private boolean isObjectLiteral() {
        return token(0).is("{") && find(0, "}") == tokens.size() - 1 && (token(2).is(":") || token(1).is("..."));
    }

    private int find(int from, String topLevelText) {
        int i = from;
        while (i < tokens.size() && !(token(i).depth() == 0 && token(i).is(topLevelText))) {
            i++;
        }
        return i;
    }

    private void declare(Token name) {
        if (name.kind() == Kind.NAME) {
            declared.add(name.text());
        }
    }

    private void replace(int first, int last, String replacement) {
        int start = token(first).start();
        String blank = typed.substring(start, token(last).end()).replaceAll("[^\n]", " ");
        int firstLine = blank.contains("\n") ? blank.indexOf('\n') : blank.length();
        code.append(typed, copied, start).append(replacement);
        code.append(blank, Math.min(replacement.length(), firstLine), blank.length());
        copied = token(last).end();
    }

    private Token token(int i) {
        return i >= 0 && i < tokens.size() ? tokens.get(i) : end;
    }
}
