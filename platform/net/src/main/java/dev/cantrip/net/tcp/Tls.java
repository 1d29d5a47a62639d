package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.tls.ServerCertificate;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandshakeTimeoutException;
import io.netty.handler.ssl.SslProvider;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;

/** When TLS is used, how each side sets it up, and what is said when it fails. */
final class Tls {
    /** The first byte of a handshake. A message starts with its length, whose first byte is 0. */
    static final byte HANDSHAKE = 0x16;

    private Tls() {}

    static boolean isRequiredAt(InetSocketAddress address) {
        return !address.getAddress().isLoopbackAddress();
    }

    static SslContext forServer(ServerCertificate certificate) {
        return build(SslContextBuilder.forServer(certificate.key(), certificate.chain()));
    }

    /** With a fingerprint it trusts that certificate alone, under any name. Without, it trusts the JVM's authorities. */
    static SslContext forClient(String fingerprint) {
        SslContextBuilder builder = SslContextBuilder.forClient();
        return build(
                fingerprint.isEmpty()
                        ? builder.endpointIdentificationAlgorithm("HTTPS")
                        : builder.endpointIdentificationAlgorithm(null)
                                .trustManager(FingerprintTrustManagerFactory.builder("SHA-256")
                                        .fingerprints(fingerprint)
                                        .build()));
    }

    private static SslContext build(SslContextBuilder builder) {
        try {
            return builder.sslProvider(SslProvider.JDK).protocols("TLSv1.3").build();
        } catch (SSLException e) {
            throw new CantripException("Cannot set up TLS: " + Sockets.why(e) + ".", Origin.UNKNOWN, e);
        }
    }

    /** Why a client's handshake failed, as the end of a sentence about the server. */
    static String why(Throwable failure, boolean hasFingerprint) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CertificateException) {
                return hasFingerprint
                        ? "its certificate does not have the fingerprint in the join string, so it is another server or has a"
                                + " new certificate. The token was not sent"
                        : "no known authority vouches for its certificate under that name (" + Sockets.why(cause)
                                + "). Use the whole join string that the server printed";
            }
        }
        if (failure instanceof NotSslRecordException) {
            return "it does not use TLS. A server on loopback is joined by HOST:PORT alone, unless it is started with --tls";
        }
        if (failure instanceof SslHandshakeTimeoutException) {
            return "it did not finish the TLS handshake in time";
        }
        return failure instanceof ClosedChannelException
                ? "it closed the connection during the TLS handshake"
                : "the TLS handshake failed: " + Sockets.why(failure);
    }
}
