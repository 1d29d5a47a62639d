package dev.cantrip.runtime;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.typings.Typings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A project's {@code cantrip.d.ts}: its game's typings, and what its plugins' scripts export. */
@Internal
public final class ProjectTypings {
    private static final FileKind KIND = FileKind.startingWith("Cantrip's typings", "// Cantrip's script API\\.");

    private final Project project;
    private final Loader loader;

    ProjectTypings(Project project, Loader loader) {
        this.project = project;
        this.loader = loader;
    }

    public OutputFile file() {
        return OutputFile.of(project.folder().resolve("cantrip.d.ts"), KIND);
    }

    /** With {@code anyName}, any string is a tag, an attribute or a rule's name. */
    public String text(boolean anyName) {
        var text = new StringBuilder(anyName ? Typings.withAnyName(project.game()) : Typings.of(project.game()));
        loader.scripts()
                .ifPresent(scripts -> loader.selection().offers().forEach(plugin -> declare(plugin, scripts, text)));
        loader.scripts().filter(scripts -> !anyName).ifPresent(scripts -> text.append(scripts.importTypings()));
        return text.toString();
    }

    private void declare(Offer plugin, Scripts scripts, StringBuilder text) {
        List<String> names = scripts.exportsOf(plugin.id()).stream()
                .filter(name -> name.matches("[\\p{L}_$][\\p{L}\\p{N}_$]*"))
                .toList();
        if (names.isEmpty()) {
            return;
        }
        text.append("\ndeclare module 'plugin:").append(plugin.id()).append("' {\n");
        for (String name : names) {
            // An editor can read a folder's scripts, but not a jar's.
            String type = mainOf(plugin)
                    .map(main -> "(typeof import('./%s'))['%s']".formatted(main, name))
                    .orElse("any");
            text.append(
                    name.equals("default")
                            ? "  const defaultExport: %s;\n  export default defaultExport;\n".formatted(type)
                            : "  export const %s: %s;\n".formatted(name, type));
        }
        text.append("}\n");
    }

    private Optional<String> mainOf(Offer plugin) {
        return Optional.of(plugin.file())
                .filter(place -> Files.isDirectory(place) && plugin.isUnder(project.folder()))
                .map(place -> ProjectFiles.nameIn(project.folder(), place.resolve("main.js")))
                .map(main -> main.replace("'", "\\'"));
    }

    /**
     * Writes the file again after a change of plugins, if the project has one and its scripts load. The change stands
     * whatever happens here, so a failure is only a warning.
     *
     * @return whether it is different now
     */
    public boolean refresh(Consumer<String> warning) {
        OutputFile file = file();
        try {
            if (!project.hasLoaded() || !project.mistakes().isEmpty() || !file.holdsItsKind()) {
                return false;
            }
            String before = TextFile.read(file.path());
            String now = text(before.contains("export type Tag = string;"));
            if (now.equals(before)) {
                return false;
            }
            file.write(now);
            return true;
        } catch (CantripException | IOException e) {
            warning.accept("The typings were not refreshed. " + e.getMessage());
            return false;
        }
    }
}
