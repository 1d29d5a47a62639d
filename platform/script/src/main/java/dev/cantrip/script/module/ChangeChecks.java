package dev.cantrip.script.module;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.LexicalContextNode;
import com.oracle.js.parser.ir.LiteralNode.ArrayLiteralNode;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.OptionalExpression;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.UnaryNode;
import dev.cantrip.script.module.ScriptText.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Adds to the {@link Corrections} the checks of {@code freezing.js}, which pass until a module is frozen. No read is
 * edited.
 *
 * <ul>
 *   <li>An assignment to a top-level variable: {@code n = 1} becomes {@code frozen.m0 && refuseVariable(…) ? 0 : n = 1}.
 *   <li>A write to a member, or its deletion: {@code a[i] = 1} becomes {@code writing(a)[i] = 1}. Freezing does not stop a
 *       write to a typed array or a private field, and GraalJS gives no line for most of those that it stops.
 *   <li>{@code import()}, whose module is frozen along with the one that asks for it.
 * </ul>
 */
final class ChangeChecks extends Corrections {
    /** Gives a stand-in for a frozen object, which refuses the write if it comes to one. */
    private static final String WRITING = "writing";

    /** Refuses a frozen object at once. */
    private static final String CHANGING = "changing";

    private final int module;
    private final Set<String> variables;
    private final boolean isModule;

    /** The members that are about to be written to or deleted, each with the check for its object. */
    private final IdentityHashMap<Node, String> written = new IdentityHashMap<>();

    /** The {@code a = 1} of a pattern such as {@code [a = 1]}, which the parser gives as an assignment. */
    private final Set<Node> defaults = Collections.newSetFromMap(new IdentityHashMap<>());

    private ChangeChecks(String text, int module, Set<String> variables, boolean isModule) {
        super(text);
        this.module = module;
        this.variables = variables;
        this.isModule = isModule;
    }

    /** @param module its number in the {@link ScriptLoader} */
    static List<Edit> ofModule(String text, FunctionNode tree, int module) {
        Set<String> variables = new LinkedHashSet<>();
        for (Symbol symbol : tree.getBody().getScope().getSymbols()) {
            if (!symbol.isConst() && !symbol.isImportBinding()) {
                variables.add(symbol.getName());
            }
        }
        return new ChangeChecks(text, module, variables, true).editsOf(tree);
    }

    /** @param variables those of the module that the call of {@code eval} can see */
    static List<Edit> ofEvaluated(String text, FunctionNode tree, int module, Set<String> variables) {
        return new ChangeChecks(text, module, variables, false).editsOf(tree);
    }

    @Override
    public boolean enterBinaryNode(BinaryNode binary) {
        if (binary.isAssignment() && !defaults.contains(binary)) {
            String variable = variableAmong(binary.getLhs());
            if (variable != null) {
                insert(binary.getLhs().getStart(), assigning(variable, condition(binary, variable)));
            }
            if (isLogicalAssignment(binary)) {
                checkOnlyIfAssigned(binary);
            }
        }
        return super.enterBinaryNode(binary);
    }

    private static boolean isLogicalAssignment(BinaryNode binary) {
        return binary.isTokenType(TokenType.ASSIGN_AND)
                || binary.isTokenType(TokenType.ASSIGN_OR)
                || binary.isTokenType(TokenType.ASSIGN_NULLCOAL);
    }

    /** No proxy can stand in for an object with private fields, so {@code this.#a ??= b} is checked just before b. */
    private void checkOnlyIfAssigned(BinaryNode assignment) {
        if (assignment.getLhs() instanceof AccessNode field
                && field.isPrivate()
                && field.getBase() instanceof IdentNode owner
                && written.remove(field) != null) {
            insert(assignment.getRhs().getStart(), call(CHANGING) + owner.getName() + ")&&0?0:");
        }
    }

    /** A logical assignment may leave its variable alone. */
    private static String condition(BinaryNode assignment, String variable) {
        return switch (assignment.tokenType()) {
            case ASSIGN_AND -> "!!" + variable;
            case ASSIGN_OR -> "!" + variable;
            case ASSIGN_NULLCOAL -> variable + "==null";
            default -> "true";
        };
    }

    @Override
    public boolean enterForNode(ForNode loop) {
        String variable = loop.isForInOrOf() ? variableAmong(loop.getInit()) : null;
        if (variable != null) {
            insert(loop.getModify().getExpression().getStart(), assigning(variable, "true"));
        }
        return super.enterForNode(loop);
    }

