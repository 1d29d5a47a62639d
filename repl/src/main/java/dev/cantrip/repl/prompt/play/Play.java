package dev.cantrip.repl.prompt.play;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.input.Binding;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.Key;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.console.Keystroke;
import dev.cantrip.repl.prompt.console.Screen;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Statements;
import dev.cantrip.repl.prompt.view.Feed;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One spell of play. The world moves in whole frames, and each is noted with the keys between them, so the spell is a
 * line like any other: it can be undone and exported. A rule that fails is shown and play goes on, to be mended by a save.
 */
public final class Play {
    public static final String NEEDS_A_TERMINAL =
            "Playing needs a terminal. Without one, a script can press a player's keys.";

    private static final long REDRAW_MILLIS = 50;
    private static final long WAIT_MILLIS = 5;
    private static final int LINES_LEFT_BEHIND = 8;
    private static final Set<String> KEYS = Key.all().stream().map(Key::name).collect(Collectors.toUnmodifiableSet());

    private final Workbench bench;
    private final World world;
    private final Screen screen;
    private final @Nullable Player player;
    private final Feed feed = new Feed();
    private final KeyPresser presser;
    private final List<String> script = new ArrayList<>();
    private long drawn = millis() - REDRAW_MILLIS;
    private int unnotedFrames;
    private boolean left;
    private @Nullable CantripException failure;

    private Play(Workbench bench, Screen screen, @Nullable Player player) {
        this.bench = bench;
        this.world = bench.world();
        this.screen = screen;
        this.player = player;
        this.presser = new KeyPresser(screen.reportsReleases(), this::moves, this::set);
    }

    /** Plays until Escape, and closes the screen. With no player, the keys do nothing. */
    public static void run(Workbench bench, Screen screen, @Nullable Player player) {
        double start = bench.world().time();
        Play play;
        try (screen) {
            play = new Play(bench, screen, player);
            bench.output().divert(play.feed, bench.world()::time);
            if (bench.isClient()) {
                play.followTheServer();
            }
            while (!play.left) {
                bench.transactions().changeAndName(play::untilSomethingIsPosted);
                screen.runTasks();
            }
        } finally {
            bench.output().stopDiverting();
        }
        bench.output().print(play.feed.latest(LINES_LEFT_BEHIND));
        bench.output().note("Played for " + Figures.seconds(bench.world().time() - start) + ".");
        if (play.failure != null) {
            bench.output().complain(Reports.mistakes(play.failure, Console.Input.NONE, bench.transcript()));
        }
    }

    private Line untilSomethingIsPosted() {
        script.clear();
        failure = null;
        var panel = new Panel(bench, screen, feed);
        var pace = new Pace(world.frames(), System::nanoTime);
        while (!left && !screen.hasTasks()) {
            readKey();
            run(pace.due());
            draw(panel);
        }
        noteFrames();
        return new Line(":play", String.join("\n", script) + ";");
    }

    /** A client runs no frames: the server's arrive among the posted tasks. */
    private void followTheServer() {
        var panel = new Panel(bench, screen, feed);
        while (!left) {
            readKey();
            script.clear();
            screen.runTasks();
            draw(panel);
        }
    }

    private void draw(Panel panel) {
        if (millis() - drawn >= REDRAW_MILLIS) {
            drawn = millis();
            screen.draw(panel.lines(present()));
        }
    }

    private void run(int frames) {
        if (frames == 0) {
            return;
        }
        unnotedFrames += frames;
        try {
            world.frames().run(frames);
        } catch (CantripException e) {
            if (failure == null || !String.valueOf(failure.getMessage()).equals(e.getMessage())) {
                feed.add(world.time(), Text.of(Style.BAD, String.valueOf(e.getMessage())));
            }
            failure = e;
        }
    }

    private void readKey() {
        Optional<Keystroke> stroke = screen.read(WAIT_MILLIS);
        presser.expectReleases(screen.reportsReleases());
        stroke.ifPresent(this::strike);
    }

    private void strike(Keystroke stroke) {
        if (stroke.key().equals(Keystroke.ESCAPE)) {
            left = stroke.motion() == Keystroke.Motion.PRESS;
            presser.releaseAll();
        } else if (KEYS.contains(stroke.key()) || stroke.motion() == Keystroke.Motion.BLUR) {
            presser.strike(stroke, millis());
        }
    }

    private boolean moves(String key) {
        return present().stream()
                .flatMap(someone -> Input.of(someone).bindings().stream())
                .filter(Binding::isLive)
                .anyMatch(binding ->
                        Key.of(key).equals(binding.key()) && binding.action().type() != InputAction.Type.BOOLEAN);
    }

    private void set(String key, boolean down) {
        present().ifPresent(someone -> {
            noteFrames();
            String method = down ? "press" : "release";
            script.add("world.player(%s).%s(%s);"
                    .formatted(Statements.quote(someone.name()), method, Statements.quote(key)));
            if (down) {
                Input.of(someone).press(key);
            } else {
                Input.of(someone).release(key);
            }
        });
    }

    private void noteFrames() {
        if (unnotedFrames > 0) {
            script.add("world.frames(" + unnotedFrames + ");");
        }
        unnotedFrames = 0;
    }

    private Optional<Player> present() {
        return Optional.ofNullable(player).filter(Player::exists);
    }

    private static long millis() {
        return System.nanoTime() / 1_000_000;
    }
}
