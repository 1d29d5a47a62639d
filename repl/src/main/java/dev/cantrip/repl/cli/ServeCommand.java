package dev.cantrip.repl.cli;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.net.NetOptions;
import dev.cantrip.output.OutputFile;
import dev.cantrip.runtime.Host;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = {
            "Runs a project in real time for clients to join, until Ctrl-C.",
            "Traffic is not encrypted. Saving a script reloads it, and disconnects the clients."
        })
final class ServeCommand implements Callable<Integer> {
    private static final int DEFAULT_PORT = 7777;
    private static final int DEFAULT_AUTOSAVE = 60;
    private static final double LONGEST_AUTOSAVE = 1e9;

    private final Cli cli;
    private boolean muted;

    @Spec
    @Nullable
    CommandSpec spec;

    @Mixin
    PromptArgument target = new PromptArgument();

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Addresses.Port.class,
            description = "0 takes any free port. Default: " + DEFAULT_PORT + ".")
    int port = DEFAULT_PORT;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "Where to listen, such as 0.0.0.0 for everywhere. Any but loopback, the default, needs a token.")
    @Nullable
    String host;

    @Mixin
    LinkOptions link = new LinkOptions();

    @Option(
            names = "--restore",
            paramLabel = "FILE",
            converter = ExistingPath.class,
            description = "Starts from a save, in place of the scene.")
    @Nullable
    Path restore;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Keeps the world in this file, and continues from it if it exists.")
    @Nullable
    Path save;

    @Option(
            names = "--autosave",
            paramLabel = "SECONDS",
            description =
                    "How often --save is written, besides on stopping. 0 is never. Default: " + DEFAULT_AUTOSAVE + ".")
    @Nullable
    String autosave;

    @Mixin
    ForceOption force = new ForceOption();

    @Option(
            names = "--effects-visible-to-all",
            description = "Sends active effects and cooldowns to everyone, not to their owner alone.")
    boolean effectsVisibleToAll;

    ServeCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        var address = host == null
                ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
                : new InetSocketAddress(host, port);
        NetOptions options = link.options().withEffectsVisibleToAll(effectsVisibleToAll);
        if (!options.hasToken()
                && !address.isUnresolved()
                && !address.getAddress().isLoopbackAddress()) {
            cli.output()
                    .remark(
                            Style.BAD,
                            "Other machines can reach " + Names.quote(address.getHostString())
                                    + ", so serving on it needs a token: set " + LinkOptions.TOKEN_VARIABLE
                                    + ", or give --token.");
            return Cli.WRONG_CALL;
        }
        Duration interval = autosaveInterval();
        ServerSaves saves = save == null ? null : new ServerSaves(save, force.given, ServeCommand::inBackground);
        Path start = saves == null ? restore : startFor(saves.file());
        NettyLog.silence();
        // The arena's scene prints a demonstration for 'run', which would bury the address.
        muted = target.isArena(cli);
        ScriptOptions scripts = ScriptOptions.defaults().withConsole((level, text) -> {
            if (!muted || level != ScriptConsole.Level.LOG) {
                cli.output().print(level, text);
            }
        });
        try (Project project = Project.open(
                cli.projectOrArena(target.named), cli.projectOptions().withScripts(scripts))) {
            cli.output().warn(project.warnings());
            World world = project.game().world();
            try (Host served = project.serve(address, options)) {
                cli.ctrlC().stops(project::interrupt);
                if (start == null) {
                    project.runScene();
                } else {
                    open(start, world, saves);
                }
                muted = false;
                project.game().trace().enable(false);
                serve(project, served, saves, interval);
            }
            return Cli.OK;
        }
    }

    private Duration autosaveInterval() {
        if (autosave == null) {
            return Duration.ofSeconds(DEFAULT_AUTOSAVE);
        }
        double seconds = autosave.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(autosave) : Double.NaN;
        if (save == null || !(seconds <= LONGEST_AUTOSAVE)) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(),
                    save == null
                            ? "--autosave needs --save FILE, to say where."
                            : "--autosave takes seconds, such as 60 or 0.5, not " + Names.quote(autosave) + ".");
        }
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }

    private static void inBackground(Runnable task) {
        new Thread(task, "cantrip-autosave").start();
    }

    /** The save to start from, or null for the scene. */
    private @Nullable Path startFor(OutputFile kept) {
        if (restore == null) {
            return kept.holdsItsKind() ? kept.path() : null;
        }
        if (!force.given && kept.holdsAnything() && !isSameFile(restore, kept.path())) {
            throw new CantripException(Names.quote(kept.path().toString()) + " holds a world, which that of "
                    + Names.quote(restore.toString())
                    + " would replace. Leave out --restore to continue it, or give --force to replace it.");
        }
        return restore;
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    private void open(Path file, World world, @Nullable ServerSaves saves) {
        try {
            Saves.read(world, file);
        } catch (CantripException e) {
            if (restore != null || saves == null || saves.copies().isEmpty()) {
                throw e;
            }
            throw CantripException.of(List.of(
                    e,
                    new CantripException("Nothing was changed. To go back to an earlier save, give --restore "
                            + ShellLine.path(saves.copies().get(0)) + " --force.")));
        }
        cli.output().remark(Style.GOOD, "Continuing from " + Output.shown(file) + ": " + describe(world) + ".");
    }

    private void serve(Project project, Host served, @Nullable ServerSaves saves, Duration interval) {
        World world = project.game().world();
        var loop = new ServerLoop(cli, project, served);
        if (saves != null && !interval.isZero()) {
            loop.autosave(saves, interval);
        }
        try (var signals = new StopSignals()) {
            cli.output().result("Serving " + project.name() + " on " + served);
            loop.runUntil(signals::wereSent);
            if (saves != null) {
                saves.finish(world);
                cli.output()
                        .result("Saved " + describe(world) + " to "
                                + Output.shown(saves.file().path()));
            }
        }
    }

    private static String describe(World world) {
        return Figures.count(world.entityCount(), "entity") + " at " + Figures.seconds(world.time());
    }
}
