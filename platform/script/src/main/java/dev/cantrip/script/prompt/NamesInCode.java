package dev.cantrip.script.prompt;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import dev.cantrip.script.module.SyntaxTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What some code declares at its top level, and what it takes from outside.
 *
 * @param free each use of a name that the code does not declare
 */
public record NamesInCode(List<String> declared, List<Use> free) {
    /** One use of a name. In a function, it is read when that is called, and not when the code itself runs. */
    public record Use(String name, int start, boolean inFunction) {}

    /** Empty if the code would not parse as a module. */
    public static Optional<NamesInCode> of(String code) {
        return SyntaxTrees.ofModule(code).map(tree -> {
            var declared = new ArrayList<String>();
            for (Symbol symbol : tree.getBody().getSymbols()) {
                if (!symbol.isInternal()) {
                    declared.add(symbol.getName());
                }
            }
            var finder = new Finder(code);
            tree.accept(finder);
            return new NamesInCode(declared, finder.free.stream().distinct().toList());
        });
    }

    private static final class Finder extends NodeVisitor<LexicalContext> {
        final List<Use> free = new ArrayList<>();
        private final String code;

        Finder(String code) {
            super(new LexicalContext());
            this.code = code;
        }

        @Override
        public boolean enterIdentNode(IdentNode ident) {
            FunctionNode function = lc.getCurrentFunction();
            String name = ident.getName();
            boolean isVariable = !ident.isPropertyName()
                    && !ident.isThis()
                    && !ident.isSuper()
                    && !ident.isArguments()
                    && !ident.isPrivate()
                    && !ident.isMetaProperty()
                    && !ident.equals(function.getIdent())
                    && code.startsWith(name, ident.getStart());
            if (isVariable && !isDeclared(name)) {
                free.add(new Use(name, ident.getStart(), !function.isModule()));
            }
            return true;
        }

        private boolean isDeclared(String name) {
            for (Scope scope = lc.getCurrentScope(); scope != null; scope = scope.getParent()) {
                if (scope.hasSymbol(name)) {
                    return true;
                }
            }
            return false;
        }
    }
}
