package dev.cantrip.runtime.loading;

import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.script.Scripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scripts that a {@link Loader} starts from, and the files that its loads have read. */
public final class ScriptFiles {
    /** The project's own, unless a client has accepted its server's. */
    private ProjectFiles project;

    /** The scripts that were added after the project opened. */
    List<Path> added = List.of();

    /** What the latest load read or looked for, even if it failed. */
    Set<Path> lastRead = Set.of();

    private @Nullable Scripts inForce;

    /** They outlast a change of plugins, by when the files may have been edited. */
    private @Nullable Map<String, String> fingerprints;

    ScriptFiles(ProjectFiles project) {
        this.project = project;
    }

    /** Takes effect at the next load. Plugins still come from the project's own folder. */
    public void readFrom(ProjectFiles other) {
        project = other;
    }

    Path folder() {
        return project.folder();
    }

    /** The scripts to run, in order. */
    public List<Path> modules() {
        return modulesWith(added);
    }

    /** A script that was added and has since been deleted is left out, so its rules go. */
    List<Path> modulesWith(List<Path> extra) {
        return Stream.concat(project.modules().stream(), extra.stream().filter(Files::exists))
                .distinct()
                .toList();
    }

    void follow(@Nullable Scripts scripts) {
        inForce = scripts;
        fingerprints = null;
    }

    /** The scripts and data files that the rules in force were read from. */
    public Set<Path> read() {
        return filesInForce().filter(Files::isRegularFile).collect(Collectors.toUnmodifiableSet());
    }

    /** Those that were {@link #read}, and the files that were read from npm packages. */
    public Set<Path> neededByACopy() {
        Stream<Path> ofPackages = Stream.ofNullable(inForce).flatMap(scripts -> scripts.packageFiles().stream());
        return Stream.concat(read().stream(), ofPackages).collect(Collectors.toUnmodifiableSet());
    }

    /** Each one whose saving could change the rules or mend a mistake. */
    Stream<Path> watched() {
        return Stream.concat(Stream.concat(lastRead.stream(), added.stream()), filesInForce());
    }

    private Stream<Path> filesInForce() {
        return Stream.ofNullable(inForce).flatMap(scripts -> scripts.files().stream());
    }

    /** The first call after a load reads the files again, so they must still be as they were loaded. */
    Map<String, String> fingerprints() {
        if (fingerprints == null) {
            fingerprints = Fingerprints.ofFiles(folder(), read());
        }
        return fingerprints;
    }
}
