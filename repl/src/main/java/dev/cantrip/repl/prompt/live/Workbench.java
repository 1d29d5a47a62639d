package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.net.Client;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ReloadUndo;
import dev.cantrip.runtime.Update;
import dev.cantrip.script.prompt.Session.Printed;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open project, changed one line at a time. A line happens whole or not at all: it takes a checkpoint at its first
 * change, which a failure restores at once and {@code :undo} restores later. On a live game it takes none, and what it has
 * done stays.
 */
public final class Workbench {
    private static final String TOO_LARGE =
            String.format(Locale.ROOT, "Undo and rollback are off past %,d entities.", UndoStack.MOST_ENTITIES);
    private static final int MOST_LIVE_LINES = 1000;

    private final Project project;
    private final Output output;
    private final boolean example;
    private final boolean live;
    private final TypedRules typedRules;
    private final Transcript transcript;
    private final Imports imports;
    private final Rescue rescue;
    private final UndoStack undo = new UndoStack();
    private @Nullable Recording recording;
    private @Nullable ServerConnection server;
    private @Nullable Update latestUpdate;
    private boolean sceneIsSet;
    private boolean saidTooLarge;
    private String aftermath = "";

    /** @param example whether the scene's own output is left out, as it is for a bundled example */
    public Workbench(Project project, Output output, boolean example) {
        this(project, output, example, false);
        startRecording();
    }

    private Workbench(Project project, Output output, boolean example, boolean live) {
        this.project = project;
        this.output = output;
        this.example = example;
        this.live = live;
        sceneIsSet = live;
        typedRules = new TypedRules(project.game());
        transcript = new Transcript(project.game());
        imports = new Imports(this);
        rescue = new Rescue(project.game().world());
    }

    /** One for a game that runs by itself. It takes no checkpoints, and must be {@link #startRecording recording} to be used. */
    public static Workbench onLiveGame(Project project, Output output) {
        return new Workbench(project, output, false, true);
    }

    public boolean isLive() {
        return live;
    }

    public void startRecording() {
        if (recording == null) {
            recording = new Recording(project.game(), output, live);
        }
    }

    /** Leaves nothing running that would slow the game. */
    public void stopRecording() {
        recording().close();
        recording = null;
        project.profile().stop();
    }

    private Recording recording() {
        return Objects.requireNonNull(recording);
    }

    private EventFeed events() {
        return recording().events;
    }

    /** Runs a user's work between the frames of a live game. */
    public <T> T takeTurn(Supplier<T> work) {
        transcript.keepLatest(MOST_LIVE_LINES);
        try {
            return recording().inForeground(work);
        } finally {
            output.restartLog(0);
        }
    }

    /** What {@code :why} alone explains. */
    public Optional<Step> lastExplanation() {
        return recording().lastExplanation();
    }

    /** The latest change of rules that succeeded, once. */
    public Optional<Update> takeUpdate() {
        Optional<Update> update = Optional.ofNullable(latestUpdate);
        latestUpdate = null;
        return update;
    }

    /** A path as the user typed it, which starts from their folder. */
    public Path file(Path typed) {
        return output.folder().resolve(typed);
    }

    public Project project() {
        return project;
    }

    public World world() {
        return project.game().world();
    }

    public Output output() {
        return output;
    }

    public Rescue rescue() {
        return rescue;
    }

    public Timeline timeline() {
        return recording().timeline;
    }

    public Transcript transcript() {
        return transcript;
    }

    public TypedRules typedRules() {
        return typedRules;
    }

    public Imports imports() {
        return imports;
    }

    /** Makes it a client's, where the server sets the scene and nothing can be undone. */
    public ServerConnection join(Function<Project, Client> joining) {
        // The prompt's context is slow to open, so that is done before the server starts to count silence.
        project.session().eval("var me;");
        events().silently(() -> server = new ServerConnection(joining.apply(project), project, output));
        timeline().clear();
        return server().orElseThrow();
    }

    /** Present on a client. */
    public Optional<ServerConnection> server() {
        return Optional.ofNullable(server);
    }

    /** The name that a command's argument stands for: on a client, {@code me} is the player's entity. */
    public String resolve(String name) {
        return server().filter(unused -> name.equals("me"))
                .flatMap(client -> client.player().entity())
                .map(Entity::name)
                .orElse(name);
    }

    /** A clock that runs on by itself has no fractions, which would only flicker. */
    public double shownTime() {
        return server != null || live ? Math.floor(world().time()) : world().time();
    }

    /** Its seed, or that it is live or, on a client, which is not told the seed, its player. */
    public String standing() {
        if (server != null) {
            return "joined as " + server.player().name();
        }
        return live ? "live" : "seed " + world().seed();
    }

