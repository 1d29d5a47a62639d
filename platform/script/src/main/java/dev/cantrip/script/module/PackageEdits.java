package dev.cantrip.script.module;

import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import dev.cantrip.script.module.ScriptText.Edit;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Adds to the {@link Corrections} two things that packages count on a bundler for.
 *
 * <ul>
 *   <li>{@code process.env.NODE_ENV} is {@code 'production'}.
 *   <li>A call of {@code BigInt} that is marked {@code __PURE__}, and so may be dropped, fails only if its result is used.
 * </ul>
 *
 * Each edit starts with a name, since a bracket could call the line before.
 */
final class PackageEdits extends Corrections {
    private static final Pattern MARKED_PURE = Pattern.compile("__PURE__\\s*+\\*/\\s*+$");
    private static final int LONGEST_MARK = 20;

    private final String text;

    private PackageEdits(String text) {
        super(text);
        this.text = text;
    }

    static List<Edit> ofModule(String text, FunctionNode tree) {
        return new PackageEdits(text).editsOf(tree);
    }

    @Override
    public boolean enterAccessNode(AccessNode member) {
        if (member.getProperty().equals("NODE_ENV")
                && member.getBase() instanceof AccessNode env
                && env.getProperty().equals("env")
                && env.getBase() instanceof IdentNode process
                && process.getName().equals("process")) {
            replace(process, "Object({env:{NODE_ENV:'production'}})");
        }
        return true;
    }

    @Override
    public boolean enterCallNode(CallNode call) {
        if (call.getFunction() instanceof IdentNode function
                && function.getName().equals("BigInt")
                && MARKED_PURE
                        .matcher(text)
                        .region(Math.max(0, function.getStart() - LONGEST_MARK), function.getStart())
                        .find()) {
            replace(function, "Object(()=>({[Symbol.toPrimitive]:()=>BigInt}))");
        }
        return super.enterCallNode(call);
    }

    private void replace(IdentNode name, String code) {
        replace(name.getStartWithoutParens(), name.getFinishWithoutParens(), code);
    }
}