    /** {@code n++} may be an operand, so it becomes {@code same(… ? 0 : n++)}. Parentheses alone could call the line before. */
    @Override
    public boolean enterUnaryNode(UnaryNode unary) {
        if (unary.isTokenType(TokenType.DELETE) && unary.getExpression() instanceof BaseNode member && mayRunLater()) {
            note(member, CHANGING);
        }
        String variable = unary.isAssignment() ? variableAmong(unary.getExpression()) : null;
        if (variable != null) {
            insert(unary.getStart(), call("same") + assigning(variable, "true"));
            close(unary);
        }
        return true;
    }

    @Override
    public boolean enterIndexNode(IndexNode member) {
        return check(member);
    }

    @Override
    public boolean enterAccessNode(AccessNode member) {
        return check(member);
    }

    private boolean check(BaseNode member) {
        String helper = written.remove(member);
        if (helper != null) {
            insert(member.getBase().getStart(), call(helper));
            close(member.getBase());
        }
        return true;
    }

    @Override
    public boolean enterCallNode(CallNode call) {
        if (call.isImport()) {
            insert(call.getStart(), call("importing") + module + ",");
            close(call);
        }
        return super.enterCallNode(call);
    }

    @Override
    String evalArguments() {
        return "," + module + ",'" + variables.stream().filter(this::isTopLevel).collect(Collectors.joining(" ")) + "'";
    }

    private String assigning(String variable, String condition) {
        return " " + HELPERS + ".frozen.m" + module + "&&" + condition + "&&" + call("refuseVariable") + "'" + variable
                + "')?0:";
    }

    /** The first top-level variable that a target or pattern assigns. Its members are noted in {@link #written}. */
    private @Nullable String variableAmong(Expression pattern) {
        if (!mayRunLater()) {
            return null;
        }
        List<String> assigned = new ArrayList<>();
        collect(pattern, assigned);
        return assigned.stream().filter(this::isTopLevel).findFirst().orElse(null);
    }

    /** @param target null for a hole */
    private void collect(@Nullable Expression target, List<String> assigned) {
        if (target instanceof IdentNode variable) {
            assigned.add(variable.getName());
        } else if (target instanceof BaseNode member) {
            note(member, member instanceof AccessNode field && field.isPrivate() ? CHANGING : WRITING);
        } else if (target instanceof ArrayLiteralNode array) {
            array.getElementExpressions().forEach(element -> collect(element, assigned));
        } else if (target instanceof ObjectNode object) {
            object.getElements()
                    .forEach(
                            property -> collect(property.isRest() ? property.getKey() : property.getValue(), assigned));
        } else if (target instanceof UnaryNode rest) {
            collect(rest.getExpression(), assigned);
        } else if (target instanceof BinaryNode withDefault && withDefault.isTokenType(TokenType.ASSIGN)) {
            defaults.add(withDefault);
            collect(withDefault.getLhs(), assigned);
        }
    }

    /** A top level has finished by the time that its module is frozen. */
    private boolean mayRunLater() {
        return !isModule || !lc.getCurrentFunction().isModule();
    }

    private void note(BaseNode member, String check) {
        Expression object = member.getBase();
        // A call around the a?.b of a?.b.c would end the chain there.
        boolean isInChain = object instanceof OptionalExpression link && link.isOptionalChain();
        if (!member.isSuper() && !isInChain && !isUnderConstruction(object)) {
            written.put(member, check);
        }
    }

    /** Such an object is not frozen yet, and its writes are the commonest of all. */
    private boolean isUnderConstruction(Expression object) {
        return object instanceof IdentNode name
                && name.isThis()
                && lc.getCurrentFunction().isClassConstructor();
    }

    private boolean isTopLevel(String name) {
        if (!variables.contains(name)) {
            return false;
        }
        for (Iterator<LexicalContextNode> around = lc.getAllNodes(); around.hasNext(); ) {
            LexicalContextNode node = around.next();
            Scope scope = node instanceof Block block
                    ? block.getScope()
                    : node instanceof ClassNode type ? type.getClassHeadScope() : null;
            if (scope != null && scope.hasSymbol(name)) {
                return scope.isModuleScope();
            }
        }
        return true;
    }
}
