package dev.cantrip.runtime;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.StoppedException;
import dev.cantrip.runtime.TestResult.Evidence;
import dev.cantrip.runtime.TestResult.Status;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.runtime.plugins.InstalledPlugins;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.testing.Coverage;
import dev.cantrip.script.testing.SnapshotFile;
import dev.cantrip.script.testing.Snapshots;
import dev.cantrip.script.testing.TestCase;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs test files, any number of times. Each file gets a game of its own, with its project's plugins and the top level of
 * its project's {@code main.js}.
 */
public final class TestRunner implements AutoCloseable {
    /** Folders that hold other people's files, or a build's copies of the project's. */
    private static final Set<String> NOT_SEARCHED = Set.of("node_modules", "target");

    private final List<Path> paths;
    private final ProjectOptions options;
    private final TestOptions choices;
    private final BundledPlugins bundled;
    private final ScriptEngine engine;
    private final FileWatch watch = new FileWatch(this::testsAndPlugins, System::nanoTime);
    private final Set<ProjectFiles> projects = ConcurrentHashMap.newKeySet();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Path> read = new HashSet<>();
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final List<Snapshots.Changes> snapshotChanges = new ArrayList<>();
    private Coverage coverage = new Coverage();

    private TestRunner(List<Path> paths, ProjectOptions options, TestOptions choices) {
        this.choices = choices;
        this.paths = paths.isEmpty() ? List.of(Path.of(".")) : List.copyOf(paths);
        // A test may define a rule again, and its world is thrown away.
        this.options = options.withStateLossAllowed(true).withReadOnly(true);
        bundled = new BundledPlugins(options);
        engine = ScriptEngine.create(options.scripts());
    }

    /**
     * A folder stands for every {@code *.test.js} and {@code *.test.ts} in or under it, and no path at all for the working
     * folder. A snapshot that is missing is written, unless the environment sets {@code CI}.
     */
    public static TestRunner of(List<Path> filesOrFolders, ProjectOptions options) {
        return of(filesOrFolders, options, TestOptions.of("", false, false));
    }

    @Internal
    public static TestRunner of(List<Path> filesOrFolders, ProjectOptions options, TestOptions choices) {
        return new TestRunner(filesOrFolders, options, choices);
    }

    /**
     * Finds the test files anew, and runs them in order of name.
     *
     * @param each told of each result as it comes
     * @throws CantripException if a path is missing, there is no test file, or a filter matches no test
     */
    public List<TestResult> run(Consumer<TestResult> each) {
        Callbacks.given("The listener for results", each);
        warnings.clear();
        projects.clear();
        read.clear();
        snapshotChanges.clear();
        coverage = new Coverage();
        List<Path> files = testFiles();
        files.forEach(file -> projects.add(ProjectFiles.find(file)));
        watch.beginLoad(file -> true);
        List<TestResult> results = new ArrayList<>();
        try {
            paths.forEach(ProjectFiles::checkExists);
            if (files.isEmpty()) {
                String places =
                        paths.stream().map(Path::toString).map(Names::quote).collect(Collectors.joining(", "));
                throw new CantripException("There is no *.test.js file in " + places + ", and no *.test.ts.");
            }
            files.forEach(file -> run(file, each.andThen(results::add)));
            checkFilterMatched(results);
            warnOfStraySnapshots(files);
        } finally {
            watch.follow(read);
        }
        return List.copyOf(results);
    }

    private void run(Path file, Consumer<TestResult> each) {
        try (Loader loader = new Loader(ProjectFiles.find(file), options, engine, bundled)) {
            var snapshots = new Snapshots(file, choices.writing());
            TestResult loading = attempt(file, "loading", () -> {
                loader.open();
                snapshots.load();
            });
            read.addAll(loader.watched());
            if (!loading.passed()) {
                each.accept(loading);
                return;
            }
            warnings.addAll(loader.selection().warnings());
            Scripts scripts = loader.scripts().orElseThrow();
            List<TestCase> tests =
                    scripts.tests().stream().map(TestCase.class::cast).toList();
            if (tests.isEmpty()) {
                warnings.add(Names.quote(file.toString()) + " has no tests.");
            } else if (choices.coverage()) {
                coverage.watch(tests.get(0), scripts.files());
            }
            boolean narrowed = tests.stream().anyMatch(test -> test.plan() == TestCase.Plan.PASS_OVER);
            if (narrowed && choices.underCi()) {
                warnings.add(Names.quote(file.toString()) + " still has an 'only', which skips its other tests.");
            }
            tests.forEach(test -> each.accept(run(file, test, snapshots.of(test))));
            boolean wholeRun = !narrowed && choices.filter().isEmpty();
            TestResult saving = attempt(file, "snapshots", () -> snapshotChanges.add(snapshots.save(wholeRun)));
            if (!saving.passed()) {
                each.accept(saving);
            }
        }
    }

