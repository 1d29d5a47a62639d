package dev.cantrip.runtime.loading;

import dev.cantrip.data.JsonFields;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The files {@code plugins/ID.settings.json} of one project. */
record SettingsFiles(Path pluginFolder) {
    private static final String ENDING = ".settings.json";

    List<Path> all() {
        return ProjectFiles.list(pluginFolder).stream()
                .filter(file -> ProjectFiles.hasEnding(file, ENDING) && !ProjectFiles.isHidden(file))
                .toList();
    }

    Path fileOf(String id) {
        return pluginFolder.resolve(id + ENDING);
    }

    SettingsFile read(String id) {
        Path file = fileOf(id);
        try {
            if (!Files.exists(file)) {
                return SettingsFile.empty(shown(file), List.of());
            }
            JsonFields fields = JsonFields.read(file, shown(file));
            return new SettingsFile(shown(file), fields.values(), fields.places(), List.of());
        } catch (CantripException e) {
            return SettingsFile.empty(shown(file), List.of(e));
        }
    }

    /** A sentence for each file that seems meant for one of those plugins, and has not quite its name. */
    List<String> misnamed(List<String> ids) {
        Map<String, String> meantByName = new TreeMap<>();
        for (String id : ids) {
            if (!Files.exists(fileOf(id))) {
                meantByName.put(id + ENDING, id + ENDING);
                meantByName.put(id + ".json", id + ENDING);
            }
        }
        List<String> warnings = new ArrayList<>();
        for (Path file : ProjectFiles.list(pluginFolder)) {
            String name = ProjectFiles.nameOf(file);
            if (ids.stream().noneMatch(id -> name.equals(id + ENDING))) {
                meantByName.entrySet().stream()
                        .filter(near -> name.equals(near.getKey()) || Names.isSlip(name, near.getKey()))
                        .findFirst()
                        .ifPresent(near -> warnings.add("No plugin reads " + Names.quote(shown(file))
                                + ". Did you mean to call it " + Names.quote(near.getValue()) + "?"));
            }
        }
        return warnings;
    }

    private String shown(Path file) {
        return ProjectFiles.nameOf(pluginFolder) + "/" + ProjectFiles.nameOf(file);
    }
}
