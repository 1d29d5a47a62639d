package dev.cantrip.repl.unreal;

import dev.cantrip.feature.value.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Writes the script that imports what was copied from an Unreal project. */
public final class MainScript {
    /** Where the copies go. At the top, Unreal's {@code Plugins} would be taken for Cantrip's {@code plugins}. */
    public static final String FOLDER = "unreal/";

    /** Those of JavaScript that a table might be named after, and that rules may need. */
    private static final Set<String> GLOBALS =
            Set.of("Array", "Date", "Error", "Map", "Math", "Number", "Object", "Set", "String", "Symbol");

    private MainScript() {}

    public static String of(Survey survey) {
        Set<String> functions = new TreeSet<>();
        Set<String> names = new HashSet<>();
        var calls = new StringBuilder();
        for (Import each : survey.imports()) {
            String options = each.options().isEmpty() ? "" : ", { " + String.join(", ", each.options()) + " }";
            if (functions.add(each.function()) && each.function().equals("importCurves")) {
                calls.append(
                        "// An export does not say how its curves run. Add interpolation: 'step' or 'cubic' where they are not linear.\n");
            }
            calls.append(each.title().isEmpty() ? "" : "export const " + nameFor(each.title(), names) + " = ")
                    .append(each.function() + "(" + Types.union(List.of(FOLDER + each.path())) + options + ");\n");
        }
        var text = new StringBuilder("// Imports the files in " + FOLDER
                + ", which are copies from an Unreal project. Add your rules below.\n");
        text.append("import { " + String.join(", ", functions) + " } from 'cantrip';\n\n")
                .append(calls);
        if (!survey.unread().isEmpty()) {
            text.append("\n// Not imported:\n");
            survey.unread()
                    .forEach(line -> text.append("// " + line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ") + "\n"));
        }
        return text.toString();
    }

    /** It starts with a capital, so that it is no keyword and hides nothing that the API exports. */
    private static String nameFor(String title, Set<String> taken) {
        String word = title.replaceAll("[^\\p{L}0-9]+", "_");
        String stem = word.matches("[a-zA-Z].*")
                ? word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1)
                : word.matches("\\p{L}.*") ? word : "Table_" + word;
        String name = stem;
        for (int number = 2; GLOBALS.contains(name) || !taken.add(name); number++) {
            name = stem + "_" + number;
        }
        return name;
    }
}
