package dev.cantrip.repl.prompt.keep;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.live.Imports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Import;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.Update;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.Definition;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds typed rules to a script, and makes the script's the ones in force. A script that would not load is left as it was. */
public final class Keeper {
    private final Workbench bench;
    private final Project project;
    private final ProjectOptions quiet;

    /** The options are those that the project was opened with. */
    public Keeper(Workbench bench, ProjectOptions options) {
        this.bench = bench;
        this.project = bench.project();
        quiet = options.withScripts(ScriptOptions.defaults().withConsole((level, text) -> {}));
    }

    /** The script is given by its real path, and need not exist. */
    public void keep(List<Definition> rules, Path script) {
        var file = new ScriptFile(script);
        KeptCode code;
        try {
            code = write(rules, file);
        } catch (CantripException e) {
            throw new CantripException("Cannot keep " + rules.get(0) + ": " + e.sentence(), e.origin(), e);
        }
        List<Definition> kept = code.rules();
        List<String> variables = code.variables();
        boolean isNew = !project.scripts().contains(script);
        Path folder = Imports.real(project.folder());
        String specifier = Imports.specifier(folder, script);
        String what = Stream.concat(kept.stream().map(Definition::toString), variables.stream())
                .collect(Collectors.joining(", "));
        bench.output().print(Text.of(Style.GOOD, "Kept").and(" " + what + " in " + folder.relativize(script)));
        kept.stream()
                .filter(bench.typedRules()::isPatchedHere)
                .forEach(rule -> bench.output().warn("The patches of " + rule + " that were typed here are not kept."));
        bench.reloads().run((isNew ? "Loaded " : "Reloaded ") + script.getFileName(), () -> {
            Update update = isNew ? project.load(script) : project.reload();
            if (update.ok()) {
                project.game().undefine(kept);
            }
            return Optional.of(update);
        });
        // From now on they follow the file, as the rule does.
        bench.imports()
                .run(List.of(new Import(
                        specifier, "", variables.stream().collect(Collectors.toMap(name -> name, name -> name)))));
        if (isNew) {
            bench.output()
                    .note("The project does not import it yet. To have it next time, add this to "
                            + project.modules().get(0).getFileName() + ": "
                            + new Import(specifier, "", Map.of()).statement());
        }
    }

    /** Importing a rule can close a circle of imports, which naming it by a string cannot. So that is the second try. */
    private KeptCode write(List<Definition> rules, ScriptFile file) {
        var typed = new TypedCode(bench);
        List<CantripException> mistakes = List.of();
        for (boolean importsRules : List.of(true, false)) {
            var code = new KeptCode(bench, typed, file, importsRules);
            rules.forEach(code::add);
            file.add(code.imports(), code.statements());
            boolean loads = false;
            try {
                // A game of its own, in which nothing that was typed can stand in for what the script lacks.
                mistakes = Project.check(file.path(), quiet);
                loads = mistakes.isEmpty();
            } finally {
                if (!loads) {
                    file.restore();
                }
            }
            if (loads) {
                return code;
            }
        }
        throw new CantripException(file.name() + " would not load with it, and is unchanged. "
                + mistakes.get(0).sentence());
    }
}
