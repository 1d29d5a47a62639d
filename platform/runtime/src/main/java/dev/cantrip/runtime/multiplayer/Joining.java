package dev.cantrip.runtime.multiplayer;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Client;
import dev.cantrip.net.ClientRules;
import dev.cantrip.net.Connection;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.RuleFiles;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.loading.Reloader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Joins a project to a server, and keeps its rules in step with the server's. */
public final class Joining implements ClientRules, AutoCloseable {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

    private final Loader loader;
    private final Reloader reloader;

    /** The last is in use. Any before it stays open only until a later one has loaded. */
    private final Deque<MemoryFolder> accepted = new ArrayDeque<>();

    private Map<String, String> fingerprints = Map.of();
    private long loads = -1;

    public Joining(Loader loader, Reloader reloader) {
        this.loader = loader;
        this.reloader = reloader;
    }

    /** Waits for the server to let it in. The client's own timeout ends a wait that is in vain. */
    public Client await(Connection connection, String name, NetOptions options) {
        try {
            if (options.acceptsRules() && loader.scripts().isEmpty()) {
                // Its own copy does not load, which is no obstacle, since it will take the server's.
                fingerprints = Map.of();
            } else {
                reloader.catchUp();
                fingerprints = loader.fingerprints();
            }
            loads = loader.loads();
            Client client = Client.of(
                    loader.game(), connection, name, options.withFingerprints(fingerprints), this, System.nanoTime());
            for (client.poll(System.nanoTime()); !client.isJoined(); client.poll(System.nanoTime())) {
                if (client.ended().isPresent()) {
                    throw new CantripException("Cannot join. " + client.ended().get());
                }
                LockSupport.parkNanos(PAUSE);
            }
            return client;
        } catch (RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Map<String, String> catchUp() {
        if (reloader.isBehind()) {
            reload();
        }
        if (loads != loader.loads()) {
            fingerprints = loader.fingerprints();
            loads = loader.loads();
        }
        return fingerprints;
    }

    @Override
    public void accept(RuleFiles files) {
        accepted.add(MemoryFolder.of(files));
        Path folder = accepted.getLast().path();
        loader.files()
                .readFrom(new ProjectFiles(
                        folder, files.modules().stream().map(folder::resolve).toList()));
        reload();
        while (accepted.size() > 1) {
            accepted.removeFirst().close();
        }
    }

    private void reload() {
        Update update = reloader.reload();
        if (!update.ok()) {
            throw CantripException.of(update.mistakes());
        }
    }

    @Override
    public void close() {
        accepted.forEach(MemoryFolder::close);
        accepted.clear();
    }
}
