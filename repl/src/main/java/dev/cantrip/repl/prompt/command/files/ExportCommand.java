package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.FileNames;
import dev.cantrip.repl.prompt.live.Imports;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.TestResult;
import dev.cantrip.runtime.TestRunner;
import dev.cantrip.script.ScriptOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** {@code :export}: writes what was typed as a test, and runs it, so that the user is not handed one that fails. */
public final class ExportCommand {
    private static final String ENDING = ".test.js";

    private final Workbench bench;
    private final ProjectOptions options;

    public ExportCommand(Workbench bench, ProjectOptions options) {
        this.bench = bench;
        this.options = options;
    }

    public Command command() {
        return Command.named(
                        "export",
                        "FILE.test.js [--force]",
                        "Write what was typed as a test.",
                        typed -> export(typed.withoutForce(), typed.isForced()))
                .explained(
                        "The test sets the scene, repeats the lines that were not undone, and asserts the attributes and tags"
                                + " as they are now. Outside the project, it gets a copy of the scripts that it needs."
                                + " It replaces only what it wrote and nobody has edited, unless it is forced.",
                        ":export burn.test.js")
                .completing(typed -> FileNames.endingIn(bench, ENDING, typed));
    }

    private void export(Arguments typed, boolean force) {
        Path file = typed.path().toAbsolutePath().normalize();
        String name = String.valueOf(file.getFileName());
        if (!name.endsWith(ENDING)) {
            throw new CantripException(
                    "A test's name must end in " + ENDING + ", which " + Names.quote(typed.whole()) + " does not.");
        }
        for (Line line : bench.transcript().lines()) {
            if (line.script().isEmpty()) {
                String why = line.typed().startsWith(":restore ") ? "scripts read no saves" : "scripts run no commands";
                throw new CantripException("A test cannot repeat " + Names.quote(line.typed()) + ", since " + why
                        + ". Undo it, or start afresh with :reset.");
            }
        }
        String title = name.substring(0, name.length() - ENDING.length());
        var files = new ExportedFiles(typed.path(), force);
        Path copies = file.resolveSibling(title + ".rules");
        try {
            var source = new TestSource(bench);
            files.write(source.write(title, reachScripts(source.scripts(), file, copies, files)));
        } catch (IOException e) {
            throw new CantripException("Cannot export, since " + Names.quote(String.valueOf(e.getMessage()))
                    + " is missing or cannot be read.");
        }
        if (files.hasCopies()) {
            bench.output()
                    .note("A test reads only its own project, so the scripts it needs are copied to "
                            + copies.getFileName() + "/.");
        }
        tryOut(file, typed.whole());
    }

    /** How the test imports each script. It can read only inside its own project, so the rest are copied in. */
    private Map<Path, String> reachScripts(Set<Path> scripts, Path test, Path copies, ExportedFiles files)
            throws IOException {
        Path folder = Objects.requireNonNull(test.getParent());
        folder = Files.exists(folder) ? folder.toRealPath() : folder;
        Path root = Project.folderOf(folder.resolve(test.getFileName()));
        var imports = new HashMap<Path, String>();
        List<Path> outside =
                scripts.stream().filter(script -> !script.startsWith(root)).toList();
        for (Path script : scripts) {
            Path reachable = script;
            if (outside.contains(script)) {
                reachable = folder.resolve(copies.getFileName())
                        .resolve(commonFolder(outside).relativize(script));
                files.addCopy(script, reachable);
            }
            imports.put(script, Imports.specifier(folder, reachable));
        }
        return imports;
    }

    private static Path commonFolder(List<Path> files) {
        Path folder = Objects.requireNonNull(files.get(0).getParent());
        for (Path file : files) {
            while (!file.startsWith(folder)) {
                folder = Objects.requireNonNull(folder.getParent());
            }
        }
        return folder;
    }

    private void tryOut(Path file, String shown) {
        ProjectOptions quiet = options.withScripts(ScriptOptions.defaults().withConsole((level, text) -> {}));
        try (TestRunner runner = TestRunner.of(List.of(file), quiet)) {
            List<CantripException> failures = runner.run(result -> {}).stream()
                    .map(TestResult::failure)
                    .filter(Objects::nonNull)
                    .toList();
            if (failures.isEmpty()) {
                bench.output().print(Text.of(Style.GOOD, "Wrote").and(" " + shown + ", and it passes."));
                return;
            }
            bench.output()
                    .warn("Wrote " + shown + ", but it does not pass as it stands:\n"
                            + failures.get(0).report());
            bench.output()
                    .note(
                            "It repeats the lines under the rules as they are now, without those that failed or were undone.");
        }
    }
}