    /** The status line. */
    public Text status() {
        String facts = String.join(
                "  ·  ", "", Figures.seconds(shownTime()), standing(), Figures.count(world().entityCount(), "entity"));
        Text status = Text.of(Style.NAME, project.name()).and(Style.FAINT, facts);
        return project.mistakes().isEmpty()
                ? status
                : status.and(Style.FAINT, "  ·  ").and(Style.BAD, "the last edit did not load");
    }

    /** False only on a client, for another player than its own. */
    public boolean knows(Player player) {
        return server == null || server.player().equals(player);
    }

    public void checkAuthority(String command) {
        if (server != null) {
            throw new CantripException(
                    command + " does not work on a client: the world and its rules are the server's.");
        }
    }

    /** Sets the scene, or throws the mistakes that keep the project from loading. */
    public void start() {
        project.warnings().forEach(output::warn);
        if (!project.mistakes().isEmpty()) {
            aftermath = "The project's rules load once this is fixed and saved.";
            throw CantripException.of(project.mistakes());
        }
        if (server == null) {
            setScene();
        }
    }

    /** Runs JavaScript. A pasted script's scene is a line of its own, so that its definitions outlast a failed scene. */
    public void evaluate(String typed) {
        Snippet snippet = Snippet.of(typed);
        imports.loadNewScripts(snippet.imports());
        var line = new Line(typed, snippet.script());
        Supplier<List<Text>> definitions = typedRules.notice(line);
        Printed printed = attempt(result -> line, () -> {
            imports.run(snippet.imports());
            return project.session().eval(snippet.code());
        });
        List<Text> defined = definitions.get();
        boolean reported = output.finishLogAfter(defined);
        if (live && !defined.isEmpty()) {
            output.note("That lasts until the game stops. :forget takes back a rule.");
        }
        boolean saysNothingNew = switch (printed.kind()) {
            case VALUE -> false;
            case DEFINITION -> !defined.isEmpty();
            default -> reported;
        };
        if (!saysNothingNew) {
            output.print(Text.lines(printed.kind() == Printed.Kind.REFUSAL ? Style.BAD : Style.PLAIN, printed.text()));
        }
        if (snippet.scene().isPresent()) {
            String call = snippet.scene().get() + "()";
            try {
                evaluate(call);
            } catch (CantripException e) {
                aftermath =
                        "The script's definitions stand, but its scene was not set. To try again, call " + call + ".";
                throw e;
            }
        }
    }

    /** Makes a change for a command, and tells whether anything was reported. */
    public boolean change(Line line, Runnable action) {
        return changeAndName(() -> {
            action.run();
            return line;
        });
    }

    /** As {@link #change}, where what the line came to is known only afterwards. */
    public boolean changeAndName(Supplier<Line> action) {
        attempt(line -> line, action);
        return output.finishLog();
    }

    /** Runs a feature's command, and prints its changes and then its lines. It counts as a line only if it makes a change. */
    public void runCommand(String typed, Supplier<List<Text>> command) {
        List<Text> lines = attempt(result -> new Line(typed, ""), command);
        output.finishLog();
        output.print(lines);
    }

    /** Puts another world in the place of this one, whose past no longer counts. */
    public void replaceWorld(Line line, Runnable action) {
        change(line, () -> {
            timeline().log().restart();
            action.run();
            timeline().clear();
            events().skipUnheard();
            project.game().trace().clear();
        });
    }

    public void reset() {
        // Players outlast a world, and would be in the way of a scene that adds them.
        List<Player> players = world().players().all();
        // A test skips a restore, so it has neither the save's seed nor its players.
        boolean restored = transcript.isRestored();
        String script = (players.isEmpty() && !restored ? "" : "world.players.forEach((player) => player.remove());\n")
                + (restored ? "world.seed(" + world().seed() + ");\n" : "")
                + "world.reset();" + (project.hasScene() ? "\n" + Transcript.SCENE + "();" : "");
        replaceWorld(new Line(Transcript.RESET, script), () -> {
            events().silently(() -> players.stream().filter(Player::exists).forEach(Player::remove));
            world().reset();
            runScene();
        });
    }

    /** Takes back the latest line or reload, and says which. */
    public void undo() {
        UndoStack.Entry undone = undo.undo();
        imports.follow();
        output.print(Reports.undone(undone.typed()));
        if (undone.reload() != null) {
            output.note("The rules and the world are as they were. Your scripts are still as you saved them.");
        }
    }

