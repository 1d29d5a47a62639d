package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.runtime.HostApi;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ListFile;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** The host's sources for one game: those of the options, and those of the {@link HostApi} classes in a host's jars. */
final class HostJars implements AutoCloseable {
    private static final String LIST = "host.txt";
    private static final String SERVICES = "META-INF/services/" + HostApi.class.getName();

    private final List<Source> sources;
    private final @Nullable URLClassLoader classes;

    private HostJars(ProjectOptions options, @Nullable URLClassLoader classes) {
        this.sources = options.sources();
        this.classes = classes;
    }

    /** The jars that the options name. If they name no jar or source, it is those in the project's {@code host.txt}. */
    static List<Path> jarsFor(ProjectOptions options, Path project) {
        return options.hostJars().isEmpty() && options.sources().isEmpty() ? listedIn(project) : options.hostJars();
    }

    static HostJars open(ProjectOptions options, Path project) {
        List<Path> jars = jarsFor(options, project);
        if (jars.isEmpty()) {
            return new HostJars(options, null);
        }
        // Cantrip's classes come first, since a shaded jar has a copy of them.
        var classes = new URLClassLoader(
                "host", jars.stream().map(HostJars::urlOf).toArray(URL[]::new), HostApi.class.getClassLoader());
        try {
            return new HostJars(
                    declare(options, classes, Names.quote(jars.get(0).toString())), classes);
        } catch (RuntimeException e) {
            close(classes);
            throw e;
        }
    }

    List<Source> sources() {
        return sources;
    }

    private static List<Path> listedIn(Path project) {
        List<String> lines = ListFile.lines(project.resolve(LIST), LIST);
        List<Path> jars = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (!line.isEmpty() && !line.startsWith("#")) {
                var place = new Origin(LIST, i + 1, lines.get(i).indexOf(line) + 1, lines.get(i));
                try {
                    Path jar = project.resolve(line.replace('\\', '/')).normalize();
                    checkIsJar(jar);
                    jars.add(jar);
                } catch (InvalidPathException e) {
                    throw new CantripException(Names.quote(line) + " is not a valid path.", place);
                } catch (CantripException e) {
                    throw e.at(place);
                }
            }
        }
        return jars;
    }

    private static void checkIsJar(Path jar) {
        String subject = "The host's jar " + Names.quote(jar.toString());
        if (!Files.exists(jar)) {
            String hint = ProjectFiles.nearest(jar);
            throw new CantripException(subject + " does not exist." + (hint.isEmpty() ? " Has it been built?" : hint));
        }
        if (!jar.getFileSystem().equals(FileSystems.getDefault())) {
            throw new CantripException(subject + " must be on the disk.");
        }
        if (!Files.isDirectory(jar)) {
            try {
                new JarFile(jar.toFile()).close();
            } catch (IOException e) {
                throw new CantripException(subject + " is not a jar, or cannot be read (" + e.getMessage() + ").");
            }
        }
    }

    private static URL urlOf(Path jar) {
        checkIsJar(jar);
        try {
            return jar.toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ProjectOptions declare(ProjectOptions options, URLClassLoader classes, String name) {
        ProjectOptions declared = options;
        try {
            for (HostApi api : ServiceLoader.load(HostApi.class, classes)) {
                declared = declared.withFeature(api);
            }
        } catch (CantripException e) {
            throw e.within("The host " + name + " did not load");
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            throw new CantripException("The host " + name + " did not load: " + why(e), Origin.UNKNOWN, e);
        }
        if (declared.sources().size() == options.sources().size()) {
            throw new CantripException("The host " + name + " declares nothing. It needs a class that implements "
                    + HostApi.class.getName() + ", named in its file " + SERVICES + ".");
        }
        return declared;
    }

    private static String why(Throwable failure) {
        Throwable cause = failure.getCause();
        if (failure instanceof UnsupportedClassVersionError) {
            return "it was built for a later Java than this one, which is "
                    + Runtime.version().feature() + ". Point CANTRIP_JAVA_HOME at the JDK that built it.";
        }
        if (failure instanceof NoClassDefFoundError && cause instanceof ClassNotFoundException) {
            return "it needs the class " + cause.getMessage() + ". Name the jar that has it as a host too.";
        }
        if (failure instanceof ServiceConfigurationError && cause instanceof NoSuchMethodException) {
            return "it needs the public constructor "
                    + String.valueOf(cause.getMessage()).replace(".<init>", "")
                    + ", which makes the instance that stands in for the game.";
        }
        boolean wraps = failure instanceof ServiceConfigurationError
                || failure instanceof InvocationTargetException
                || failure instanceof ExceptionInInitializerError;
        if (wraps && cause != null) {
            return why(cause);
        }
        return failure instanceof ServiceConfigurationError
                ? String.valueOf(failure.getMessage()).replace(HostApi.class.getName(), SERVICES) + "."
                : failure + ".";
    }

    @Override
    public void close() {
        if (classes != null) {
            close(classes);
        }
    }

    private static void close(URLClassLoader classes) {
        try {
            classes.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
