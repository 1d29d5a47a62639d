package dev.cantrip.repl.cli;

import dev.cantrip.data.Saves;
import dev.cantrip.error.Names;
import dev.cantrip.net.NetOptions;
import dev.cantrip.repl.prompt.command.SaveFile;
import dev.cantrip.repl.prompt.view.Figures;
import dev.cantrip.repl.terminal.Style;
import dev.cantrip.runtime.Host;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.World;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = {
            "Runs a project in real time for clients to join, until Ctrl-C.",
            "Traffic is not encrypted. Saving a script reloads it, and disconnects the clients."
        })
final class ServeCommand implements Callable<Integer> {
    private static final int DEFAULT_PORT = 7777;

    private final Cli cli;
    private boolean muted;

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

    @Option(names = "--save", paramLabel = "FILE", description = "Saves the world on stopping.")
    @Nullable
    Path save;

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
        if (save != null) {
            SaveFile.checkMayWrite(save);
        }
        NettyLog.silence();
        // The arena's scene prints a demonstration for 'run', which would bury the address.
        muted = target.isArena(cli);
        ScriptOptions scripts = ScriptOptions.defaults().withConsole((level, text) -> {
            if (!muted) {
                cli.output().print(level, text);
            }
        });
        try (Project project = Project.open(
                cli.projectOrArena(target.named), cli.projectOptions().withScripts(scripts))) {
            cli.output().warn(project.warnings());
            serve(project, address, options);
            return Cli.OK;
        }
    }

    private void serve(Project project, InetSocketAddress address, NetOptions options) {
        World world = project.game().world();
        try (Host served = project.serve(address, options)) {
            cli.ctrlC().stops(project::interrupt);
            if (restore == null) {
                project.runScene();
            } else {
                Saves.read(world, restore);
            }
            muted = false;
            project.game().trace().enable(false);
            var loop = new ServerLoop(cli, project, served);
            try (var signals = new StopSignals()) {
                cli.output().result("Serving " + project.name() + " on " + served);
                loop.runUntil(signals::wereSent);
                save(world);
            }
        }
    }

    private void save(World world) {
        if (save != null) {
            Saves.write(world, save);
            cli.output()
                    .result("Saved " + Figures.count(world.entityCount(), "entity") + " at "
                            + Figures.seconds(world.time()) + " to " + Output.shown(save));
        }
    }
}
