package dev.cantrip.script.prompt;

import com.oracle.js.parser.Token;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.VarNode;
import dev.cantrip.script.module.Corrections;
import dev.cantrip.script.module.ScriptText.Edit;
import dev.cantrip.script.module.SyntaxTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Turns a line that awaits into a script that gives an async function, since only a module may await at its top level.
 * The line's variables stay global: they are declared outside the function, and inside {@code with} a {@code var}
 * assigns to the object that has its name.
 */
public final class TopLevelAwait {
    private static final Pattern AWAIT = Pattern.compile("\\bawait\\b");

    private TopLevelAwait() {}

    public static boolean isIn(String code) {
        return treeOf(code).isPresent();
    }

    private static Optional<FunctionNode> treeOf(String code) {
        return AWAIT.matcher(code).find() ? SyntaxTrees.ofModule(code).filter(FunctionNode::isAsync) : Optional.empty();
    }

    /** Empty if the line does not await at its top level. */
    static Optional<List<Edit>> editsOf(String code) {
        return treeOf(code).map(tree -> {
            var variables = new StringBuilder();
            var functions = new StringBuilder();
            for (Symbol symbol : tree.getBody().getSymbols()) {
                if (symbol.isVar() && !symbol.isInternal()) {
                    variables.append("var ").append(symbol.getName()).append(';');
                }
            }
            for (Statement statement : tree.getBody().getStatements()) {
                if (statement instanceof VarNode declaration && declaration.isFunctionDeclaration()) {
                    variables
                            .append("var ")
                            .append(declaration.getName().getName())
                            .append(';');
                    functions.append(
                            "this.%1$s = %1$s;".formatted(declaration.getName().getName()));
                }
            }
            var edits =
                    new ArrayList<>(List.of(new Edit(0, 0, variables + "(async () => { with (this) {" + functions)));
            resultOf(tree).ifPresent(start -> edits.add(new Edit(start, start, "return ")));
            edits.addAll(Corrections.of(code, tree));
            edits.add(new Edit(code.length(), code.length(), "\n}})"));
            return edits;
        });
    }

    /** Where the last statement starts, if it is an expression. The parser also makes one of a pattern's declaration. */
    private static Optional<Integer> resultOf(FunctionNode tree) {
        List<Statement> statements = tree.getBody().getStatements();
        Statement last = statements.get(statements.size() - 1);
        int start = Token.descPosition(Token.withDelimiter(last.getToken()));
        boolean declares = statements.stream().anyMatch(each -> each instanceof VarNode && each.getFinish() > start);
        return last instanceof ExpressionStatement && !declares ? Optional.of(start) : Optional.empty();
    }
}