    /** Runs something that may change the rules, and reports what it did. */
    public void update(String heading, Supplier<Optional<Update>> action) {
        output.restartLog(world().time());
        Runnable timelineBack = timeline().mark();
        var before = new AtomicReference<@Nullable ReloadUndo>();
        world().onFirstChange(server == null && !live ? () -> before.set(prepareUndo()) : null);
        try {
            Optional<Update> update = action.get();
            world().onFirstChange(null);
            ReloadUndo reload = update.filter(Update::ok).isPresent() ? before.getAndSet(null) : null;
            if (reload != null) {
                undo.pushReload(Reports.cause(update.orElseThrow()), reload, () -> {
                    reload.undo();
                    timelineBack.run();
                });
            }
            update.ifPresent(done -> report(done, heading));
        } finally {
            world().onFirstChange(null);
            rescue.fallBackOn(null);
            Optional.ofNullable(before.get()).ifPresent(ReloadUndo::close);
        }
    }

    private ReloadUndo prepareUndo() {
        ReloadUndo reload = project.prepareUndo();
        rescue.fallBackOn(reload.checkpoint());
        return reload;
    }

    /** What became of the world after the last failure, once; empty if there is nothing to add. */
    public String takeAftermath() {
        String sentence = aftermath;
        aftermath = "";
        return sentence;
    }

    private void report(Update update, String heading) {
        if (!update.ok()) {
            update.warnings().forEach(output::warn);
            aftermath = "Nothing was reloaded: the old rules run on.";
            throw CantripException.of(update.mistakes());
        }

        latestUpdate = update;
        imports.follow();
        output.finishLogAfter(Reports.update(update, heading));
        update.warnings().forEach(output::warn);
        if (!live && !update.rules().ended().isEmpty()) {
            output.note(
                    ":undo takes this back, with all that ended. To keep state under a new name, see :help renamed.");
        }
        if (update.plugins().isEmpty() && !typedRules.hiding().isEmpty()) {
            output.note("Still as typed here, whatever the files say: " + String.join(", ", typedRules.hiding()) + ".");
        }
        if (!sceneIsSet && project.hasScene()) {
            setScene();
            output.note("The scene is set.");
        }
    }

    private void setScene() {
        if (project.hasScene()) {
            change(new Line("", Transcript.SCENE + "()"), this::runScene);
            undo.clear(UndoStack.EMPTY);
        }
    }

    private void runScene() {
        output.muteScripts(example);
        try {
            if (project.hasScene()) {
                events().silently(project::runScene);
                sceneIsSet = true;
                timeline().clear();
            }
        } finally {

            output.muteScripts(false);
        }
    }

    private <T> T attempt(Function<T, Line> line, Supplier<T> action) {
        events().skipUnheard();
        var before = new Before();
        output.restartLog(world().time());
        world().onFirstChange(server == null ? before::capture : null);
        try {
            T result = action.get();
            events().catchUp();
            keep(line.apply(result), before);
            return result;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            rollBack(before);
            throw e;
        } finally {
            world().onFirstChange(null);
            rescue.fallBackOn(null);
            timeline().forgetTheFuture();
        }
    }

    private void keep(Line line, Before before) {
        if (before.changed || !line.script().isEmpty()) {
            transcript.add(line);
        }
        if (live) {
            return;
        }
        Checkpoint checkpoint = before.checkpoint;
        if (checkpoint != null) {
            long plotted = Math.min(timeline().recorded() - before.recorded, Timeline.MOST_CHANGES);
            undo.push(line.typed(), checkpoint.size() + plotted * Timeline.BYTES_PER_CHANGE, () -> {
                checkpoint.restore();
                before.timelineBack.run();
                before.transcriptBack.run();
            });
        } else if (before.changed) {
            undo.clear(TOO_LARGE);
        }
        boolean tooLarge = world().entityCount() > UndoStack.MOST_ENTITIES;
        if (tooLarge && !saidTooLarge) {
            output.warn(TOO_LARGE);
        }
        saidTooLarge = tooLarge;
    }

    private void rollBack(Before before) {
        if (before.checkpoint != null) {
            aftermath =
                    !output.hasChanges() && world().time() == before.time ? "" : "The line's changes were rolled back.";
            output.restartLog(0);
            before.checkpoint.restore();
            before.timelineBack.run();
        } else if (before.changed) {
            output.finishLog();
            aftermath = "What the line had done stays. " + (live ? "A live game is never rolled back." : TOO_LARGE);
            undo.clear(TOO_LARGE);
        }
    }

    /** How things stood before a line. */
    private final class Before {
        final Runnable timelineBack = timeline().mark();
        final Runnable transcriptBack = transcript.mark();
        final long recorded = timeline().recorded();
        final double time = world().time();
        boolean changed;

        @Nullable
        Checkpoint checkpoint;

        void capture() {
            changed = true;
            checkpoint = live || world().entityCount() > UndoStack.MOST_ENTITIES
                    ? null
                    : project.game().checkpoint();
            rescue.fallBackOn(checkpoint);
        }
    }
}
