package dev.cantrip.repl.cli;

import dev.cantrip.attach.LivePrompt;
import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.cli.arguments.Addresses;
import dev.cantrip.repl.cli.arguments.Digits;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.arguments.ForceOption;
import dev.cantrip.repl.cli.arguments.LinkOptions;
import dev.cantrip.repl.cli.multiplayer.ServerLoop;
import dev.cantrip.repl.cli.multiplayer.ServerSaves;
import dev.cantrip.repl.cli.process.NettyLog;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.process.ShellLine;
import dev.cantrip.repl.cli.process.StopSignals;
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
            "Any address but loopback uses TLS, and prints a join string. Saving a script reloads it."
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
            description = "Where to listen, such as 0.0.0.0 for everywhere. Any but loopback, the default, uses TLS.")
    @Nullable
    String host;

    @Mixin
    LinkOptions link = new LinkOptions();

    @Option(names = "--tls", description = "Uses TLS on loopback too.")
    boolean tls;

    @Option(
            names = "--cert",
            paramLabel = "FILE",
            converter = ExistingPath.class,
            description = "Uses TLS with your own certificate, in PEM. Default: one that is made once and kept.")
    @Nullable
    Path certificate;

    @Option(
            names = "--key",
            paramLabel = "FILE",
            converter = ExistingPath.class,
            description = "Its private key, in PEM. Default: in the certificate's file.")
    @Nullable
    Path key;

    @Option(
            names = "--grace",
            paramLabel = "SECONDS",
            converter = LinkOptions.Grace.class,
            description =
                    "How long a player is kept for a client that drops, or must catch up with a reload. Default: 30.")
    @Nullable
    Duration grace;

    @Option(
            names = "--private-rules",
            description = "Sends the scripts and data to no client, even with --accept-rules.")
    boolean privateRules;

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
        NetOptions options = netOptions();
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
                cli.projectOrArena(target.named),
                cli.projectOptions().withScripts(scripts).withReadOnly(target.isExample(cli)))) {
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
                allowAttaching(project);
                serve(project, served, saves, interval);
            }
            return Cli.OK;
        }
    }

    private NetOptions netOptions() {
        if (key != null && certificate == null) {
            throw wrongCall("--key needs --cert FILE, the certificate that it is for.");
        }
        NetOptions options = link.options("")
                .withEffectsVisibleToAll(effectsVisibleToAll)
                .withPrivateRules(privateRules)
                .withTls(tls);
        options = grace == null ? options : options.withGrace(grace);
        return certificate == null
                ? options
                : options.withCertificate(ServerCertificate.read(certificate, key == null ? certificate : key));
    }

    /** Opens the socket for {@code cantrip attach}, which the project closes. A failure is only a warning. */
    private void allowAttaching(Project project) {
        try {
            LivePrompt.open(project);
        } catch (CantripException e) {
            cli.output().remark(Style.WARNING, "'cantrip attach' will not work. " + e.sentence());
        }
    }

    private Duration autosaveInterval() {
        if (autosave == null) {
            return Duration.ofSeconds(DEFAULT_AUTOSAVE);
        }
        if (save == null) {
            throw wrongCall("--autosave needs --save FILE, to say where.");
        }
        String text = autosave;
        double seconds = Digits.decimal(text, 0, LONGEST_AUTOSAVE)
                .orElseThrow(
                        () -> wrongCall("--autosave takes seconds, such as 60 or 0.5, not " + Names.quote(text) + "."));
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }

    private ParameterException wrongCall(String sentence) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), sentence);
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
        var loop = new ServerLoop(project, served, cli.output(), cli::words);
        if (saves != null && !interval.isZero()) {
            loop.autosave(saves, interval);
        }
        try (var signals = new StopSignals()) {
            ServerAddress address = served.serverAddress();
            String joining =
                    address.tls() ? System.lineSeparator() + "Join with: cantrip connect " + address.joinString() : "";
            // In one piece, for a script that waits for the first line and then reads both.
            cli.output().result("Serving " + project.name() + " on " + served + joining);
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
