package dev.cantrip.repl.inspector;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.engine.Tool;
import java.util.function.Consumer;
import org.graalvm.polyglot.Engine;

/** A port on which a debugger can attach to the first engine that is given it. */
public final class Inspector implements Tool, AutoCloseable {
    private final Relay relay = new Relay();
    private final DevToolsServer server;
    private final boolean waits;
    private final Consumer<String> remarks;
    private boolean taken;

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param waits whether the engine runs nothing until a debugger has attached
     * @throws CantripException if the port is in use
     */
    public Inspector(int port, boolean waits, Consumer<String> remarks) {
        this.waits = waits;
        this.remarks = remarks;
        server = new DevToolsServer(port, relay);
    }

    @Override
    public void configure(Engine.Builder builder) {
        if (!taken) {
            builder.allowExperimentalOptions(true)
                    .option("inspect", "0")
                    .option("inspect.Suspend", "false")
                    .option("inspect.HideErrors", "true")
                    .serverTransport(relay);
        }
    }

    @Override
    public void started(SharedEngine engine) {
        if (taken) {
            return;
        }
        taken = true;
        relay.serve(engine, waits);
        server.admit();
        remarks.accept("Debugger listening on " + server.socketAddress());
        remarks.accept((waits ? "Waiting for a debugger. Attach" : "At any time, attach")
                + " from VS Code, or from chrome://inspect in Chrome.");
        if (waits) {
            relay.awaitClient();
        }
    }

    @Override
    public void interrupted() {
        relay.resume();
    }

    @Override
    public void close() {
        server.close();
    }
}
