package dev.cantrip.repl.prompt.live;

import dev.cantrip.net.Client;
import dev.cantrip.runtime.Project;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open project as the prompt holds it: its own game, a live one that it is attached to, or a client's mirror. It has the
 * parts that every line and command works through.
 */
public final class Workbench {
    private static final int MOST_LIVE_LINES = 1000;

    private final Project project;
    private final Output output;
    private final boolean live;
    private final TypedRules typedRules;
    private final Transcript transcript;
    private final Imports imports;
    private final Rescue rescue;
    private final Transactions transactions;
    private final Reloads reloads;
    private final Worlds worlds;
    private @Nullable Recording recording;
    private @Nullable ServerConnection server;

    /** @param example whether the scene's own output is left out, as it is for a bundled example */
    public Workbench(Project project, Output output, boolean example) {
        this(project, output, example, false);
        startRecording();
    }

    private Workbench(Project project, Output output, boolean example, boolean live) {
        this.project = project;
        this.output = output;
        this.live = live;
        typedRules = new TypedRules(project.game());
        transcript = new Transcript(project.game());
        imports = new Imports(this);
        rescue = new Rescue(project.game().world());
        transactions = new Transactions(this);
        reloads = new Reloads(this);
        worlds = new Worlds(this, example);
    }

    /** One for a game that runs by itself. It takes no checkpoints, and must be {@link #startRecording recording} to be used. */
    public static Workbench onLiveGame(Project project, Output output) {
        return new Workbench(project, output, false, true);
    }

    public boolean isLive() {
        return live;
    }

    public boolean isClient() {
        return server != null;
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

    EventFeed events() {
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

    public Transactions transactions() {
        return transactions;
    }

    public Reloads reloads() {
        return reloads;
    }

    public Worlds worlds() {
        return worlds;
    }

    public Status status() {
        return new Status(this);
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

    /** False only on a client, for another player than its own. */
    public boolean knows(Player player) {
        return server == null || server.player().equals(player);
    }
}
