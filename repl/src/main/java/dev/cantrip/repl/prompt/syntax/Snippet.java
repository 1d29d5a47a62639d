package dev.cantrip.repl.prompt.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What was typed or pasted, made fit to run again and again in one global scope. Every line keeps its number, so an
 * error can point into the original text.
 *
 * @param code the JavaScript to run
 * @param declared the names that it declares at its top level, leaving out those in a pattern
 * @param assigned the names that it gives a value, at its top level or in the head of a loop
 * @param used every name that it mentions, other than as a member
 * @param scene the variable that holds its default export
 * @param unfinished whether it ends inside an import or an export list, which a script's parser would call a mistake
 * @param imports its import statements, which are not in the code
 */
public record Snippet(
        String code,
        Set<String> declared,
        Set<String> assigned,
        Set<String> used,
        Optional<String> scene,
        boolean unfinished,
        List<Import> imports) {
    public static Snippet of(String typed) {
        return new Rewriter(typed).rewrite();
    }

    /** The code with its imports, which come last so that every line keeps its number. */
    public String script() {
        return imports.stream().map(each -> "\n" + each.statement()).collect(Collectors.joining("", code, ""));
    }
}
