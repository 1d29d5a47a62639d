package dev.cantrip.runtime.plugins;

import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.runtime.files.ListFile;
import dev.cantrip.runtime.files.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a project's {@code plugins} folder holds: jars, folders of scripts, and PF4J's list of those that are disabled. */
public record InstalledPlugins(Path folder) {
    private static final String DISABLED = "disabled.txt";

    /** In order of name. A folder with only a main script is among them, so that its author is told what it lacks. */
    public List<Path> plugins() {
        return ProjectFiles.list(folder).stream()
                .filter(file -> !ProjectFiles.isHidden(file))
                .filter(file -> ProjectFiles.isJar(file) || ProjectFiles.isPlugin(file) || ProjectFiles.isProject(file))
                .toList();
    }

    /** The files to watch. The arrival or removal of one is a change too. */
    public List<Path> watched() {
        return Stream.concat(
                        plugins().stream().flatMap(plugin -> FolderPlugin.watchedIn(plugin).stream()),
                        Stream.of(disabledList()).filter(Files::exists))
                .toList();
    }

    public Path disabledList() {
        return folder.resolve(DISABLED);
    }

    public Set<String> disabled() {
        return lines().stream()
                .map(InstalledPlugins::idIn)
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
    }

    /** The user's other lines and comments stay. */
    public void setDisabled(String id, boolean disabled) throws IOException {
        if (disabled().contains(id) == disabled) {
            return;
        }
        List<String> lines = new ArrayList<>(lines());
        lines.removeIf(line -> idIn(line).equals(id));
        if (disabled) {
            lines.add(id);
        }
        if (lines.isEmpty()) {
            Files.delete(disabledList());
        } else {
            OutputFile.of(disabledList(), new FileKind("a list of plugins", file -> true))
                    .makingFolders()
                    .write(String.join("\n", lines) + "\n");
        }
    }

    private static String idIn(String line) {
        return line.replaceFirst("#.*", "").strip();
    }

    private List<String> lines() {
        return ListFile.lines(disabledList(), "plugins/" + DISABLED);
    }
}
