package dev.cantrip.script.module;

import com.oracle.js.parser.ir.FunctionNode;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.script.resolving.Endings;
import dev.cantrip.script.typescript.Compiled;
import dev.cantrip.script.typescript.TypeScript;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one step between a user's text and GraalJS. Every module, prompt line and string given to {@code eval} or {@code
 * Function} is parsed and edited here, and remembered so that its code can be traced back to what was written.
 */
public final class ScriptLoader {
    /** A script can evaluate any number of strings, so only the latest are remembered. */
    private static final int MOST_EVALUATED = 64;

    /** The modules and lines that were edited, by their code. */
    private final Map<String, ScriptText> edited = new HashMap<>();

    /** Oldest first. */
    private final Map<Evaluation, ScriptText> evaluated = new LinkedHashMap<>();

    /** Edited code names its module by its place here. */
    private final List<Path> modules = new ArrayList<>();

    private record Evaluation(String text, int module, String variables) {}

    private static Compiled compile(String typeScript, String name) {
        try {
            return TypeScript.compile(typeScript, name);
        } catch (NoClassDefFoundError excluded) {
            throw new CantripException(
                    "TypeScript needs its compiler: put com.caoccao.javet:swc4j on the class path, or write JavaScript.",
                    Origin.of(name, 0),
                    excluded);
        }
    }

    /** @param name as {@link ModuleFiles#nameOf} gives it */
    ScriptText module(Path file, String name, String written) {
        Compiled compiled = Endings.isTypeScript(file) ? compile(written, name) : null;
        String text = compiled == null ? written : compiled.code();
        int number = modules.size();
        modules.add(file);
        Optional<FunctionNode> tree = isJson(file) ? Optional.empty() : SyntaxTrees.ofModule(text);
        List<ScriptText.Edit> edits = tree.map(parsed -> ModuleKind.of(name) == ModuleKind.PACKAGE
                        ? PackageEdits.ofModule(text, parsed)
                        : ChangeChecks.ofModule(text, parsed, number))
                .orElse(List.of());
        ScriptText javaScript = remember(new ScriptText(text, edits));
        return compiled == null ? javaScript : new ScriptText(written, compiled, edits);
    }

    /** Many packages do not say which they are, so this goes by the text: it has CommonJS's words, and no import or export. */
    static boolean isCommonJs(Path file, String text) {
        return !isJson(file)
                && !Endings.isTypeScript(file)
                && Pattern.compile("\\bexports\\b|\\brequire\\(").matcher(text).find()
                && SyntaxTrees.ofModule(text)
                        .map(FunctionNode::getModule)
                        .map(module -> module.getImports().isEmpty()
                                && module.getExports().isEmpty())
                        .orElseGet(() -> !Pattern.compile("(?m)^(?:import|export)\\b")
                                .matcher(text)
                                .find());
    }

    public int numberOf(Path module) {
        return modules.lastIndexOf(module);
    }

    public Path fileNumbered(int number) {
        return modules.get(number);
    }

    public static boolean isJson(Path file) {
        return file.toString().endsWith(".json");
    }

    public ScriptText line(String text) {
        return remember(edit(text, SyntaxTrees.ofScript(text).map(tree -> Corrections.of(text, tree))));
    }

    /** A line with edits of the caller's own, which include its {@link Corrections}. */
    public ScriptText line(String text, List<ScriptText.Edit> edits) {
        return remember(edit(text, Optional.of(edits)));
    }

    /**
     * Edits a string that a script runs.
     *
     * @param module the number of the one that calls {@code eval} directly, or -1
     * @param variables those of its top-level variables that the text could assign, with spaces between
     */
    public ScriptText evaluated(String text, int module, String variables) {
        ScriptText script = evaluated.computeIfAbsent(
                new Evaluation(text, module, variables),
                unseen -> edit(
                        text,
                        SyntaxTrees.ofScript(text)
                                .map(tree -> module < 0
                                        ? Corrections.of(text, tree)
                                        : ChangeChecks.ofEvaluated(text, tree, module, Set.of(variables.split(" "))))));
        if (evaluated.size() > MOST_EVALUATED) {
            evaluated.remove(evaluated.keySet().iterator().next());
        }
        return script;
    }

    private static ScriptText edit(String text, Optional<List<ScriptText.Edit>> edits) {
        return new ScriptText(text, edits.orElse(List.of()));
    }

    private ScriptText remember(ScriptText script) {
        if (script.isEdited()) {
            edited.put(script.code(), script);
        }
        return script;
    }

    public ScriptText lineWithCode(String code) {
        ScriptText known = edited.get(code);
        return known != null ? known : new ScriptText(code, List.of());
    }

    /** The JavaScript that was written, or compiled, for a piece of code, such as a function's. */
    public String written(String code) {
        if (!code.contains(Corrections.HELPERS) && !code.contains(Corrections.CONDITIONAL)) {
            return code;
        }
        return Stream.concat(edited.values().stream(), evaluated.values().stream())
                .filter(script -> script.code().contains(code))
                .findFirst()
                .map(script -> {
                    int start = script.code().indexOf(code);
                    return script.written(start, start + code.length());
                })
                .orElse(code);
    }
}
