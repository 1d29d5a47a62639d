package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.FileNames;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.keep.Keeper;
import dev.cantrip.repl.prompt.live.Imports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.RuleWords;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Definition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code :keep}: moves a rule from the prompt into a script. */
public final class KeepCommand {
    private final Workbench bench;
    private final Project project;
    private final ProjectOptions options;

    public KeepCommand(Workbench bench, ProjectOptions options) {
        this.bench = bench;
        this.project = bench.project();
        this.options = options;
    }

    public Command command() {
        return Command.named("keep", "RULE FILE", "Append a rule that was typed here to a script.", this::keep)
                .explained(
                        "Its imports go with it, and the typed rules, variables and tags that it uses. From then on the"
                                + " script defines it. A script that would not load with it is left as it was.",
                        ":keep Smash spells.js")
                .completing(this::complete);
    }

    private Completions complete(Arguments typed) {
        return typed.finished().isEmpty()
                ? typed.offerWords(bench.typedRules().all().stream()
                        .map(rule -> new Suggestion(rule.name(), rule.kind().label())))
                : FileNames.endingIn(bench, FileNames.SCRIPTS, typed.rest());
    }

    private void keep(Arguments typed) {
        String name = typed.words(2, Integer.MAX_VALUE).get(0);
        var file = new Arguments(typed.text().strip().replaceFirst("^('[^']*'|\"[^\"]*\"|\\S+)", ""), typed.usage());
        List<Definition> rules = typedRules(name);
        Path script = scriptAt(file);
        if (!project.mistakes().isEmpty()) {
            throw new CantripException("Nothing can be kept while the project does not load. Fix its mistakes first.");
        }
        new Keeper(bench, options).keep(rules, script);
    }

    private List<Definition> typedRules(String name) {
        List<Definition> named = project.game().registry().withName(name);
        List<Definition> typed = bench.typedRules().all();
        if (named.isEmpty()) {
            throw new CantripException("No rule " + Names.quote(name) + " was typed here."
                    + Names.hint(name, typed.stream().map(Definition::name).toList()));
        }
        List<Definition> rules = named.stream().filter(typed::contains).toList();
        if (rules.isEmpty()) {
            throw new CantripException(named.get(0) + " was not typed here: it is already in "
                    + RuleWords.place(bench.world(), named.get(0)) + ".");
        }
        for (Definition rule : rules) {
            Optional<Origin> hidden = bench.typedRules().hiddenBy(rule);
            if (hidden.isPresent()) {
                throw new CantripException("Cannot keep " + rule + ": it replaces the one at "
                        + hidden.get().brief() + ", and would be defined twice. Change or remove that one with :edit "
                        + rule.name() + ".");
            }
        }
        return rules;
    }

    /** From the current folder, unless the project's is the only one from which it makes sense. */
    private Path scriptAt(Arguments typed) {
        Path folder = Imports.real(project.folder());
        Path here = Imports.real(bench.file(typed.path()).toAbsolutePath().normalize());
        Path inProject = Imports.real(folder.resolve(typed.path()).normalize());
        boolean fitsHere = project.scripts().contains(here)
                || (here.startsWith(folder) && (Files.exists(here) || !Files.exists(inProject)));
        Path script = fitsHere ? here : inProject;
        if (!Imports.isScript(script)) {
            throw new CantripException(Names.quote(typed.whole())
                    + " is not a script for rules: its name must end in .js or .ts, and it cannot be a test.");
        }
        if (!fitsHere && !script.startsWith(folder)) {
            throw new CantripException(
                    Names.quote(typed.whole()) + " is outside the project, which could not import it.");
        }
        return script;
    }
}
