package dev.cantrip.repl.unreal;

import dev.cantrip.data.SourceFolder;
import dev.cantrip.data.TagFile;
import dev.cantrip.data.TextFile;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.Types;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an Unreal project has that a script can import, and what it has that must be exported or mended first. */
public final class Survey {
    private static final Pattern TABLE = Pattern.compile("(?is).*\\.(?:csv|tsv|json|xlsx|xlsm|xls|ods)");
    private static final Pattern OTHER = Pattern.compile("(?is).*\\.(?:ini|uasset)");

    private static final Pattern TAG_SIGN = Pattern.compile(
            "UE_DEFINE_GAMEPLAY_TAG|AddNativeGameplayTag|(?im:^\\W*+\\w*GameplayTag(?:List|Redirects|TableList)\\h*+=)");

    /** Libraries and platforms' packaging bring files of their own, which are not the game's data. */
    private static final Pattern NOT_THE_GAME = Pattern.compile("(?is)(?:.*/)?(?:ThirdParty|Build|Localization)/.*");

    private final Path root;
    private final Map<String, Path> copies = new LinkedHashMap<>();
    private final List<Import> imports = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private final Map<String, Integer> tagsByFile = new LinkedHashMap<>();

    private Survey(Path root) {
        this.root = root;
    }

    /** Looks through a project, given its folder or its {@code .uproject} file. */
    public static Survey of(Path project) {
        boolean isProjectFile =
                Files.isRegularFile(project) && project.toString().matches("(?is).*\\.u(?:project|plugin)");
        if (!isProjectFile && !Files.isDirectory(project)) {
            throw new CantripException(Names.quote(project.toString())
                    + (Files.exists(project) ? " is not an Unreal project." : " does not exist.")
                    + " Give the folder that holds the .uproject file.");
        }
        var survey = new Survey(isProjectFile ? project.toAbsolutePath().resolveSibling("") : project);
        try {
            survey.lookThrough();
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot read " + Names.quote(project.toString()) + ": " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
        return survey;
    }

    /** The files to copy, by their paths in the project. */
    public Map<String, Path> copies() {
        return copies;
    }

    /** Those of tags come first. */
    public List<Import> imports() {
        return imports.stream()
                .sorted(Comparator.comparing(each -> !each.title().isEmpty()))
                .toList();
    }

    /** For each thing that was not read, its place, the reason and what to do. */
    public List<String> unread() {
        return unread;
    }

    private void lookThrough() throws IOException {
        SourceFolder listing = SourceFolder.list(
                root,
                file -> Stream.of(SourceFolder.CPP, TABLE, OTHER)
                        .anyMatch(kind -> kind.matcher(file.toString()).matches()));
        List<Path> assets = new ArrayList<>();
        for (Path file : listing.files()) {
            String path = pathOf(file);
            if (path.toLowerCase(Locale.ROOT).endsWith(".uasset")) {
                assets.add(file);
            } else if (!NOT_THE_GAME.matcher(path).matches()) {
                noteMistake(path, () -> read(file, path));
            }
        }
        importTagFiles();
        Set<String> exported = copies.values().stream().map(Survey::titleOf).collect(Collectors.toSet());
        for (Path asset : assets) {
            if (!exported.contains(titleOf(asset))) {
                Assets.howToExport(asset).ifPresent(how -> unread.add(pathOf(asset) + "  " + how));
            }
        }
        listing.links()
                .forEach(link ->
                        unread.add(pathOf(link) + "  This is a link, which is not followed. Copy what it leads to."));
    }

    /** A top folder that has C++ is imported whole, and brings its settings files with it. */
    private void importTagFiles() {
        Set<String> withCode = tagsByFile.keySet().stream()
                .filter(SourceFolder.CPP.asMatchPredicate())
                .map(Survey::topOf)
                .collect(Collectors.toSet());
        Map<String, Integer> byImport = new TreeMap<>();
        tagsByFile.forEach((path, tags) ->
                byImport.merge(withCode.contains(topOf(path)) ? topOf(path) : path, tags, Integer::sum));
        byImport.forEach((path, tags) ->
                imports.add(new Import("importTags", path, List.of(), "", ImportChooser.count(tags, "tag"))));
    }

    private static String topOf(String path) {
        return path.split("/", 2)[0];
    }

    private interface Reading {
        void run() throws IOException;
    }

    private void noteMistake(String path, Reading reading) {
        try {
            reading.run();
        } catch (CantripException e) {
            CantripException first = e.mistakes().get(0);
            unread.add((first.origin().isKnown() ? first.origin() : path) + "  " + first.sentence());
        } catch (IOException e) {
            unread.add(path + "  The file cannot be opened.");
        }
    }

    private void read(Path source, String path) throws IOException {
        if (TABLE.matcher(path).matches()) {
            readTables(source, path);
            return;
        }
        // Most settings and most code are about other things, and are not worth a word even if they cannot be read.
        if (Files.size(source) > UnrealFile.LARGEST
                || !TAG_SIGN.matcher(TextFile.read(source)).find()) {
            return;
        }
        TagFile tags = UnrealFile.read(source, path, UnrealFile.LARGEST).tags();
        tags.skipped().stream().filter(notice -> notice.contains("  Skipped: ")).forEach(unread::add);
        int count = tags.list().tags().size();
        if (count == 0 && tags.list().redirects().isEmpty()) {
            return;
        }
        copies.put(path, source);
        tagsByFile.put(path, count);
    }

    private void readTables(Path source, String path) throws IOException {
        // JSON that is not an array is some tool's settings.
        if (path.toLowerCase(Locale.ROOT).endsWith(".json")
                && Files.size(source) <= UnrealFile.LARGEST
                && !TextFile.read(source).stripLeading().startsWith("[")) {
            return;
        }
        UnrealFile file = UnrealFile.read(source, path, UnrealFile.LARGEST);
        List<String> sheets = file.sheets();
        if (sheets.isEmpty()) {
            add(source, new ImportChooser(file, path, titleOf(source), List.of()));
        }
        for (String sheet : sheets) {
            String title = titleOf(source) + (sheets.size() == 1 ? "" : "_" + sheet);
            List<String> options = List.of("sheet: " + Types.union(List.of(sheet)));
            noteMistake(path, () -> add(source, new ImportChooser(file.sheet(sheet), path, title, options)));
        }
    }

    private void add(Path source, ImportChooser chooser) {
        imports.add(chooser.choose());
        copies.put(pathOf(source), source);
    }

    private String pathOf(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static String titleOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
