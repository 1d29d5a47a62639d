package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ReloadUndo;
import dev.cantrip.runtime.Update;
import dev.cantrip.world.World;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes the rules under the running world, reports what changed, and lets {@code :undo} take it back. */
public final class Reloads {
    private final Workbench bench;
    private final Project project;
    private final World world;
    private final Output output;
    private @Nullable Update latestUpdate;

    Reloads(Workbench bench) {
        this.bench = bench;
        project = bench.project();
        world = bench.world();
        output = bench.output();
    }

    /** Runs something that may change the rules, and reports what it did. */
    public void run(String heading, Supplier<Optional<Update>> action) {
        output.restartLog(world.time());
        Runnable timelineBack = bench.timeline().mark();
        var before = new AtomicReference<@Nullable ReloadUndo>();
        world.onFirstChange(bench.isClient() || bench.isLive() ? null : () -> before.set(prepareUndo()));
        try {
            Optional<Update> update = action.get();
            world.onFirstChange(null);
            ReloadUndo reload = update.filter(Update::ok).isPresent() ? before.getAndSet(null) : null;
            if (reload != null) {
                bench.transactions().keepReload(Reports.cause(update.orElseThrow()), reload, () -> {
                    reload.undo();
                    timelineBack.run();
                });
            }
            update.ifPresent(done -> report(done, heading));
        } finally {
            world.onFirstChange(null);
            bench.rescue().fallBackOn(null);
            Optional.ofNullable(before.get()).ifPresent(ReloadUndo::close);
        }
    }

    private ReloadUndo prepareUndo() {
        ReloadUndo reload = project.prepareUndo();
        bench.rescue().fallBackOn(reload.checkpoint());
        return reload;
    }

    /** The latest change of rules that succeeded, once. */
    public Optional<Update> takeUpdate() {
        Optional<Update> update = Optional.ofNullable(latestUpdate);
        latestUpdate = null;
        return update;
    }

    private void report(Update update, String heading) {
        if (!update.ok()) {
            update.warnings().forEach(output::warn);
            bench.transactions().setAftermath("Nothing was reloaded: the old rules run on.");
            throw CantripException.of(update.mistakes());
        }

        latestUpdate = update;
        bench.imports().follow();
        output.finishLogAfter(Reports.update(update, heading));
        update.warnings().forEach(output::warn);
        if (!bench.isLive() && !update.rules().ended().isEmpty()) {
            output.note(
                    ":undo takes this back, with all that ended. To keep state under a new name, see :help renamed.");
        }
        if (update.plugins().isEmpty() && !bench.typedRules().hiding().isEmpty()) {
            output.note("Still as typed here, whatever the files say: "
                    + String.join(", ", bench.typedRules().hiding()) + ".");
        }
        bench.worlds().setSceneIfMissed();
    }
}
