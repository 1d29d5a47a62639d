package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.files.Waker;
import dev.cantrip.world.Reload;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Watches the files that a {@link Loader} has read, and has it load them again when they are saved. */
public final class Reloader implements AutoCloseable {
    private final Loader loader;
    private final FileWatch watch;
    private final List<Waker> wakers = new CopyOnWriteArrayList<>();

    /** What the files held when the rules in force were read. It is valid until the loader's count of loads changes. */
    private Map<Path, Long> contentsInForce = Map.of();

    private long loadOfContents = -1;

    public Reloader(Loader loader, FileWatch watch) {
        this.loader = loader;
        this.watch = watch;
    }

    public void open(Consumer<Loader> firstLoad) {
        watch.beginLoad(file -> true);
        firstLoad.accept(loader);
        finishLoad();
    }

    /** Adds a script, given by its absolute path, and reloads. */
    public Update add(Path script) {
        return alone(() -> {
            Update update = loader.add(script);
            watch.follow(loader.watched());
            return update;
        });
    }

    public Update reload() {
        return reload(false);
    }

    /** Empty unless a file has been saved and has stopped changing. */
    public Optional<Update> reloadIfSaved() {
        List<Path> saved = List.copyOf(watch.saved().keySet());
        if (saved.isEmpty()) {
            return Optional.empty();
        }
        if (loadOfContents == loader.loads() && isBackAsLoaded()) {
            return Optional.of(new Update(saved, List.of(), Reload.NOTHING, List.of(), List.of()));
        }
        boolean onlyJars = saved.stream().allMatch(ProjectFiles::isJar);
        Update done = reload(onlyJars);
        return Optional.of(new Update(saved, done.plugins(), done.rules(), done.mistakes(), done.warnings()));
    }

    /** Whether any file differs from what was loaded, even one that is still being saved. */
    public boolean isBehind() {
        return !watch.differing().isEmpty();
    }

    /** Whether a new load of the files would give the rules that are in force. */
    public boolean matchesFiles() {
        return loader.mistakes().isEmpty() && !loader.isUndone() && !isBehind();
    }

    /** Reloads if any file differs, and then throws the project's mistakes, if it has any. */
    public void catchUp() {
        if (isBehind()) {
            reload();
        }
        if (!loader.mistakes().isEmpty()) {
            throw CantripException.of(loader.mistakes());
        }
    }

    private Update reload(boolean onlyJars) {
        return alone(() -> {
            watch.beginLoad(file -> !onlyJars || ProjectFiles.isJar(file));
            Update update = loader.reload(onlyJars);
            finishLoad();
            return update;
        });
    }

    private Update alone(Supplier<Update> load) {
        return loader.game().world().callStack().alone(load);
    }

    private void finishLoad() {
        watch.follow(loader.watched());
        if (loader.mistakes().isEmpty()) {
            contentsInForce = watch.contents();
            loadOfContents = loader.loads();
        }
    }

    /** Taking back an edit that did not load needs no reload, and so disturbs no client. */
    private boolean isBackAsLoaded() {
        if (loader.mistakes().isEmpty()) {
            return false;
        }
        watch.beginLoad(file -> true);
        boolean back = watch.hasReturnedTo(contentsInForce);
        if (back) {
            loader.forgetMistakes();
            watch.follow(loader.watched());
        }
        return back;
    }

    /** Runs that code, on a thread of its own, whenever {@link #reloadIfSaved} has something to do. */
    public void whenSaved(Runnable wake) {
        wakers.add(Waker.start(watch, wake));
    }

    /** From any thread, runs all that was given to {@link #whenSaved}. */
    public void wake() {
        wakers.forEach(Waker::wakeNow);
    }

    @Override
    public void close() {
        wakers.forEach(Waker::stop);
        wakers.clear();
    }
}
