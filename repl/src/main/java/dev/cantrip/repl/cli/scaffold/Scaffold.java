package dev.cantrip.repl.cli.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.cli.process.Output;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A set of new files. If any of them exists already, none is written. */
public final class Scaffold {
    private final Path folder;
    private final Map<Path, OutputFile.Content> files = new LinkedHashMap<>();
    private final List<Path> absent = new ArrayList<>();

    public Scaffold(Path folder) {
        this.folder = folder;
    }

    public static String template(String name) {
        try (InputStream in = Objects.requireNonNull(Scaffold.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Scaffold with(String file, String text) {
        return with(file, out -> out.write(text.getBytes(UTF_8)));
    }

    public Scaffold with(String file, OutputFile.Content content) {
        files.put(folder.resolve(file), content);
        return without(file);
    }

    /** Names a file that must not be there yet. */
    public Scaffold without(String file) {
        absent.add(folder.resolve(file));
        return this;
    }

    /** Adds templates from one folder, each under its own name. */
    public Scaffold withTemplates(String from, String... names) {
        for (String name : names) {
            with(name, template(from + "/" + name));
        }
        return this;
    }

    public void write() {
        for (Path file : absent) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new CantripException(
                        Output.shown(file) + " exists already, so nothing was written. Choose another folder.");
            }
        }
        var none = new FileKind("a new file", file -> false);
        files.forEach(
                (file, content) -> OutputFile.of(file, none).makingFolders().write(content));
    }
}
