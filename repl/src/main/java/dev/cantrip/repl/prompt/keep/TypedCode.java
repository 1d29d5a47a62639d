package dev.cantrip.repl.prompt.keep;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Outline;
import dev.cantrip.repl.prompt.syntax.Outline.Span;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.script.prompt.NamesInCode;
import dev.cantrip.world.Definition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The statements of the lines that stand, and which of them made a rule, a variable or a tag. */
final class TypedCode {
    private static final String CHANGE =
            "(?:(?:\\.[\\w$]+|\\[[^\\]]*\\])*+\\s*(?:(?:[-+*/%|&^?]{0,2})=(?![=>])|\\+\\+|--)"
                    + "|(?:\\.[\\w$]+)*\\.(?:push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)\\()";

    private final Workbench bench;
    private final List<Line> lines;
    private final List<Piece> statements = new ArrayList<>();
    private final Map<String, NamesInCode> parsed = new HashMap<>();

    TypedCode(Workbench bench) {
        this.bench = bench;
        lines = bench.transcript().lines();
        for (int input = 0; input < lines.size(); input++) {
            String typed = lines.get(input).typed();
            for (Span span : typed.startsWith(":") ? List.<Span>of() : new Outline(typed).statements()) {
                statements.add(new Piece(input, typed, span));
            }
        }
    }

    /** Nothing, for code that would not parse in a module. The check of the project then says why. */
    NamesInCode namesIn(String code) {
        return parsed.computeIfAbsent(code, text -> NamesInCode.of(text).orElse(new NamesInCode(List.of(), List.of())));
    }

    static Set<String> stringsIn(String code) {
        return Tokenizer.tokens(code).stream()
                .filter(token -> token.kind() == Token.Kind.STRING)
                .map(Token::content)
                .collect(Collectors.toSet());
    }

    /** The call that defined a rule or, if that cannot stand alone, as in a loop, the statement around it. */
    @SuppressWarnings("ReferenceEquality") // A line that was typed twice is two lines.
    Optional<Piece> definitionOf(Definition rule) {
        Optional<Line> line = bench.typedRules().lineOf(rule);
        return IntStream.range(0, lines.size())
                .filter(input -> line.isPresent() && lines.get(input) == line.get())
                .boxed()
                .findFirst()
                .flatMap(input -> definitionIn(input, rule));
    }

    private Optional<Piece> definitionIn(int input, Definition rule) {
        String typed = lines.get(input).typed();
        List<Piece> own =
                statements.stream().filter(each -> each.input() == input).toList();
        var outline = new Outline(typed);
        Optional<Piece> call = outline.lastCall(Pattern.quote(rule.kind().id()), rule.name())
                .or(() -> outline.lastCall("(?!apply$|activate$).*", rule.name()))
                .map(span -> new Piece(input, typed, span));
        if (call.isPresent()) {
            return call.map(found -> standsAlone(found) ? found : statementAround(found));
        }
        return own.stream()
                .filter(each -> stringsIn(each.text()).contains(rule.name()))
                .findFirst()
                .or(() -> own.stream().filter(each -> isAtOrigin(each, rule)).findFirst())
                .or(() -> own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty());
    }

    private static boolean isAtOrigin(Piece statement, Definition rule) {
        long first = statement
                .typed()
                .substring(0, statement.span().start() + 1)
                .lines()
                .count();
        int line = rule.origin().line();
        return Reports.isTyped(rule.origin())
                && statement.text().contains(rule.kind().id())
                && first <= line
                && line < first + statement.text().lines().count();
    }

    /** Whether it uses no parameter or local variable of the code around it. */
    private boolean standsAlone(Piece call) {
        Piece statement = statementAround(call);
        NamesInCode around = namesIn(statement.text());
        int shift = call.span().start() - statement.span().start();
        return namesIn(call.text()).free().stream()
                .allMatch(use -> around.declared().contains(use.name())
                        || around.free().stream().anyMatch(outer -> outer.start() == use.start() + shift));
    }

    Piece statementAround(Piece part) {
        return statements.stream()
                .filter(statement -> statement.contains(part))
                .findFirst()
                .orElse(part);
    }

    /**
     * The statement that gave a variable the value which some code sees: the last before that code or, for a use inside a
     * function, the last of all.
     */
    Piece declarationOf(NamesInCode.Use use, Piece user) {
        String name = use.name();
        Pattern change = Pattern.compile("(?<![\\w$.])" + Pattern.quote(name) + CHANGE);
        for (int i = statements.size() - 1; i >= 0; i--) {
            Piece statement = statements.get(i);
            if (!statement.text().contains(name) || !(use.inFunction() || statement.isBefore(user))) {
                continue;
            }
            if (declares(statement, name)) {
                return statement;
            }
            if (changes(statement, name, change)) {
                throw new CantripException("it uses " + Names.quote(name) + ", which was changed by "
                        + Names.quote(statement.text()) + ". Declare it again with the value that it should keep.");
            }
        }
        throw new CantripException("it uses " + Names.quote(name)
                + ", whose declaration failed or was undone. Declare it again, and then the rule.");
    }

    /** Whether no later statement gives the variable another value. */
    boolean isLastToDeclare(Piece statement, String name) {
        return statements.stream()
                .noneMatch(later -> statement.isBefore(later) && later.text().contains(name) && declares(later, name));
    }

    private boolean declares(Piece statement, String name) {
        return namesIn(asDeclaration(statement)).declared().contains(name);
    }

    private boolean changes(Piece statement, String name, Pattern change) {
        String text = statement.text();
        return namesIn(text).free().stream()
                .anyMatch(use -> use.name().equals(name)
                        && (change.matcher(text)
                                        .region(use.start(), text.length())
                                        .lookingAt()
                                || text.substring(0, use.start())
                                        .matches("(?s).*(\\+\\+|--|delete |Object.assign\\()")));
    }

    /** At the prompt, {@code rate = 3} is as good as a declaration, unless it reads the old value. */
    String asDeclaration(Piece statement) {
        String text = statement.text().replaceFirst("^export\\s+", "");
        List<Token> tokens = Tokenizer.tokens(text);
        boolean assigns = tokens.size() > 2
                && tokens.get(0).kind() == Token.Kind.NAME
                && tokens.get(1).is("=")
                && namesIn(text).free().stream()
                        .noneMatch(use -> use.start() > 0
                                && !use.inFunction()
                                && tokens.get(0).is(use.name()));
        return assigns ? "const " + text : text;
    }

    /** The calls of {@code tags} that declare one of those strings, or a tag below it. */
    List<Piece> tagDeclarationsOf(Set<String> strings) {
        return statements.stream()
                .filter(statement -> statement.text().matches("(?s)tags\\s*\\(.*"))
                .filter(statement -> stringsIn(statement.text()).stream()
                        .anyMatch(tag -> strings.stream().anyMatch(used -> (tag + ".").startsWith(used + "."))))
                .toList();
    }
}
