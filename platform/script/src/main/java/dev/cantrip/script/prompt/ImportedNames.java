package dev.cantrip.script.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.failure.Failures;
import dev.cantrip.script.prompt.Session.Meaning;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * The variables that {@code import} statements made at a prompt. Each follows its export through reloads, until it is
 * given another value. While its export is gone, it keeps the last.
 */
final class ImportedNames {
    private final ScriptContext context;
    private final PromptScope scope;
    private final LoadedModules modules;
    private final Map<String, Imported> byVariable = new HashMap<>();

    /** @param file null unless it is one of the loaded modules */
    private record Imported(String specifier, @Nullable Path file, String name, Value value) {}

    ImportedNames(ScriptContext context, PromptScope scope, LoadedModules modules) {
        this.context = context;
        this.scope = scope;
        this.modules = modules;
    }

    /** Sets every variable, or throws and sets none. */
    void bind(String specifier, Value exports, Map<String, String> names) {
        for (String name : names.values()) {
            if (pick(exports, name).isEmpty()) {
                throw new CantripException(Failures.noExport(specifier, name, exports.getMemberKeys()));
            }
        }
        Path file = modules.fileOf(exports).orElse(null);
        names.forEach((variable, name) -> set(
                variable,
                new Imported(specifier, file, name, pick(exports, name).orElseThrow())));
    }

    /** Makes a variable that is undefined follow the export of the same name, which it was hiding. */
    void giveWay(String variable, Path file) {
        modules.exportsOf(file)
                .flatMap(exports -> pick(exports, variable))
                .ifPresent(value -> set(variable, new Imported("", file, variable, value)));
    }

    void follow() {
        byVariable.keySet().removeIf(variable -> imported(variable).isEmpty());
        Map.copyOf(byVariable)
                .forEach((variable, was) -> current(was)
                        .ifPresent(now -> set(variable, new Imported(was.specifier, was.file, was.name, now))));
    }

    Optional<Meaning> meaningOf(String variable) {
        return imported(variable)
                .filter(each -> each.file == null || current(each).isPresent())
                .map(each -> new Meaning.Export(each.file == null ? each.specifier : each.file.toString(), each.name));
    }

    private Optional<Imported> imported(String variable) {
        return Optional.ofNullable(byVariable.get(variable))
                .filter(each -> ProjectExports.isSame(each.value, scope.variable(variable)));
    }

    private Optional<Value> current(Imported imported) {
        Optional<Value> ofScript = modules.scriptExportsOf(imported.specifier).flatMap(all -> pick(all, imported.name));
        if (ofScript.isPresent()) {
            // No one object has the exports of both a plugin's Java and its script.
            boolean isMixed = imported.name.equals(Session.WHOLE_MODULE)
                    && context.binding().exports().containsKey(imported.specifier);
            return isMixed ? Optional.empty() : ofScript;
        }
        Optional<Value> exports = imported.file != null
                ? modules.exportsOf(imported.file)
                : Optional.of(imported.specifier)
                        .filter(context.binding().exports()::containsKey)
                        .map(context.binding()::exportsOf);
        return exports.flatMap(all -> pick(all, imported.name));
    }

    private void set(String variable, Imported imported) {
        scope.declare(variable, imported.value);
        byVariable.put(variable, imported);
    }

    private Optional<Value> pick(Value exports, String name) {
        return name.equals(Session.WHOLE_MODULE) ? Optional.of(exports) : scope.memberOf(exports, name);
    }
}
