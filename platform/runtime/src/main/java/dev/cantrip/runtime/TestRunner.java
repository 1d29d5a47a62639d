package dev.cantrip.runtime;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.ScriptTest;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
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
    private final BundledPlugins bundled;
    private final ScriptEngine engine;
    private final FileWatch watch = new FileWatch(this::filesThatCountByBeingThere, System::nanoTime);
    private final Set<ProjectFiles> projects = ConcurrentHashMap.newKeySet();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Path> read = new HashSet<>();
    private final AtomicBoolean interrupted = new AtomicBoolean();

    private TestRunner(List<Path> paths, ProjectOptions options) {
        this.paths = paths.isEmpty() ? List.of(Path.of(".")) : List.copyOf(paths);
        // A test may define a rule again, and its world is thrown away.
        this.options = options.withStateLossAllowed(true).withReadOnly(true);
        bundled = new BundledPlugins(options);
        engine = ScriptEngine.create(options.scripts());
    }

    /** A folder stands for every {@code *.test.js} in or under it, and no path at all for the working folder. */
    public static TestRunner of(List<Path> filesOrFolders, ProjectOptions options) {
        return new TestRunner(filesOrFolders, options);
    }

    /**
     * Finds the test files anew, and runs them in order of name.
     *
     * @param each told of each result as it comes
     * @throws CantripException if a path is missing, or there is no test file
     */
    public List<TestResult> run(Consumer<TestResult> each) {
        Callbacks.given("The listener for results", each);
        warnings.clear();
        projects.clear();
        read.clear();
        List<Path> files = testFiles();
        files.forEach(file -> projects.add(ProjectFiles.find(file)));
        watch.beginLoad(file -> true);
        List<TestResult> results = new ArrayList<>();
        try {
            paths.forEach(ProjectFiles::checkExists);
            if (files.isEmpty()) {
                String places =
                        paths.stream().map(Path::toString).map(Names::quote).collect(Collectors.joining(", "));
                throw new CantripException("There is no *.test.js file in " + places + ".");
            }
            files.forEach(file -> run(file, each.andThen(results::add)));
        } finally {
            watch.follow(read);
        }
        return List.copyOf(results);
    }

    private void run(Path file, Consumer<TestResult> each) {
        try (Loader loader = new Loader(ProjectFiles.find(file), options, engine, bundled)) {
            TestResult loading = attempt(file, "loading", loader::open);
            read.addAll(loader.watched());
            if (!loading.passed()) {
                each.accept(loading);
                return;
            }
            warnings.addAll(loader.selection().warnings());
            List<ScriptTest> tests = loader.scripts().orElseThrow().tests();
            if (tests.isEmpty()) {
                warnings.add(Names.quote(file.toString()) + " has no tests.");
            }
            tests.forEach(test -> each.accept(attempt(file, test.name(), test::run)));
        }
    }

    private TestResult attempt(Path file, String name, Runnable step) {
        stopIfInterrupted();
        long start = System.nanoTime();
        CantripException failure = null;
        try {
            step.run();
        } catch (CantripException e) {
            failure = e;
        } catch (StoppedException e) {
            interrupted.set(false);
            throw e;
        }
        return new TestResult(file, name, Duration.ofNanos(System.nanoTime() - start), failure);
    }

    /** A sentence for each jar that the last run left out, and each of its files that had no tests. */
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

    private List<Path> filesThatCountByBeingThere() {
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
                        : Stream.of(entry)
                                .filter(file -> ProjectFiles.hasEnding(file, ".test.js") && Files.isRegularFile(file)));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    @Override
    public void close() {
        engine.close();
    }
}
