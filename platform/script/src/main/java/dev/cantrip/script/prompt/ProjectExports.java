package dev.cantrip.script.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.script.context.PluginModules;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ModuleKind;
import dev.cantrip.script.module.ScriptLoader;
import dev.cantrip.world.Definition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.graalvm.polyglot.Value;

/** What the project's modules and its plugins' main scripts export in one load, by name. Tests, packages and default exports are left out. */
public final class ProjectExports {
    private final ScriptContext context;
    private final Map<Path, Value> modules = new HashMap<>();
    private final Map<String, List<Path>> exporters = new TreeMap<>();

    public static ProjectExports of(ScriptContext scripts) {
        return scripts.part(ProjectExports.class, ProjectExports::new);
    }

    private ProjectExports(ScriptContext context) {
        this.context = context;
        ModuleFiles files = context.sandbox().files();
        files.wanted().stream()
                .filter(file -> files.wasRead(file) && !ScriptLoader.isJson(file))
                .filter(file -> files.kindOf(file) == ModuleKind.PROJECT)
                .map(files::identify)
                .sorted()
                .forEach(file -> add(file, Set.of()));
        Set<String> own = Set.copyOf(exporters.keySet());
        PluginModules.of(context).mains().values().forEach(main -> add(main.file(), own));
    }

    /** What to import it by: {@code plugin:ID} for a plugin's main script, and else its path. */
    String specifierOf(Path file) {
        return PluginModules.of(context).specifierOf(file).orElseGet(file::toString);
    }

    /** @param taken the project's own names, which come before a plugin's */
    private void add(Path file, Set<String> taken) {
        Value exports;
        try {
            exports = exportsOf(file);
        } catch (CantripException failedToLoad) {
            // A script asked for it with import(), and has been told.
            return;
        }
        for (String name : exports.getMemberKeys()) {
            if (!name.equals("default") && !taken.contains(name)) {
                exporters.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
            }
        }
    }

    /** Of any module that this load has run. */
    public Value exportsOf(Path file) {
        return modules.computeIfAbsent(
                file,
                key -> context.run(
                        RunMode.FUNCTION,
                        Budget.UNLIMITED,
                        () -> context.sandbox().importModule(file)));
    }

    public Set<String> names() {
        return exporters.keySet();
    }

    /** The modules that export the name. */
    public List<Path> exporters(String name) {
        return exporters.getOrDefault(name, List.of());
    }

    Optional<Path> exporterOf(Definition rule, String name) {
        return exporters(name).stream()
                .filter(file -> context.binding()
                                        .unwrap(exportsOf(file).getMember(name))
                                        .orElse(null)
                                instanceof RuleReference exported
                        && exported.kind().equals(rule.kind())
                        && exported.name().equals(rule.name()))
                .findFirst();
    }

    /** A module that means something else by the name than the first does. One that passes on its export does not. */
    public Optional<Path> rivalFor(String name) {
        List<Path> all = exporters(name);
        return all.stream()
                .filter(other -> !isSame(
                        exportsOf(all.get(0)).getMember(name), exportsOf(other).getMember(name)))
                .findFirst();
    }

    /** Throws if two modules mean different things by the name. */
    Value valueOf(String name) {
        Path file = exporters(name).get(0);
        ModuleFiles files = context.sandbox().files();
        rivalFor(name).ifPresent(rival -> {
            String first = files.nameOf(file);
            throw new CantripException("Both " + Names.quote(first) + " and " + Names.quote(files.nameOf(rival))
                    + " export " + Names.quote(name) + ". Choose one: import { " + name + " } from "
                    + Names.quote(PluginModules.of(context).specifierOf(file).orElse("./" + first)));
        });
        return exportsOf(file).getMember(name);
    }

    /** A number or a string has several forms in Java. */
    static boolean isSame(Value one, Value other) {
        if (one.isNumber() && other.isNumber()) {
            return Double.compare(one.asDouble(), other.asDouble()) == 0;
        }
        return (one.isString() && other.isString()) ? one.asString().equals(other.asString()) : one.equals(other);
    }
}
