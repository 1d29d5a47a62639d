package dev.cantrip.script.prompt;

import dev.cantrip.script.context.PluginModules;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.module.ScriptLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;

/**
 * Lets a prompt import the modules that its game has loaded without running them again. A prompt has a context of its
 * own, so it is given a module with the same exports, which reach the real ones through a {@link Crossing}.
 */
final class LoadedModules implements AutoCloseable {
    private static final String LINK = "Symbol.for('cantrip.link')";
    private static final String PUBLISH = "(value) => Object.defineProperty(globalThis, " + LINK + ", { value })";

    private final ScriptContext prompt;
    private final RunMode mode;
    private final Supplier<List<ScriptContext>> loaded;
    private final Map<ScriptContext, Crossing> crossings = new LinkedHashMap<>();
    private final Map<Module, Path> standIns = new HashMap<>();
    private final List<Module> modules = new ArrayList<>();
    private final List<Value> refreshers = new ArrayList<>();

    private record Module(ScriptContext context, Path file) {
        Value exports() {
            return ProjectExports.of(context).exportsOf(file);
        }
    }

    /** @param mode what a module's function may do when the prompt calls it */
    LoadedModules(ScriptContext prompt, RunMode mode, Supplier<List<ScriptContext>> loaded) {
        this.prompt = prompt;
        this.mode = mode;
        this.loaded = loaded;
        prompt.sandbox().files().substituteWith(this::substitute);
        PluginModules.of(prompt)
                .findWith(id ->
                        mainOf(id).map(main -> new PluginModules.Main(substitute(main.file()), main.exports())));
    }

    private Optional<PluginModules.Main> mainOf(String plugin) {
        return inForce().flatMap(scripts -> PluginModules.of(scripts).main(plugin));
    }

    /** Those of a plugin's main script, if the specifier names a plugin that has one. */
    Optional<Value> scriptExportsOf(String specifier) {
        return PluginModules.idIn(specifier).flatMap(this::mainOf).flatMap(main -> exportsOf(main.file()));
    }

    /** The project's scripts that are in force. Earlier loads stay open for undo, and a later one closes when it is undone. */
    Optional<ScriptContext> inForce() {
        return loaded.get().stream()
                .filter(context -> rootOf(context).equals(rootOf(prompt)))
                .reduce((earlier, later) -> later);
    }

    private static Path rootOf(ScriptContext context) {
        return context.sandbox().files().identify(Path.of(""));
    }

    private Optional<Module> moduleAt(Path file) {
        return inForce()
                .filter(context -> context.sandbox().files().wasRead(file) && !ScriptLoader.isJson(file))
                .map(context -> new Module(context, file));
    }

    /** As the prompt sees them. Empty unless the module is among those in force. */
    Optional<Value> exportsOf(Path file) {
        return moduleAt(file).map(this::carried);
    }

    /** The module whose exports an {@code import()} gave, if it is a loaded one. */
    Optional<Path> fileOf(Value exports) {
        return modules.stream()
                .filter(module -> carried(module).equals(exports))
                .map(Module::file)
                .findFirst();
    }

    /** The object of the scripts in force that a value of the prompt stands for. */
    Optional<Value> originalOf(Value standIn) {
        return inForce().map(crossings::get).flatMap(crossing -> crossing.originalOf(standIn));
    }

    private Value carried(Module module) {
        Crossing crossing = crossings.computeIfAbsent(module.context, context -> new Crossing(context, prompt, mode));
        return prompt.sandbox().context().asValue(Objects.requireNonNull(crossing.toPrompt(module.exports())));
    }

    private Path substitute(Path file) {
        return moduleAt(file)
                .map(module -> standIns.computeIfAbsent(module, this::standIn))
                .orElse(file);
    }

    /**
     * Its variables serve a static import, and are {@link #refresh refreshed}. Exporting {@code then} makes {@code
     * import()} give the real module's exports instead, which need no refreshing.
     */
    private Path standIn(Module module) {
        if (modules.isEmpty()) {
            ProxyExecutable link = arguments -> link(modules.get(arguments[0].asInt()), arguments[1]);
            prompt.sandbox().context().eval("js", PUBLISH).executeVoid(link);
        }
        var variables = new StringBuilder();
        var reads = new StringBuilder();
        int count = 0;
        for (String name : module.exports().getMemberKeys()) {
            if (!name.equals("then")) {
                String variable = "export" + count++;
                variables.append("let %s; export { %1$s as %s };".formatted(variable, Sandbox.literal(name)));
                reads.append("%s = real[%s];".formatted(variable, Sandbox.literal(name)));
            }
        }
        modules.add(module);
        return prompt.sandbox().files().generate("""
                %s
                const refresh = () => { %s };
                const real = globalThis[%s](%d, refresh);
                refresh();
                export const then = (resolve) => resolve(real);
                """.formatted(variables, reads, LINK, modules.size() - 1));
    }

    private Value link(Module module, Value refresh) {
        refreshers.add(refresh);
        return carried(module);
    }

    /** Reads again the variables that the modules export. */
    void refresh() {
        PluginModules.of(prompt).forgetImports();
        List.copyOf(refreshers).forEach(Value::executeVoid);
    }

    @Override
    public void close() {
        crossings.values().forEach(Crossing::close);
        crossings.clear();
    }
}
