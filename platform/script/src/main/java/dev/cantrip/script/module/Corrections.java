package dev.cantrip.script.module;

import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.CatchNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.LiteralNode.ArrayLiteralNode;
import com.oracle.js.parser.ir.LiteralNode.PrimitiveLiteralNode;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import dev.cantrip.script.module.ScriptText.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The edits that keep a script from the two places where GraalJS gives wrong or unrepeatable numbers.
 *
 * <ul>
 *   <li>An array literal that once held a fraction asks each element for a double, and an operator that has seen only
 *       whole numbers then reads its operand as 0: {@code [2 * i, 0.5]}, {@code [x = 2, 0.5]}. A conditional never passes that request
 *       on, so each computed element is put inside one.
 *   <li>{@code **} uses the JVM's own {@code pow}, whose last bit varies. It becomes a call of the one behind {@code
 *       Math.pow}.
 * </ul>
 *
 * A direct {@code eval} is edited too, so that its text is corrected in turn. The edits call {@code corrections.js}, and
 * keep every line break. What opens is added on entering a node and what closes on leaving it, so nested edits nest.
 */
public sealed class Corrections extends NodeVisitor<LexicalContext> permits ChangeChecks, PackageEdits {
    /** The global constant that holds the functions of {@code corrections.js}. */
    public static final String HELPERS = "$cantrip$";

    /** GraalJS would fold away a condition that is a plain constant. */
    static final String CONDITIONAL = " null??0?0:";

    private static final Pattern NOT_A_LINE_BREAK = Pattern.compile("[^\\n\\r\\u2028\\u2029]");
    private static final Pattern BRACKET_AFTER_POSTFIX =
            Pattern.compile("(?:\\+\\+|--)(?:\\s|//.*+|/\\*(?s:.*?)\\*/)++[(\\[`]");

    private final String text;
    private final Set<Node> patterns = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Edit> edits = new ArrayList<>();

    Corrections(String text) {
        super(new LexicalContext());
        this.text = text;
    }

    public static List<Edit> of(String text, FunctionNode tree) {
        return new Corrections(text).editsOf(tree);
    }

    final List<Edit> editsOf(FunctionNode tree) {
        tree.accept(this);
        return edits;
    }

    @Override
    public boolean enterLiteralNode(LiteralNode<?> literal) {
        if (literal instanceof ArrayLiteralNode array && !patterns.contains(array)) {
            for (Expression element : array.getElementExpressions()) {
                if (isComputed(element)) {
                    insert(element.getStart(), CONDITIONAL);
                }
            }
        }
        return true;
    }

    /** @param element null for a hole */
    private static boolean isComputed(@Nullable Expression element) {
        return element instanceof BinaryNode
                || element instanceof TernaryNode
                || (element instanceof UnaryNode unary
                        && !unary.isTokenType(TokenType.SPREAD_ARRAY)
                        && !(unary.getExpression() instanceof PrimitiveLiteralNode));
    }

    /** The parser gives a pattern the same nodes as a literal, and tells them apart only by where they stand. */
    private void markPattern(@Nullable Expression target) {
        if (target instanceof ArrayLiteralNode array) {
            patterns.add(array);
            array.getElementExpressions().forEach(this::markPattern);
        } else if (target instanceof ObjectNode object) {
            object.getElements().forEach(property -> markPattern(property.getValue()));
        } else if (target instanceof UnaryNode rest) {
            markPattern(rest.getExpression());
        }
    }

    @Override
    public boolean enterForNode(ForNode loop) {
        if (loop.isForInOrOf()) {
            markPattern(loop.getInit());
        }
        return true;
    }

    @Override
    public boolean enterCatchNode(CatchNode clause) {
        markPattern(clause.getDestructuringPattern());
        return true;
    }

    @Override
    public boolean enterBinaryNode(BinaryNode binary) {
        if (binary.isAssignment()) {
            markPattern(binary.getLhs());
        }
        int operator = Token.descPosition(binary.getToken());
        if (binary.isTokenType(TokenType.EXP)) {
            insert(binary.getLhs().getStart(), call("pow"));
            replace(operator, operator + "**".length(), ",");
        } else if (isRaising(binary)) {
            int end = operator + "**=".length();
            if (binary.getLhs() instanceof BaseNode member) {
                raise(member, end);
            } else {
                replace(operator, end, "=" + call("pow") + ((IdentNode) binary.getLhs()).getName() + ",");
            }
        }
        return true;
    }

    @Override
    public Node leaveBinaryNode(BinaryNode binary) {
        if (binary.isTokenType(TokenType.EXP) || isRaising(binary)) {
            close(binary.getRhs());
        }
        return binary;
    }

    /** Ends a helper's call after its last argument. */
    final void close(Expression last) {
        int finish = last.getFinish();
        // The parser ends a tagged template before its closing backtick.
        int end = text.startsWith("`", finish) ? finish + 1 : finish;
        insert(end, ")");
        // A line that ends in ++ ends its statement, but one that ends in a bracket would go on into the next.
        Matcher next = BRACKET_AFTER_POSTFIX.matcher(text).region(Math.max(0, end - 2), text.length());
        if (next.lookingAt()) {
            insert(next.end() - 1, ";");
        }
    }

    private static boolean isRaising(BinaryNode binary) {
        return binary.isTokenType(TokenType.ASSIGN_EXP)
                && (binary.getLhs() instanceof BaseNode || binary.getLhs() instanceof IdentNode);
    }

    /** {@code a[b] **= c} becomes {@code raise(read, write, a, (b))(c)}, which evaluates each part once and in order. */
    private void raise(BaseNode member, int operatorEnd) {
        Expression object = member.getBase();
        String place = (member.isSuper() ? "super" : "o")
                + (member instanceof AccessNode named ? "." + named.getProperty() : "[k]");
        String opening = call("raise") + "(o,k)=>" + place + ",(o,k,v)=>" + place + "=v,";
        if (member.isSuper()) {
            replace(member.getStart(), object.getFinish(), opening + "0");
        } else {
            replace(member.getStart(), object.getStart(), opening);
        }
        if (member instanceof IndexNode indexed) {
            replace(object.getFinish(), indexed.getIndex().getStart(), ",(");
            replace(indexed.getIndex().getFinish(), operatorEnd, "))(");
        } else {
            replace(object.getFinish(), operatorEnd, ")(");
        }
    }

    /** {@code eval(a)} becomes {@code lendEval()(eval(...returnEval(eval)(a)))}. */
    @Override
    public boolean enterCallNode(CallNode call) {
        if (isDirectEval(call)) {
            insert(call.getFunction().getStart(), call("lendEval") + ")(");
            insert(call.getArgs().get(0).getStart(), "..." + call("returnEval") + "eval" + evalArguments() + ")(");
        }
        return true;
    }

    @Override
    public Node leaveCallNode(CallNode call) {
        if (isDirectEval(call)) {
            insert(call.getFinishWithoutParens(), "))");
        }
        return call;
    }

    /** What else {@code returnEval} is told about the place of the call. */
    String evalArguments() {
        return "";
    }

    private static boolean isDirectEval(CallNode call) {
        return call.isEval() && !call.getArgs().isEmpty();
    }

    /** The space parts it from a keyword, as in {@code return(a)**b}. */
    static String call(String helper) {
        return " " + HELPERS + "." + helper + "(";
    }

    final void insert(int at, String code) {
        edits.add(new Edit(at, at, code));
    }

    final void replace(int from, int to, String code) {
        edits.add(new Edit(
                from,
                to,
                code + NOT_A_LINE_BREAK.matcher(text.substring(from, to)).replaceAll("")));
    }
}
