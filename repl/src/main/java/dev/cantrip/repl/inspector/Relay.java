package dev.cantrip.repl.inspector;

import dev.cantrip.error.StoppedException;
import dev.cantrip.script.engine.SharedEngine;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.graalvm.polyglot.io.MessageEndpoint;
import org.graalvm.polyglot.io.MessageTransport;
import org.graalvm.shadowed.org.json.JSONObject;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages between a client and GraalVM's inspector, and acts on those that start, pause and resume scripts. The
 * client's come on the server's thread, and the inspector's on its own thread or the game's.
 */
final class Relay implements MessageTransport, MessageEndpoint {
    /** The id of the relay's own commands, whose answers the client is not sent. */
    private static final int OWN = Integer.MIN_VALUE;

    private static final int SERVER_ERROR = -32000;
    private static final String RUN = "Runtime.runIfWaitingForDebugger";

    private final CountDownLatch mayRun = new CountDownLatch(1);
    private final CountDownLatch ready = new CountDownLatch(2);
    private volatile @Nullable MessageEndpoint inspector;
    private volatile @Nullable SharedEngine engine;
    private volatile @Nullable Attached attached;
    private volatile boolean paused;

    /** One client's stay. */
    private static final class Attached {
        final Consumer<String> send;
        final WrittenScripts scripts;
        final Pauses pauses;
        final Evaluations evaluations = new Evaluations();
        volatile boolean sawPause;

        /** The id of its request to run. */
        volatile long run = OWN;

        Attached(Consumer<String> send, WrittenScripts scripts) {
            this.send = send;
            this.scripts = scripts;
            pauses = new Pauses(scripts);
        }
    }

    /** The inspector calls this as it starts, and again after each client. */
    @Override
    public MessageEndpoint open(URI uri, MessageEndpoint session) {
        inspector = session;
        return this;
    }

    /** The inspector holds any pause back until it is told to run, which a client that attaches late need not do. */
    void serve(SharedEngine served, boolean waits) {
        engine = served;
        if (!waits) {
            mayRun.countDown();
        }
        command("Runtime.enable");
        command(RUN);
        await(ready);
    }

    /** Until a client has set its breakpoints, and says to run. */
    void awaitClient() {
        await(mayRun);
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoppedException();
        }
    }

    void attach(Consumer<String> client) {
        attached = new Attached(client, new WrittenScripts(Objects.requireNonNull(engine)));
        command("Runtime.enable");
    }

    /** Ending the inspector's session drops the breakpoints, and resumes a paused script. */
    void detach() {
        attached = null;
        try {
            Objects.requireNonNull(inspector).sendClose();
        } catch (IOException closedAlready) {
            // So has the engine.
        }
        setPaused(false);
    }

    void resume() {
        if (paused) {
            command("Debugger.resume");
        }
    }

    void fromClient(String text) {
        Attached client = Objects.requireNonNull(attached);
        var message = new JSONObject(text);
        long id = message.getLong("id");
        String method = message.getString("method");
        JSONObject params = message.optJSONObject("params", new JSONObject());
        Optional<String> written = method.equals("Debugger.getScriptSource")
                ? client.scripts.textOf(params.optString("scriptId"))
                : Optional.empty();
        if (written.isPresent()) {
            reply(client, id, "result", Map.of("scriptSource", written.get()));
            return;
        }
        // Once its profiler has been used, the inspector would keep the engine from closing.
        if (method.startsWith("Profiler.start")) {
            refuse(client, id, "Use --profile or :profile.");
            return;
        }
        if (Evaluations.mayHaveUnwantedEffect(params)) {
            refuse(client, id, "Possible side-effect in debug-evaluate");
            return;
        }
        client.evaluations.asked(method, params);
        client.pauses.asked(method, params);
        if (method.equals(RUN) && mayRun.getCount() > 0) {
            client.run = id;
            if (client.pauses.beginsWithOne()) {
                command("Debugger.pause");
            }
        }
        client.scripts.toCode(method, params);
        toInspector(message.put("params", params));
    }

    private static void refuse(Attached client, long id, String why) {
        reply(client, id, "error", Map.of("code", SERVER_ERROR, "message", why));
    }

    private static void reply(Attached client, long id, String kind, Map<String, Object> body) {
        client.send.accept(new JSONObject(Map.of("id", id, kind, body)).toString());
    }

    /** From the inspector. */
    @Override
    public void sendText(String text) {
        var message = new JSONObject(text);
        long id = message.optLong("id");
        Attached client = attached;
        if (id == OWN) {
            ready.countDown();
        } else if (client != null
                && isForClient(client, message.optString("method"), message.optJSONObject("params"))) {
            client.evaluations.answered(message.optJSONObject("result", new JSONObject()));
            client.scripts.toWritten(message);
            client.send.accept(message.toString());
            if (id == client.run) {
                mayRun.countDown();
            }
        }
    }

    private boolean isForClient(Attached client, String event, JSONObject params) {
        switch (event) {
            case "Debugger.scriptParsed" -> client.scripts.parsed(params);
            case "Debugger.paused" -> {
                setPaused(true);
                Optional<String> onwards = client.pauses.pastIt(params);
                client.sawPause = onwards.isEmpty();
                onwards.ifPresent(this::command);
                return client.sawPause;
            }
            case "Debugger.resumed" -> {
                setPaused(false);
                client.evaluations.resumed();
                return client.sawPause;
            }
            default -> {}
        }
        return true;
    }

    private void setPaused(boolean now) {
        paused = now;
        Objects.requireNonNull(engine).suspendLimits(now);
    }

    private void command(String method) {
        toInspector(new JSONObject(Map.of("id", OWN, "method", method)));
    }

    private void toInspector(JSONObject message) {
        try {
            Objects.requireNonNull(inspector).sendText(message.toString());
        } catch (IOException closed) {
            // The engine has closed, and the port is about to.
        }
    }

    @Override
    public void sendBinary(ByteBuffer data) {}

    @Override
    public void sendPing(ByteBuffer data) {}

    @Override
    public void sendPong(ByteBuffer data) {}

    @Override
    public void sendClose() {}
}
