package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.net.wire.Protocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a {@link Server} or a {@link Client} is set up with. Each method gives a changed copy. */
public final class NetOptions {
    private static final Duration SHORTEST_TIMEOUT = Duration.ofMillis(100);

    String token = "";
    Map<String, String> fingerprints = Map.of();
    long timeout = Duration.ofSeconds(10).toNanos();
    boolean effectsVisibleToAll;
    int clients = 256;
    int messageRate = 1000;
    long backlog = 8L << 20;
    long grace = Duration.ofSeconds(30).toNanos();
    boolean acceptRules;

    @Nullable
    RuleFiles ruleFiles;

    private boolean privateRules;
    private boolean tls;
    private @Nullable ServerCertificate certificate;
    private @Nullable Path keptCertificate;

    private NetOptions() {}

    public static NetOptions defaults() {
        return new NetOptions();
    }

    /** The secret that a server asks for, or that a client gives. The default is none. */
    public NetOptions withToken(String secret) {
        return with(copy -> copy.token = secret);
    }

    public boolean hasToken() {
        return !token.isEmpty();
    }

    @Internal
    public String token() {
        return token;
    }

    /** For {@code Project.serve}: uses TLS on loopback too, as it does on every other address. */
    public NetOptions withTls(boolean onLoopback) {
        return with(copy -> copy.tls = onLoopback);
    }

    /** For {@code Project.serve}: uses TLS with this certificate, in place of the one that it keeps. */
    public NetOptions withCertificate(ServerCertificate own) {
        return withTls(true).with(copy -> copy.certificate = own);
    }

    /** For {@code Project.serve}: where it keeps the certificate that it makes. The default is in the user's state folder. */
    public NetOptions withKeptCertificate(Path file) {
        return with(copy -> copy.keptCertificate = file);
    }

    @Internal
    public boolean asksForTls() {
        return tls;
    }

    @Internal
    public Optional<ServerCertificate> certificate() {
        return Optional.ofNullable(certificate);
    }

    @Internal
    public Optional<Path> keptCertificate() {
        return Optional.ofNullable(keptCertificate);
    }

    /** A digest for each script or plugin, by name. A client is refused with the names for which it differs. */
    public NetOptions withFingerprints(Map<String, String> byName) {
        return with(copy -> copy.fingerprints = Collections.unmodifiableMap(new TreeMap<>(byName)));
    }

    /** How long the other side may stay silent, or take to say hello. The default is 10 seconds. */
    public NetOptions withTimeout(Duration silence) {
        if (silence.compareTo(SHORTEST_TIMEOUT) < 0 || silence.compareTo(Duration.ofDays(365)) > 0) {
            throw new CantripException("The timeout must be from 0.1 seconds to a year.");
        }
        return with(copy -> copy.timeout = silence.toNanos());
    }

    /**
     * For a server: how long it keeps the player of a client that has dropped, or whose rules differ after a reload. The
     * default is 30 seconds. With none, both end the client at once.
     */
    public NetOptions withGrace(Duration period) {
        if (period.isNegative() || period.compareTo(Duration.ofDays(365)) > 0) {
            throw new CantripException("The grace period must be from 0 seconds to a year.");
        }
        return with(copy -> copy.grace = period.toNanos());
    }

    /** For a client: whenever its rules differ, it takes the server's scripts and data, and runs them. */
    public NetOptions withAcceptRules(boolean accept) {
        return with(copy -> copy.acceptRules = accept);
    }

    @Internal
    public boolean acceptsRules() {
        return acceptRules;
    }

    /** For a server: what it sends to a client that accepts its rules. {@code Project.serve} gives the project's. */
    public NetOptions withRuleFiles(RuleFiles files) {
        return with(copy -> copy.ruleFiles = files);
    }

    /** For {@code Project.serve}: it sends no client the project's scripts and data. */
    public NetOptions withPrivateRules(boolean kept) {
        return with(copy -> copy.privateRules = kept);
    }

    @Internal
    public boolean hasPrivateRules() {
        return privateRules;
    }

    /** For a server: active effects and cooldowns go to every client, not to their owner alone. */
    public NetOptions withEffectsVisibleToAll(boolean visible) {
        return with(copy -> copy.effectsVisibleToAll = visible);
    }

    /** For a server: how many clients may be joined at once. The default is 256. */
    public NetOptions withClients(int most) {
        Numbers.atLeastOne("The limit of clients", most);
        return with(copy -> copy.clients = most);
    }

    /** For a server: how many messages a client may send in a second. The default is 1,000. */
    public NetOptions withMessageRate(int perSecond) {
        Numbers.atLeastOne("The limit of messages", perSecond);
        return with(copy -> copy.messageRate = perSecond);
    }

    /** For a server: how many bytes a client may leave unread, besides its first full state. The default is 8 MB. */
    public NetOptions withBacklog(int bytes) {
        Numbers.atLeastOne("The limit of unread bytes", bytes);
        return with(copy -> copy.backlog = bytes);
    }

    /** How long a side stays quiet before it sends a keep-alive. */
    long keepAlive() {
        return Math.min(Protocol.SECOND, timeout / 4);
    }

    private NetOptions with(Consumer<NetOptions> change) {
        NetOptions copy = new NetOptions();
        copy.token = token;
        copy.fingerprints = fingerprints;
        copy.timeout = timeout;
        copy.effectsVisibleToAll = effectsVisibleToAll;
        copy.clients = clients;
        copy.messageRate = messageRate;
        copy.backlog = backlog;
        copy.grace = grace;
        copy.acceptRules = acceptRules;
        copy.ruleFiles = ruleFiles;
        copy.privateRules = privateRules;
        copy.tls = tls;
        copy.certificate = certificate;
        copy.keptCertificate = keptCertificate;
        change.accept(copy);
        return copy;
    }
}
