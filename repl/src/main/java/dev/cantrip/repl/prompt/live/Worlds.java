package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.List;

/** Starts the world from the project's scene, and starts it again or puts a saved one in its place. */
public final class Worlds {
    private final Workbench bench;
    private final Project project;
    private final World world;
    private final Output output;
    private final boolean quiet;
    private boolean sceneIsSet;

    /** @param quiet whether what the scene prints is left out */
    Worlds(Workbench bench, boolean quiet) {
        this.bench = bench;
        project = bench.project();
        world = bench.world();
        output = bench.output();
        this.quiet = quiet;
        sceneIsSet = bench.isLive();
    }

    /** Sets the scene, or throws the mistakes that keep the project from loading. */
    public void start() {
        project.warnings().forEach(output::warn);
        if (!project.mistakes().isEmpty()) {
            bench.transactions().setAftermath("The project's rules load once this is fixed and saved.");
            throw CantripException.of(project.mistakes());
        }
        if (!bench.isClient()) {
            setScene();
        }
    }

    /** Puts another world in the place of this one, whose past no longer counts. */
    public void replace(Line line, Runnable action) {
        bench.transactions().change(line, () -> {
            bench.timeline().log().restart();
            action.run();
            bench.timeline().clear();
            bench.events().skipUnheard();
            project.game().trace().clear();
        });
    }

    public void reset() {
        // Players outlast a world, and would be in the way of a scene that adds them.
        List<Player> players = world.players().all();
        // A test skips a restore, so it has neither the save's seed nor its players.
        boolean restored = bench.transcript().isRestored();
        String script = (players.isEmpty() && !restored ? "" : "world.players.forEach((player) => player.remove());\n")
                + (restored ? "world.seed(" + world.seed() + ");\n" : "")
                + "world.reset();" + (project.hasScene() ? "\n" + Transcript.SCENE + "();" : "");
        replace(new Line(Transcript.RESET, script), () -> {
            bench.events()
                    .silently(() -> players.stream().filter(Player::exists).forEach(Player::remove));
            world.reset();
            runScene();
        });
    }

    /** For a project that did not load at first, and now has. */
    void setSceneIfMissed() {
        if (!sceneIsSet && project.hasScene()) {
            setScene();
            output.note("The scene is set.");
        }
    }

    private void setScene() {
        if (project.hasScene()) {
            bench.transactions().change(new Line("", Transcript.SCENE + "()"), this::runScene);
            bench.transactions().clearUndo();
        }
    }

    private void runScene() {
        output.muteScripts(quiet);
        try {
            if (project.hasScene()) {
                bench.events().silently(project::runScene);
                sceneIsSet = true;
                bench.timeline().clear();
            }
        } finally {
            output.muteScripts(false);
        }
    }
}
