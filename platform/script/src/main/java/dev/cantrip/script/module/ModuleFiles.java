package dev.cantrip.script.module;

import dev.cantrip.data.TextFile;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.script.resolving.ReadableFolders;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.graalvm.polyglot.io.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * All that a context sees of the disk: the API's modules, and the files in one project, read-only and already
 * decoded. A refusal is a {@link CantripException} at the import that asked, which passes through GraalJS unchanged.
 *
 * <p>The files may lie in any file systems, such as a jar's. A module is known by the path that {@link #identify} gives,
 * whose text is its source's path in GraalJS. That is for naming it, and only {@link #wanted} gives paths to open.
 */
public final class ModuleFiles implements FileSystem {
    private final ReadableFolders folders;
    private final long mostBytes;
    private final ScriptLoader loader;
    private final ApiModules api;
    private final Imports imports;
    private final Map<Path, ScriptText> texts = new LinkedHashMap<>();
    /** The code of the modules that are on no disk. */
    private final Map<Path, String> generated = new HashMap<>();

    private final Map<String, Path> apiFiles = new HashMap<>();
    private UnaryOperator<Path> substitute = UnaryOperator.identity();
    private int checksum;

    /**
     * The module whose import is being resolved. GraalJS tells it only by parsing its path first, and ends by asking for the
     * real path of what it imports.
     */
    private @Nullable Path importer;

    /** The one module that may be asked for with no importer: GraalJS asks again about the last that it was given. */
    private @Nullable Path expected;

    public ModuleFiles(Path root, long mostBytes, ApiModules api, ScriptLoader loader) {
        folders = new ReadableFolders(root);
        imports = new Imports(folders, texts);
        this.mostBytes = mostBytes;
        this.loader = loader;
        this.api = api;
    }

    /** Admits a module that the user named, and if it lies outside the project, its folder with it. */
    public Path admit(Path module) {
        Path file = folders.admit(module);
        expect(file);
        return toRealPath(file);
    }

    /** Says that Cantrip itself is about to import that module. */
    public void expect(Path module) {
        importer = null;
        expected = identify(module);
    }

    /**
     * Makes a plugin's files appear at a path, over any that the disk has there, and returns what {@link #identify} gives for
     * that path. Their modules reach only each other, and they are not {@link #wanted}.
     *
     * @param shownAs what messages call that folder
     * @param contents the folder that really holds them, in any file system
     */
    public Path mount(Path at, String shownAs, Path contents) {
        return folders.aliasOf(folders.mount(at, shownAs, contents));
    }

    /** The one path by which a file is known, however it is reached. */
    public Path identify(Path module) {
        return folders.aliasOf(folders.real(module));
    }

    /** Adds a module that is on no disk, and returns the path that imports it. */
    public Path generate(String code) {
        Path path = ReadableFolders.nowhere("module-" + generated.size());
        generated.put(path, code);
        return path;
    }

    /** From now on, importing a file gives the module at the path that this returns for it. */
    public void substituteWith(UnaryOperator<Path> substitute) {
        this.substitute = substitute;
    }

    /**
     * The files that were read or missed, and so are to be watched. A package may have thousands, so the {@code package.json}
     * of each that the project itself imports stands for them.
     */
    public Set<Path> wanted() {
        return imports.wanted();
    }

    /** The other files that a copy of the project would need: those that were read from packages. */
    public Set<Path> packageFiles() {
        return imports.packageFiles();
    }

    /** Of all the scripts and tables that have been read. */
    public int checksum() {
        return checksum;
    }

    public boolean wasRead(Path file) {
        return texts.containsKey(folders.aliasOf(file));
    }

    public ModuleKind kindOf(Path file) {
        return ModuleKind.of(nameOf(file));
    }

    /** Null unless it was read as a module. */
    @Nullable
    public ScriptText scriptAt(Path file) {
        return texts.get(folders.aliasOf(file));
    }

    /** Looks a module up by its path as GraalJS shows it, which need not be a path at all. */
    @Nullable
    public ScriptText scriptNamed(String path) {
        return texts.keySet().stream()
                .filter(file -> file.toString().equals(path))
                .findFirst()
                .map(texts::get)
                .orElse(null);
    }

    /** A place in the file that was read last, which is the one being parsed. */
    public Origin inLatest(int offset) {
        Path file = texts.keySet().stream().reduce((first, second) -> second).orElseThrow();
        String text = codeOf(file);
        List<String> before = (text.substring(0, Math.min(offset, text.length())) + "^")
                .lines()
                .toList();
        String line = text.lines().skip(before.size() - 1L).findFirst().orElse("");
        return new Origin(
                nameOf(file), before.size(), before.get(before.size() - 1).length(), line);
    }

    /** As messages show it: from the project's folder, with forward slashes. */
    public String nameOf(Path file) {
        return folders.nameOf(file);
    }

    @Override
    public Path parsePath(String path) {
        return resolving(() -> {
            // Truffle asks for '' as it starts.
            if (Set.of("", ".", "..").contains(path) || path.startsWith("./") || path.startsWith("../")) {
                return toAbsolutePath(importer == null ? Path.of(path) : importer.resolveSibling(path));
            }
            if (path.startsWith("/") || new File(path).isAbsolute()) {
                Path absolute = Path.of(path);
                importer = texts.containsKey(absolute) || generated.containsKey(absolute) ? absolute : null;
                return absolute;
            }
            return byName(importer, path);
        });
    }

