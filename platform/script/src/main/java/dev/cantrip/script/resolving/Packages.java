package dev.cantrip.script.resolving;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that one module imports by name, as Node does, but only within that module's reach. A refusal is a {@link
 * CantripException} whose text follows "Cannot import 'NAME': ".
 */
public final class Packages {
    public static final String FOLDER = "node_modules";
    private static final String BUILT_IN = "that is one of Node's built-ins, which scripts do not have.";
    private static final Pattern NAME = Pattern.compile("(" + Manifest.PACKAGE_NAME + ")(/.*+)?");
    private static final Pattern LEADS_OUT = Pattern.compile("(?i)[/\\\\](?:\\.\\.|node_modules)(?:[/\\\\]|$)");
    private static final Set<String> NODE_BUILT_INS = Set.of("""
            assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain
            events fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl
            stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib
            """.split("\\s"));

    private final ReadableFolders folders;
    private final @Nullable Path importer;
    private final Collection<String> apiModules;
    private final Consumer<Path> watch;

    /** The importer's folder, and those above it that it may read. */
    private final List<Path> around = new ArrayList<>();

    /**
     * @param importer null for a prompt's line
     * @param apiModules the other names that can be imported, for suggestions
     * @param watch told of each {@code package.json} whose change, or arrival, would give another answer
     */
    public Packages(
            ReadableFolders folders, @Nullable Path importer, Collection<String> apiModules, Consumer<Path> watch) {
        this.folders = folders;
        this.importer = importer;
        this.apiModules = apiModules;
        this.watch = watch;
        Path folder =
                importer == null ? folders.root() : folders.locate(importer).getParent();
        for (; folder != null && folders.mayRead(importer, folder); folder = folder.getParent()) {
            around.add(folder);
        }
    }

    /** The file need not exist. */
    public Path find(String specifier) {
        try {
            return specifier.startsWith("#") ? ownImport(specifier) : inPackage(specifier);
        } catch (InvalidPathException e) {
            throw new CantripException("that is not a valid path.");
        }
    }

    private Path ownImport(String specifier) {
        Path folder = ownPackage().orElse(folders.root());
        Path file = folder.resolve(Manifest.FILE);
        watch.accept(file);
        Subpaths imports = manifestIn(folder).imports();
        String target = imports.target(specifier)
                .orElseThrow(() -> new CantripException("that is not among the \"imports\" of "
                        + Names.quote(folders.nameOf(file)) + "." + didYouMean(specifier, imports.names())));
        return target.startsWith(".") ? within(folder, target) : inPackage(target);
    }

    private Optional<Path> ownPackage() {
        return around.stream()
                .filter(folder -> folders.isFile(folder.resolve(Manifest.FILE)))
                .findFirst();
    }

    private Path inPackage(String specifier) {
        Matcher parts = NAME.matcher(specifier);
        if (!parts.matches()) {
            throw specifier.startsWith("node:")
                    ? new CantripException(BUILT_IN)
                    : new CantripException("a script imports only 'cantrip', 'host', 'plugin:ID', the project's files"
                            + " and the packages in its node_modules.");
        }
        String name = parts.group(1);
        String subpath = "." + Objects.requireNonNullElse(parts.group(2), "");
        Path folder = installed(name).or(() -> itself(name)).orElseThrow(() -> absent(name, specifier));
        if (!folders.mayRead(importer, folder)) {
            throw new CantripException("that package is a link that leads out of " + folders.reachOf(importer)
                    + ". Install a copy of it, as 'npm install --install-links' does.");
        }
        watch.accept(folder.resolve(Manifest.FILE));
        Optional<Subpaths> exports = manifestIn(folder).exports();
        if (exports.isEmpty()) {
            return fileOrEntry(subpath.equals(".") ? folder : within(folder, subpath));
        }
        List<String> offered = exports.get().names().stream()
                .filter(each -> each.startsWith(".") && !each.equals(subpath))
                .map(each -> name + each.substring(1))
                .toList();
        return within(
                folder,
                exports.get()
                        .target(subpath)
                        .orElseThrow(() -> new CantripException("that is not among the \"exports\" of the package "
                                + Names.quote(name) + "." + Names.hint(specifier, offered))));
    }

    private Optional<Path> installed(String name) {
        return around.stream()
                .map(folder -> folder.resolve(FOLDER).resolve(name))
                .filter(this::isFolder)
                .findFirst();
    }

    /** A package that has {@code exports} may import them by its own name. */
    private Optional<Path> itself(String name) {
        return ownPackage().filter(folder -> {
            Manifest own = manifestIn(folder);
            return own.text("name").equals(Optional.of(name)) && own.exports().isPresent();
        });
    }

    /** For a package without {@code exports}. Its {@code module} comes first, since {@code main} is often CommonJS. */
    private Path fileOrEntry(Path path) {
        Manifest manifest = manifestIn(path);
        Path plain = Endings.PACKAGE.complete(path, folders);
        List<Path> entries = Stream.concat(
                        Stream.of("module", "main")
                                .flatMap(field -> manifest.text(field).stream())
                                .map(entry -> Endings.PACKAGE.complete(path.resolve(entry), folders)),
                        Stream.of(folders.isFile(plain) || !isFolder(path) ? plain : path.resolve("index.js")))
                .toList();
        return entries.stream().filter(folders::isFile).findFirst().orElse(entries.get(0));
    }

    private boolean isFolder(Path path) {
        return Files.isDirectory(folders.contentOf(path));
    }

    private static Path within(Path folder, String target) {
        if (!target.startsWith("./") || LEADS_OUT.matcher(target).find()) {
            throw new CantripException("that leads to " + Names.quote(target) + ", which is not inside its package.");
        }
        return folder.resolve(target);
    }

    private Manifest manifestIn(Path folder) {
        Path file = folder.resolve(Manifest.FILE);
        if (!folders.isFile(file) || !folders.mayRead(importer, file)) {
            return Manifest.NONE;
        }
        watch.accept(file);
        return Manifest.read(folders.contentOf(file), folders.nameOf(file));
    }

    private CantripException absent(String name, String specifier) {
        Path local = Endings.TYPESCRIPT.complete(around.get(0).resolve(specifier), folders);
        String hint = folders.isFile(local) && !folders.aliasOf(local).equals(importer)
                ? Names.didYouMean("./" + specifier)
                : "";
        if (NODE_BUILT_INS.contains(name)) {
            return new CantripException(BUILT_IN + hint);
        }
        List<String> known = new ArrayList<>(apiModules);
        String scope = name.substring(0, name.indexOf('/') + 1);
        for (Path folder : around) {
            Path packages = folder.resolve(FOLDER);
            watch.accept(packages.resolve(name).resolve(Manifest.FILE));
            folders.namesIn(packages.resolve(scope)).forEach(each -> known.add(scope + each));
        }
        if (hint.isEmpty()) {
            hint = name.equals("vitest") ? " Tests import from 'cantrip'." : didYouMean(name, known);
        }
        return new CantripException("that package is not installed in the node_modules of " + folders.reachOf(importer)
                + "." + (hint.isEmpty() ? " Run " + Names.quote("npm install " + name) + " there." : hint));
    }

    private static String didYouMean(String name, Collection<String> known) {
        return Names.nearest(name, known).map(Names::didYouMean).orElse("");
    }
}
