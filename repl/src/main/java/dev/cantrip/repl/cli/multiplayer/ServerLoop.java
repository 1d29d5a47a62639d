package dev.cantrip.repl.cli.multiplayer;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.net.Server;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.prompt.play.Pace;
import dev.cantrip.runtime.Host;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.Update;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A server's frames, in real time, and its log. A rule that fails is logged and the world goes on, to be mended by a save. */
public final class ServerLoop {
    /** Clients are answered at least this often, however low the frame rate. */
    private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(50);

    private static final int MOST_REMEMBERED = 100;
    private static final int MOST_LISTED = 10;

    private final Output output;
    private final Function<Throwable, String> wording;
    private final Project project;
    private final World world;
    private final Host host;

    /** A rule that fails in every frame is logged once, until the next reload. */
    private final Set<String> logged = new HashSet<>();

    private Runnable saveIfDue = () -> {};
    private long savedAt = System.nanoTime();

    /** @param wording gives a failure as the user asked to see it */
    public ServerLoop(Project project, Host host, Output output, Function<Throwable, String> wording) {
        this.output = output;
        this.wording = wording;
        this.project = project;
        this.world = project.game().world();
        this.host = host;
        project.game().observe(PlayerEvent.class, event -> {
            if (event.change() == PlayerEvent.Change.JOINED) {
                log(Style.GOOD, Names.quote(event.player().name()) + " joined.");
            }
        });
        host.server().onDeparture(this::departed);
        host.server()
                .onAbsence(absence ->
                        log(Style.PLAIN, Names.quote(absence.player().name()) + " is away. " + absence.reason()));
        host.server().onReturn(player -> log(Style.GOOD, Names.quote(player.name()) + " is back."));
    }

    /** A save that fails is logged each time, and the world goes on. */
    public void autosave(ServerSaves saves, Duration interval) {
        saveIfDue = () -> {
            try {
                saves.checkStarted();
                if (System.nanoTime() - savedAt >= interval.toNanos()) {
                    savedAt = System.nanoTime();
                    saves.start(world);
                }
            } catch (CantripException e) {
                log(Style.BAD, e.sentence());
            }
        };
    }

    /** Closes the host at the end, so that a save made afterwards holds no client's player. */
    public void runUntil(BooleanSupplier stopped) {
        var pace = new Pace(world.frames(), System::nanoTime);
        try {
            while (!stopped.getAsBoolean()) {
                int frames = pace.due();
                attempt(() -> project.poll().ifPresent(this::reloaded));
                if (frames > 0) {
                    project.game().metrics().frame(() -> step(frames));
                } else {
                    step(0);
                }
                saveIfDue.run();
                LockSupport.parkNanos(Math.min(pace.untilNext(), LONGEST_PAUSE));
            }
        } finally {
            attempt(host::close);
        }
    }

    private void step(int frames) {
        attempt(host::receive);
        attempt(() -> world.frames().run(frames));
        attempt(host::publish);
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (CantripException e) {
            if (logged.size() >= MOST_REMEMBERED) {
                logged.clear();
            }
            if (logged.add(e.report())) {
                output.remark(Style.BAD, time() + wording.apply(e));
            }
        }
    }

    private void reloaded(Update update) {
        logged.clear();
        output.warn(update.warnings());
        if (update.ok()) {
            List<String> files = update.files().stream()
                    .map(file -> String.valueOf(file.getFileName()))
                    .toList();
            String plugins = update.plugins().isEmpty() ? "" : ": " + String.join(", ", update.plugins());
            log(
                    Style.GOOD,
                    "Reloaded " + (files.isEmpty() ? "from an attached prompt" + plugins : String.join(", ", files))
                            + ".");
            List<String> ended = update.rules().ended();
            ended.stream().limit(MOST_LISTED).forEach(each -> log(Style.WARNING, "Ended the " + each + "."));
            if (ended.size() > MOST_LISTED) {
                log(Style.WARNING, "Ended " + (ended.size() - MOST_LISTED) + " more.");
            }
        } else {
            output.remark(Style.BAD, wording.apply(CantripException.of(update.mistakes())));
            log(Style.WARNING, "Nothing was reloaded: the old rules run on.");
        }
    }

    private void departed(Server.Departure departure) {
        if (departure.player().isEmpty()) {
            log(Style.WARNING, departure.connection() + " did not join. " + departure.reason());
        } else {
            log(Style.PLAIN, Names.quote(departure.player()) + " left. " + departure.reason());
        }
    }

    private void log(Style style, String sentence) {
        output.remark(style, time() + SafeText.line(sentence));
    }

    private String time() {
        return String.format(Locale.ROOT, "%.1fs  ", world.time());
    }
}
