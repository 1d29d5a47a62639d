package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.RuleFiles;
import dev.cantrip.net.Server;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tcp.TcpListener;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.multiplayer.Credentials;
import dev.cantrip.runtime.multiplayer.SharedRules;
import dev.cantrip.script.Scripts;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A project's world, served on a port: see {@link Project#serve}. Each frame of the game's loop calls {@link #receive},
 * advances the world, and calls {@link #publish}. After a reload, each client carries on once its rules match.
 */
public final class Host implements AutoCloseable {
    private final Loader loader;
    private final Path folder;
    private final NetOptions options;
    private final Credentials credentials;
    private final Server server;
    private final TcpListener listener;
    private long loads;

    /** The scripts whose files are sent. A change of plugins keeps them, though the disk may have an edit that failed. */
    private Optional<Scripts> shared = Optional.empty();

    private Optional<RuleFiles> ruleFiles = Optional.empty();

    Host(Loader loader, Path folder, InetSocketAddress address, NetOptions wanted) {
        this.loader = loader;
        this.folder = folder;
        credentials = Credentials.choose(address, wanted, folder);
        options = wanted.withToken(credentials.token());
        loads = loader.loads();
        server = Server.of(loader.game(), withRules());
        try {
            ServerCertificate certificate = credentials.certificate();
            listener = certificate == null ? TcpListener.bind(address) : TcpListener.bind(address, certificate);
        } catch (CantripException e) {
            server.close();
            throw e;
        }
    }

    /** With the port that it really has. */
    public InetSocketAddress address() {
        return listener.address();
    }

    /** What a client needs to join. With TLS, its {@link ServerAddress#joinString} holds the fingerprint and the token. */
    public ServerAddress serverAddress() {
        return credentials.addressOf(address());
    }

    /** For its players, for hearing who leaves, and for disconnecting one. */
    public Server server() {
        return server;
    }

    /** Lets in those who have connected, and carries out what clients have asked for. It does not wait. */
    public void receive() {
        followReload();
        long now = System.nanoTime();
        for (var next = listener.accept(); next.isPresent(); next = listener.accept()) {
            server.accept(next.get(), now);
        }
        server.receive(now);
    }

    /** Sends each client what has changed. It does not wait. */
    public void publish() {
        followReload();
        server.publish(System.nanoTime());
    }

    private void followReload() {
        if (loads != loader.loads()) {
            loads = loader.loads();
            server.setOptions(withRules());
        }
    }

    private NetOptions withRules() {
        NetOptions checking = options.withFingerprints(loader.fingerprints());
        if (!options.hasPrivateRules() && !loader.scripts().equals(shared)) {
            shared = loader.scripts();
            ruleFiles = SharedRules.of(loader, folder);
        }
        return ruleFiles.map(checking::withRuleFiles).orElse(checking);
    }

    /** Tells the clients, removes their players and frees the port. The world stays, and can be saved. */
    @Override
    public void close() {
        try (listener) {
            server.close();
        }
    }

    /** Its address, as {@code HOST:PORT}. */
    @Override
    public String toString() {
        return listener.toString();
    }
}