    private TestResult run(Path file, TestCase test, Snapshots.OfTest snapshots) {
        TestResult result;
        if (!test.nameContains(choices.filter())) {
            result = notRun(file, test, Status.FILTERED);
        } else {
            result = switch (test.plan()) {
                case RUN -> timed(file, test.name(), () -> test.attempt(snapshots));
                case TODO -> notRun(file, test, Status.TODO);
                case SKIP, PASS_OVER -> notRun(file, test, Status.SKIPPED);
            };
        }
        if (result.status() != Status.PASSED) {
            snapshots.keep();
        }
        return result;
    }

    private static TestResult notRun(Path file, TestCase test, Status status) {
        return new TestResult(file, test.name(), Duration.ZERO, null, status, Evidence.NONE);
    }

    private TestResult attempt(Path file, String name, Runnable step) {
        return timed(file, name, () -> {
            step.run();
            return Optional.empty();
        });
    }

    private TestResult timed(Path file, String name, Supplier<Optional<TestCase.Failure>> step) {
        stopIfInterrupted();
        long start = System.nanoTime();
        TestCase.Failure failure;
        try {
            failure = step.get().orElse(null);
        } catch (CantripException e) {
            failure = new TestCase.Failure(e, "", "", "");
        } catch (StoppedException e) {
            interrupted.set(false);
            throw e;
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        if (failure == null) {
            return new TestResult(file, name, time, null);
        }
        var evidence = new Evidence(failure.expected(), failure.received(), failure.explanation());
        return new TestResult(file, name, time, failure.mistake(), Status.FAILED, evidence);
    }

    private void checkFilterMatched(List<TestResult> results) {
        String filter = choices.filter();
        if (!filter.isEmpty() && results.stream().allMatch(result -> result.status() == Status.FILTERED)) {
            List<String> parts = results.stream()
                    .flatMap(result -> Stream.of(" > ", " ")
                            .flatMap(gap -> Stream.of(result.name().split(gap))))
                    .distinct()
                    .toList();
            throw new CantripException("No test's name contains " + Names.quote(filter) + "."
                    + Names.nearest(filter, parts).map(Names::didYouMean).orElse(""));
        }
    }

    /** They are never removed, since a test file that was only renamed should take its snapshots with it. */
    private void warnOfStraySnapshots(List<Path> testFiles) {
        testFiles.stream()
                .map(file -> file.resolveSibling(SnapshotFile.FOLDER))
                .distinct()
                .flatMap(folder -> ProjectFiles.list(folder).stream())
                .map(SnapshotFile::new)
                .filter(SnapshotFile::isStray)
                .forEach(stray -> warnings.add(Names.quote(stray.path().toString())
                        + " is obsolete, since its test file has gone. Rename it or delete it."));
    }

    /** What the last run did to each test file's snapshots. */
    @Internal
    public List<Snapshots.Changes> snapshotChanges() {
        return List.copyOf(snapshotChanges);
    }

    /** What the last run reached, if it was asked to count that. */
    @Internal
    public Coverage coverage() {
        return coverage;
    }

    /** A sentence for each doubt about the last run, such as a jar that it left out or a file that had no tests. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Waits until a file that the last run read, or a new test file or jar, has been saved. Returns those files. */
    public List<Path> awaitChange() throws InterruptedException {
        while (true) {
            stopIfInterrupted();
            Set<Path> saved = watch.saved().keySet();
            if (!saved.isEmpty()) {
                return List.copyOf(saved);
            }
            Thread.sleep(FileWatch.INTERVAL.toMillis());
        }
    }

    /** From any thread, makes {@link #run} or {@link #awaitChange} throw {@link StoppedException}. */
    public void interrupt() {
        interrupted.set(true);
        engine.interrupt();
    }

    private void stopIfInterrupted() {
        if (interrupted.getAndSet(false)) {
            throw new StoppedException();
        }
    }

    private List<Path> testsAndPlugins() {
        return Stream.concat(
                        testFiles().stream().map(TestRunner::absolute),
                        projects.stream()
                                .map(ProjectFiles::pluginFolder)
                                .distinct()
                                .flatMap(folder -> new InstalledPlugins(folder).watched().stream()))
                .toList();
    }

    /** Each file once, by the first path that leads to it. */
    private List<Path> testFiles() {
        Map<Path, Path> found = new LinkedHashMap<>();
        paths.stream()
                .filter(Files::exists)
                .flatMap(path -> Files.isDirectory(path) ? testFilesUnder(path) : Stream.of(path))
                .forEach(file -> found.putIfAbsent(absolute(file), file.normalize()));
        return List.copyOf(found.values());
    }

    private static Stream<Path> testFilesUnder(Path folder) {
        return ProjectFiles.list(folder).stream()
                .filter(entry -> !ProjectFiles.isHidden(entry) && !NOT_SEARCHED.contains(ProjectFiles.nameOf(entry)))
                .flatMap(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        ? testFilesUnder(entry)
                        : Stream.of(entry).filter(file -> ProjectFiles.isTest(file) && Files.isRegularFile(file)));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    @Override
    public void close() {
        engine.close();
    }
}
