package dev.cantrip.runtime.multiplayer;

import dev.cantrip.net.NetOptions;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tls.ServerCertificate;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a server proves who it is, and what it asks of clients.
 *
 * @param certificate null if it does not use TLS
 */
public record Credentials(@Nullable ServerCertificate certificate, String token) {
    /** Any address but loopback uses TLS, and a server that uses TLS always has a token. */
    public static Credentials choose(InetSocketAddress address, NetOptions options, Path project) {
        if (address.isUnresolved() || (address.getAddress().isLoopbackAddress() && !options.asksForTls())) {
            return new Credentials(null, options.token());
        }
        var kept = new KeptCertificate(options.keptCertificate().orElseGet(KeptCertificate::ofThisUser));
        return new Credentials(
                options.certificate().orElseGet(kept::get),
                options.hasToken() ? options.token() : kept.tokenFor(project));
    }

    /** The address for clients. If the server listens on every interface, it is one of the machine's own. */
    public ServerAddress addressOf(InetSocketAddress bound) {
        InetAddress address = bound.getAddress();
        String host = address.isAnyLocalAddress()
                ? reachable().orElse(InetAddress.getLoopbackAddress()).getHostAddress()
                : address.isLoopbackAddress() ? address.getHostAddress() : bound.getHostString();
        return new ServerAddress(
                host,
                bound.getPort(),
                certificate != null,
                certificate == null ? "" : certificate.fingerprint(),
                token);
    }

    /** IPv4 before IPv6, and then that of the system's first card, which is seldom a container's bridge. */
    private static Optional<InetAddress> reachable() {
        try {
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(each -> !each.isLoopbackAddress() && !each.isLinkLocalAddress())
                    .sorted(Comparator.comparing(each -> !(each instanceof Inet4Address)))
                    .findFirst();
        } catch (SocketException noCards) {
            return Optional.empty();
        }
    }

    /** The token is secret. */
    @Override
    public String toString() {
        return certificate == null ? "no TLS" : certificate.fingerprint();
    }
}