    @Override
    public Path parsePath(URI uri) {
        String specifier = uri.toString();
        return resolving(() -> apiModule(specifier).orElseGet(() -> byName(imports.importerOf(specifier), specifier)));
    }

    /** A step that fails ends its import. */
    private <T> T resolving(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuntimeException e) {
            importer = null;
            throw e;
        }
    }

    private Path byName(@Nullable Path from, String specifier) {
        importer = null;
        expected = apiModule(specifier)
                .orElseGet(() -> imports.byName(from, specifier, api.exports().keySet()));
        return expected;
    }

    /** An upgraded plugin may have other exports, and so other code, which makes it another module. */
    private Optional<Path> apiModule(String specifier) {
        return api.code(specifier, () -> imports.originOf(specifier))
                .map(code -> apiFiles.computeIfAbsent(code, this::generate));
    }

    @Override
    public Path toAbsolutePath(Path path) {
        return folders.aliasOf(folders.locate(path));
    }

    @Override
    public Path toRealPath(Path path, LinkOption... options) {
        Path module = resolving(() -> {
            checkHasImporter(path);
            return moduleAt(path);
        });
        importer = null;
        expected = module;
        return module;
    }

    /** Code that was made from a string has no file, so nothing tells whose it is, or what it may reach. */
    private void checkHasImporter(Path path) {
        if ((importer == null || importer.equals(path))
                && folders.hasMounts()
                && !generated.containsKey(path)
                && !identify(path).equals(expected)) {
            throw imports.refusal(path, "cannot be imported by code that is in no file, beside plugins' scripts.");
        }
    }

    private Path moduleAt(Path path) {
        if (generated.containsKey(path)) {
            return path;
        }
        return substitute.apply(importer == null && texts.containsKey(path) ? path : imports.byPath(importer, path));
    }

    /** Reads a data file or a folder by the same rules as a script: it must lie in the project, and is then watched. */
    public UnrealFile data(@Nullable String script, String written, @Nullable Charset encoding) {
        Function<String, CantripException> refusal =
                fault -> new CantripException("The file " + Names.quote(written) + " " + fault);
        try {
            Path reader = script == null ? null : Path.of(script);
            Path folder =
                    reader == null ? folders.root() : folders.locate(reader).resolveSibling("");
            Path path = folder.resolve(written.replace('\\', '/'));
            Path file = folders.real(path);
            if (!folders.mayRead(reader, file) || !Files.isDirectory(folders.contentOf(file))) {
                file = imports.reach(reader, path, refusal);
            }
            UnrealFile data = UnrealFile.read(folders.contentOf(file), nameOf(file), mostBytes, encoding);
            if (!folders.isMounted(file)) {
                data.parts().forEach(part -> imports.note(part, false));
            }
            checksum = 31 * checksum + data.checksum();
            return data;
        } catch (InvalidPathException e) {
            throw refusal.apply("does not have a valid path.");
        }
    }

    @Override
    public void checkAccess(Path path, Set<? extends AccessMode> modes, LinkOption... options) {
        // Read now, because GraalJS would reword a refusal that came from opening the file.
        resolving(() -> codeOf(path));
    }

    @Override
    public SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... rest) {
        return new TextChannel(codeOf(path));
    }

    private String codeOf(Path path) {
        Path file = moduleAt(path);
        String code = generated.get(file);
        return code != null
                ? code
                : texts.computeIfAbsent(file, unread -> loader.module(unread, nameOf(unread), read(unread)))
                        .code();
    }

    private String read(Path module) {
        try {
            if (module.toString().matches("(?is).*\\.(csv|tsv|xlsx|xlsm)")) {
                throw imports.refusal(module, "holds a table, not code. Read it with importTable().");
            }
            Path file = folders.contentOf(module);
            if (Files.size(file) > mostBytes) {
                throw imports.refusal(module, "is larger than the limit of " + size(mostBytes) + " for a script.");
            }
            String text = TextFile.read(file);
            if (text.indexOf('\0') >= 0) {
                throw imports.refusal(module, "is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.");
            }
            if (imports.isPackaged(module) && ScriptLoader.isCommonJs(module, text)) {
                throw imports.refusal(module, "is CommonJS, and only ES modules can be imported.");
            }
            checksum = 31 * checksum + text.hashCode();
            return text;
        } catch (IOException e) {
            throw imports.refusal(module, "cannot be read: " + e.getMessage() + ".");
        }
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String attributes, LinkOption... options) throws IOException {
        throw new AccessDeniedException(path.toString());
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        throw new AccessDeniedException(folder.toString());
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        throw new AccessDeniedException(folder.toString());
    }

    @Override
    public void delete(Path path) throws IOException {
        throw new AccessDeniedException(path.toString());
    }

    /** A number of bytes, in the largest unit that divides it. */
    public static String size(long bytes) {
        List<String> units = List.of("bytes", "KB", "MB", "GB");
        int unit = Math.min(Long.numberOfTrailingZeros(bytes) / 10, units.size() - 1);
        return (bytes >> (10 * unit)) + " " + units.get(unit);
    }
}
