package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An argument that must name a file or a folder. One that does not is a wrong call, not a fault in any rule. */
public final class ExistingPath implements ITypeConverter<Path> {
    @Override
    public Path convert(String argument) {
        Path path = Path.of(argument);
        try {
            ProjectFiles.checkExists(path);
        } catch (CantripException missing) {
            throw new TypeConversionException(missing.sentence());
        }
        return path;
    }
}
