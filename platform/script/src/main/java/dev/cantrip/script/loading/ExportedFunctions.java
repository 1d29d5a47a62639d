package dev.cantrip.script.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.prompt.ProjectExports;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The functions that one load's modules export, for Java to call. They have a listener's rights and limits. */
final class ExportedFunctions {
    private static final int DEEPEST = 64;

    private final ScriptContext context;
    private final List<Path> starts;
    private final Map<String, ScriptFunction> found = new HashMap<>();
    private int depth;

    /** @param starts the modules that the load began from. Their exports come before those of what they import */
    ExportedFunctions(ScriptContext context, List<Path> starts) {
        this.context = context;
        this.starts = starts;
    }

    boolean has(String name) {
        return inContext(() -> isFunction(name));
    }

    @Nullable
    Object call(String name, Class<?> wanted, List<?> arguments) {
        if (depth == DEEPEST) {
            throw new CantripException("Calls from Java to scripts nest deeper than the limit of " + DEEPEST + ". Does "
                    + Names.quote(name) + " call itself through its host?");
        }
        // The function may ask its host for a reload.
        Runnable giveBack = context.borrow();
        depth++;
        try {
            ScriptFunction function = found.get(name);
            if (function == null) {
                function = inContext(() -> find(name));
                found.put(name, function);
            }
            var values = new PlainValues(context.game().world(), name);
            return function.call(values.arguments(arguments), result -> values.result(result, wanted))
                    .orElse(null);
        } finally {
            depth--;
            giveBack.run();
        }
    }

    private <T> T inContext(Supplier<T> code) {
        return context.run(RunMode.FUNCTION, Budget.UNLIMITED, code);
    }

    private ScriptFunction find(String name) {
        ProjectExports exports = ProjectExports.of(context);
        if (!exports.names().contains(name)) {
            List<String> known =
                    exports.names().stream().filter(this::isFunction).toList();
            throw Names.unknown("No script exports a function", name, known);
        }
        Path file = exporterOf(name);
        ModuleFiles files = context.sandbox().files();
        if (!starts.contains(file)) {
            exports.rivalFor(name).ifPresent(rival -> {
                throw new CantripException("Both " + Names.quote(files.nameOf(file)) + " and "
                        + Names.quote(files.nameOf(rival)) + " export " + Names.quote(name)
                        + ". Export the one that is meant from " + Names.quote(files.nameOf(starts.get(0))) + " too.");
            });
        }
        String subject = "The export " + Names.quote(name) + " of " + Names.quote(files.nameOf(file));
        return context.binding().argument(valueOf(name), subject).function();
    }

    private boolean isFunction(String name) {
        return ProjectExports.of(context).names().contains(name)
                && valueOf(name).canExecute();
    }

    private Value valueOf(String name) {
        return ProjectExports.of(context).exportsOf(exporterOf(name)).getMember(name);
    }

    private Path exporterOf(String name) {
        List<Path> all = ProjectExports.of(context).exporters(name);
        return all.stream().filter(starts::contains).findFirst().orElse(all.get(0));
    }
}
