package dev.cantrip.repl.prompt.live;

import dev.cantrip.repl.prompt.syntax.Import;
import dev.cantrip.runtime.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The imports of typed lines. Their paths start from the project's folder. */
public final class Imports {
    private static final Pattern SCRIPT = Pattern.compile("(?i).*(?<!\\.test)\\.m?[jt]s");

    private final Workbench bench;
    private final Project project;
    private boolean any;

    Imports(Workbench bench) {
        this.bench = bench;
        this.project = bench.project();
    }

    /** Whether a file is named as a script is, and not as a test. */
    public static boolean isScript(Path file) {
        return SCRIPT.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** How a module in that folder imports the file. */
    public static String specifier(Path folder, Path file) {
        String relative = folder.relativize(file)
                .toString()
                .replace(folder.getFileSystem().getSeparator(), "/");
        return relative.startsWith("../") ? relative : "./" + relative;
    }

    /** The path by which the project knows a file, which need not exist. */
    public static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            Path parent = file.getParent();
            return parent == null ? file : real(parent).resolve(file.getFileName());
        }
    }

    /** The file in the project that an import names. TypeScript's are imported by the ending {@code .js} too. */
    public Optional<Path> fileOf(String specifier) {
        try {
            return Stream.of(specifier, specifier.replaceFirst("js$", "ts"))
                    .filter(name -> name.startsWith(".") || Path.of(name).isAbsolute())
                    .map(name -> real(project.folder().resolve(name).normalize()))
                    .filter(file -> file.startsWith(real(project.folder()))
                            || project.scripts().contains(file))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        }
    }

    /** A script that the project does not import joins it, as by {@code :load}, so that saving it reloads it. */
    void loadNewScripts(List<Import> imports) {
        for (Import wanted : imports) {
            fileOf(wanted.specifier())
                    .filter(file -> !bench.isClient() && isScript(file))
                    .filter(file -> !project.scripts().contains(file))
                    .ifPresent(file ->
                            bench.reloads().run("Loaded " + file.getFileName(), () -> Optional.of(project.load(file))));
        }
    }

    public void run(List<Import> imports) {
        for (Import wanted : imports) {
            any = true;
            project.session().importNames(wanted.specifier(), wanted.attributes(), wanted.names());
        }
    }

    /** A rule that was typed may call what was imported, with no line between it and a reload. */
    public void follow() {
        if (any) {
            project.session().followImports();
        }
    }
}
