package dev.cantrip.repl.cli.scaffold;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.unreal.Import;
import dev.cantrip.repl.unreal.MainScript;
import dev.cantrip.repl.unreal.Survey;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@code new project --from} writes and says. */
public final class ProjectFromUnreal {
    private final Survey survey;

    /** Throws if nothing in the project can be imported, and nothing could be exported either. */
    public ProjectFromUnreal(Path project) {
        survey = Survey.of(project);
        if (survey.imports().isEmpty() && survey.unread().isEmpty()) {
            throw new CantripException("There are no gameplay tags or tables in " + Output.shown(project)
                    + ", so nothing was written. Give the folder that holds the .uproject file.");
        }
    }

    public void addTo(Scaffold scaffold, String main) {
        scaffold.with(main, MainScript.of(survey));
        survey.copies()
                .forEach((path, source) -> scaffold.with(MainScript.FOLDER + path, out -> Files.copy(source, out)));
    }

    public void report(Output output) {
        if (!survey.imports().isEmpty()) {
            output.result("Imported:");
        }
        for (Import each : survey.imports()) {
            String options = each.options().isEmpty() ? "" : " (" + String.join(", ", each.options()) + ")";
            output.result("  " + each.path() + "  " + each.summary() + options);
        }
        if (!survey.unread().isEmpty()) {
            output.result("Not imported:");
        }
        survey.unread().forEach(line -> output.result("  " + line));
    }
}
