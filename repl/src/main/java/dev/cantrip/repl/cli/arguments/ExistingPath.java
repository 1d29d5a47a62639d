package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.Names;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An argument that must name a file or a folder. One that does not is a wrong call, not a fault in any rule. */
public final class ExistingPath implements ITypeConverter<Path> {
    @Override
    public Path convert(String argument) {
        Path path = Path.of(argument);
        if (Files.exists(path)) {
            return path;
        }
        File parent = path.toAbsolutePath().toFile().getParentFile();
        String[] siblings = parent == null ? null : parent.list();
        String hint = Names.nearest(path.toFile().getName(), siblings == null ? List.of() : List.of(siblings))
                .map(name ->
                        " Did you mean " + Names.quote(path.resolveSibling(name).toString()) + "?")
                .orElse("");
        throw new TypeConversionException("There is no file or folder " + Names.quote(argument) + "." + hint);
    }
}
