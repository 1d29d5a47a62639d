package dev.cantrip.script.module;

import dev.cantrip.data.TextFile;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    private static final Pattern IMPORT = Pattern.compile("\\b(?:from|import)\\s*+\\(?\\s*+['\"]([^'\"]*+)['\"]");

    private final ReadableFolders folders;
    private final long mostBytes;
    private final ScriptLoader loader;
    private final ApiModules api;
    private final Set<Path> wanted = new LinkedHashSet<>();
    private final Map<Path, ScriptText> texts = new LinkedHashMap<>();
    /** The code of the modules that are on no disk. */
    private final Map<Path, String> generated = new HashMap<>();

    private final Map<String, Path> apiFiles = new HashMap<>();
    private UnaryOperator<Path> substitute = UnaryOperator.identity();

    public ModuleFiles(Path root, long mostBytes, ApiModules api, ScriptLoader loader) {
        folders = new ReadableFolders(root);
        this.mostBytes = mostBytes;
        this.loader = loader;
        this.api = api;
    }

    /** Admits a module that the user named, and if it lies outside the project, its folder with it. */
    public Path admit(Path module) {
        return toRealPath(folders.admit(module));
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

    public Set<Path> wanted() {
        return Set.copyOf(wanted);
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
        if (path.startsWith("./") || path.startsWith("../")) {
            return toAbsolutePath(Path.of(path));
        }
        return path.startsWith("/") ? Path.of(path) : apiModule(path).orElseGet(() -> Path.of(path));
    }

    /** An upgraded plugin may have other exports, and so other code, which makes it another module. */
    private Optional<Path> apiModule(String specifier) {
        return api.code(specifier, () -> findImport((importer, written) -> written.equals(specifier)))
                .map(code -> apiFiles.computeIfAbsent(code, this::generate));
    }

    @Override
    public Path parsePath(URI uri) {
        return apiModule(uri.toString()).orElseThrow(() -> notAFile(uri.toString()));
    }

    @Override
    public Path toAbsolutePath(Path path) {
        return folders.aliasOf(folders.locate(path));
    }

    @Override
    public Path toRealPath(Path path, LinkOption... options) {
        if (generated.containsKey(path)) {
            return path;
        }
        if (!path.isAbsolute()) {
            throw notAFile(path.toString());
        }
        return substitute.apply(folders.aliasOf(reach(path, fault -> refusal(path, fault))));
    }

    /** Reads a data file by the same rules as a script: it must lie in the project, and is then watched. */
    public UnrealFile data(@Nullable String importer, String written, @Nullable Charset encoding) {
        Function<String, CantripException> refusal =
                fault -> new CantripException("The file " + Names.quote(written) + " " + fault);
        try {
            Path folder = importer == null
                    ? folders.root()
                    : folders.locate(Path.of(importer)).resolveSibling("");
            Path file = reach(folder.resolve(written.replace('\\', '/')), refusal);
            return UnrealFile.read(file, nameOf(file), mostBytes, encoding);
        } catch (InvalidPathException e) {
            throw refusal.apply("does not have a valid path.");
        }
    }

    private Path reach(Path path, Function<String, CantripException> refusal) {
        Path file = folders.real(path);
        if (!folders.contains(file)) {
            throw refusal.apply("is outside the project, or a link that leads out of it.");
        }
        wanted.add(file);
        if (folders.contains(path)) {
            wanted.add(folders.locate(path));
        }
        if (!Files.isRegularFile(file)) {
            throw refusal.apply(Files.exists(file) ? "is not a file." : "does not exist." + nearestFile(file));
        }
        return file;
    }

    @Override
    public void checkAccess(Path path, Set<? extends AccessMode> modes, LinkOption... options) {
        // Read now, because GraalJS would reword a refusal that came from opening the file.
        codeOf(path);
    }

    @Override
    public SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... rest) {
        return new TextChannel(codeOf(path));
    }

    private String codeOf(Path path) {
        Path file = toRealPath(path);
        String code = generated.get(file);
        return code != null
                ? code
                : texts.computeIfAbsent(file, unread -> loader.module(unread, read(folders.locate(unread)), kindOf(unread)))
                        .code();
    }

    private String read(Path file) {
        try {
            if (Files.size(file) > mostBytes) {
                throw refusal(file, "is larger than the limit of " + size(mostBytes) + " for a script.");
            }
            String text = TextFile.read(file);
            if (text.indexOf('\0') >= 0) {
                throw refusal(file, "is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.");
            }
            return text;
        } catch (IOException e) {
            throw refusal(file, "cannot be read: " + e.getMessage() + ".");
        }
    }

    private static String nearestFile(Path missing) {
        String name = String.valueOf(missing.getFileName());
        try (Stream<Path> siblings = Files.list(missing.resolveSibling(""))) {
            List<String> names = siblings.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
            return Names.nearest(name.contains(".") ? name : name + ".js", names)
                    .map(nearest -> " Did you mean " + Names.quote(nearest) + "?")
                    .orElse("");
        } catch (IOException noFolder) {
            return "";
        }
    }

    private CantripException notAFile(String specifier) {
        String hint = Names.nearest(specifier, api.exports().keySet())
                .or(() -> Optional.of("./" + specifier).filter(local -> local.endsWith(".js") && !local.contains(":")))
                .map(nearest -> " Did you mean " + Names.quote(nearest) + "?")
                .orElse("");
        return new CantripException(
                "Cannot import " + Names.quote(specifier)
                        + ": a script imports only 'cantrip', 'host', 'plugin:ID' and the project's files." + hint,
                findImport((importer, written) -> written.equals(specifier)));
    }

    private CantripException refusal(Path path, String fault) {
        Path file = identify(path);
        Origin origin = findImport((importer, written) -> !written.contains(":")
                && identify(importer.resolveSibling(written)).equals(file));
        return new CantripException("The script " + Names.quote(nameOf(path)) + " " + fault, origin);
    }

    /** GraalJS does not say which import it is resolving, so this looks for it in what has been read. */
    private Origin findImport(BiPredicate<Path, String> isTheOne) {
        for (Map.Entry<Path, ScriptText> module : texts.entrySet()) {
            List<String> lines = module.getValue().written().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                Matcher found = IMPORT.matcher(lines.get(i));
                while (found.find()) {
                    if (isTheOne.test(module.getKey(), found.group(1))) {
                        return new Origin(nameOf(module.getKey()), i + 1, found.start(1), lines.get(i));
                    }
                }
            }
        }
        return Origin.UNKNOWN;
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
