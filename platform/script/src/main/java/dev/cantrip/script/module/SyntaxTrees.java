package dev.cantrip.script.module;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ParserStrings;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Scope;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * GraalJS's own parser, set to accept at least all that a context does. Text that does not parse has no tree, and
 * GraalJS reports its mistake when it is asked to run it.
 */
public final class SyntaxTrees {
    private static final Pattern PRIVATE_NAME = Pattern.compile("#\\p{javaJavaIdentifierPart}++");
    private static final ScriptEnvironment LANGUAGE = ScriptEnvironment.builder()
            .ecmaScriptVersion(ScriptEnvironment.ES_STAGING)
            .syntaxExtensions(false)
            .shebang(true)
            .importAttributes(true)
            .privateFieldsIn(true)
            .topLevelAwait(true)
            .functionStatementBehavior(ScriptEnvironment.FunctionStatementBehavior.ACCEPT)
            .build();

    private SyntaxTrees() {}

    public static Optional<FunctionNode> ofModule(String text) {
        try {
            return Optional.of(parser(text).parseModule("module"));
        } catch (ParserException mistake) {
            return Optional.empty();
        }
    }

    /** It is read as if in a subclass's constructor, since {@code eval} may use its caller's super and private names. */
    static Optional<FunctionNode> ofScript(String text) {
        Scope classBody = Scope.createClassBody(Scope.createGlobal());
        PRIVATE_NAME
                .matcher(text)
                .results()
                .forEach(name -> classBody.addPrivateName(ParserStrings.fromJavaString(name.group()), 0));
        Scope constructor =
                Scope.createFunctionBody(classBody, FunctionNode.IS_METHOD | FunctionNode.IS_DERIVED_CONSTRUCTOR, true);
        try {
            return Optional.of(parser(text).parseEval(true, constructor));
        } catch (ParserException mistake) {
            return Optional.empty();
        }
    }

    private static Parser parser(String text) {
        return new Parser(LANGUAGE, Source.sourceFor("script", text), new ErrorManager.ThrowErrorManager());
    }
}
