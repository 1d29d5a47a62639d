package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.RuleWords;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code :edit}: opens a rule's file at its line, and reloads what was saved. */
public final class EditCommand {
    private final Workbench bench;
    private final Project project;

    public EditCommand(Workbench bench) {
        this.bench = bench;
        this.project = bench.project();
    }

    public Command command() {
        return Command.named("edit", "RULE", "Open a rule's file at its line, in your editor.", this::edit)
                .explained(
                        "The editor is $VISUAL, or else $EDITOR. What you save is reloaded. Where rules share a name, put"
                                + " the kind first, as in :edit ability Heal.",
                        ":edit damage")
                .completing(typed -> typed.offer(new Vocabulary(project.game()).rules()));
    }

    private void edit(Arguments typed) {
        List<Definition> rules = named(typed);
        List<Definition> inFiles =
                rules.stream().filter(rule -> fileOf(rule).isPresent()).toList();
        if (inFiles.isEmpty()) {
            Definition rule = rules.get(0);
            throw new CantripException(
                    Reports.isTyped(rule.origin())
                            ? rule + " was typed at the prompt, so it has no file. :keep " + rule.name()
                                    + " FILE puts it in one."
                            : rule + " comes from " + RuleWords.place(bench.world(), rule)
                                    + ", and has no script to edit.");
        }
        Definition rule = inFiles.get(0);
        open(rule, fileOf(rule).orElseThrow());
        inFiles.stream()
                .skip(1)
                .forEach(other -> bench.output()
                        .note("That was " + rule + ". For the other, use :edit "
                                + other.kind().id() + " " + other.name()));
    }

    private List<Definition> named(Arguments typed) {
        String name = typed.whole();
        if (name.isEmpty()) {
            throw typed.misuse();
        }
        Registry registry = project.game().registry();
        List<Definition> rules = Stream.concat(
                        registry.withName(name).stream(),
                        registry.withName(typed.rest().whole()).stream()
                                .filter(rule ->
                                        rule.kind().id().equals(typed.words().get(0))))
                .toList();
        if (rules.isEmpty()) {
            throw Names.unknown(
                    "There is no rule",
                    name,
                    registry.all().stream().map(Definition::name).toList());
        }
        return rules;
    }

    /** For a typed rule that stands in the place of the project's, where that one is. */
    private Origin originOf(Definition rule) {
        return bench.typedRules().hiddenBy(rule).orElse(rule.origin());
    }

    /** An origin names its file from the project's folder or, outside that, from the folder of a script that was loaded. */
    private Optional<Path> fileOf(Definition rule) {
        Origin origin = originOf(rule);
        if (origin.text().isEmpty() || Reports.isTyped(origin)) {
            return Optional.empty();
        }
        return Stream.concat(
                        Stream.of(project.folder()),
                        project.modules().stream().map(module -> module.resolveSibling("")))
                .map(folder -> folder.resolve(origin.file()))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private void open(Definition rule, Path file) {
        Origin origin = originOf(rule);
        Editor editor = Editor.of(bench.output().environment())
                .orElseThrow(() -> new CantripException(
                        "Set EDITOR to your editor's command, such as 'nano' or 'code --wait', before starting Cantrip. "
                                + rule + " is at " + origin.brief() + "."));
        String named = editor.variable() + ", " + Names.quote(editor.setting()) + ",";
        byte[] before = contentOf(file);
        int status;
        try {
            status = bench.output().handOver(editor.opening(file, origin.line()));
        } catch (IOException e) {
            status = Editor.NOT_STARTED.get(0);
        }
        if (Editor.NOT_STARTED.contains(status)) {
            throw new CantripException("The editor in " + named + " could not be started.");
        }
        if (status != 0) {
            bench.output().warn("The editor in " + named + " ended with status " + status + ".");
        }
        // The watcher would find it too, but only after the next line of piped input had run.
        if (!Arrays.equals(before, contentOf(file))) {
            bench.reloads().run("Reloaded " + file.getFileName(), () -> Optional.of(project.reload()));
        }
    }

    private static byte[] contentOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException unreadable) {
            // The reload says why.
            return new byte[0];
        }
    }
}
