package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a server is, and what a client needs to trust it and be let in. As text it is a join string.
 *
 * @param host a name or an address, without brackets
 * @param tls whether the server uses TLS even on loopback, as it does on every other address
 * @param fingerprint that of its certificate. If it is empty, an authority that the JVM trusts must vouch for the host
 * @param token empty for none
 */
public record ServerAddress(String host, int port, boolean tls, String fingerprint, String token) {
    private static final String SCHEME = "cantrip://";
    private static final int HIGHEST_PORT = 65_535;
    private static final String PLACE = "(?:\\[(?<v6>[^\\]\\s]+)]|(?<host>[^\\s:/@]+)):(?<port>\\d+)";
    private static final Pattern HOST_AND_PORT = Pattern.compile(PLACE);
    private static final Pattern JOIN_STRING =
            Pattern.compile("(?i)" + SCHEME + "(?:(?<token>[^@]*)@)?" + PLACE + "(?:/(?<fingerprint>.*))?");

    /** The fingerprint may have capitals and colons, as OpenSSL prints it. */
    public ServerAddress {
        fingerprint = fingerprint.replace(":", "").toLowerCase(Locale.ROOT);
        if (!fingerprint.matches("([0-9a-f]{64})?")) {
            throw new CantripException("A certificate's fingerprint is 64 hexadecimal digits, which this one of "
                    + fingerprint.length() + " characters is not. Was the whole join string copied?");
        }
        tls |= !fingerprint.isEmpty();
    }

    /** Reads {@code HOST:PORT}, or a join string: {@code cantrip://TOKEN@HOST:PORT/FINGERPRINT}, whose two ends are optional. */
    public static ServerAddress parse(String text) {
        Matcher plain = HOST_AND_PORT.matcher(text.strip());
        if (plain.matches()) {
            return new ServerAddress(hostIn(plain), portIn(plain), false, "", "");
        }
        Matcher parts = JOIN_STRING.matcher(text.strip());
        if (!parts.matches()) {
            // What may hold a token is not repeated.
            throw new CantripException(
                    text.contains("/") || text.contains("@")
                            ? "A join string has the form " + SCHEME
                                    + "TOKEN@HOST:PORT/FINGERPRINT. Was all of it copied?"
                            : "A server's address is HOST:PORT, such as 127.0.0.1:7777, or its join string, not "
                                    + Names.quote(text) + ".");
        }
        String fingerprint = parts.group("fingerprint");
        String token = parts.group("token");
        return new ServerAddress(
                hostIn(parts),
                portIn(parts),
                true,
                fingerprint == null ? "" : fingerprint,
                token == null ? "" : decode(token));
    }

    private static String hostIn(Matcher parts) {
        return parts.group(parts.group("v6") == null ? "host" : "v6");
    }

    private static int portIn(Matcher parts) {
        String digits = parts.group("port");
        int port = digits.length() > 5 ? 0 : Integer.parseInt(digits);
        if (port < 1 || port > HIGHEST_PORT) {
            throw new CantripException(
                    "A port is a whole number from 1 to " + HIGHEST_PORT + ", not " + Names.quote(digits) + ".");
        }
        return port;
    }

    private static String decode(String token) {
        try {
            return URLDecoder.decode(token.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new CantripException(
                    "The token in the join string has a '%' that two hexadecimal digits do not follow.");
        }
    }

    /** What {@link #parse} takes. With TLS it holds the token, so give it only to players. Without, it is {@code HOST:PORT}. */
    public String joinString() {
        // A shell would expand a star.
        String secret = URLEncoder.encode(token, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
        return tls
                ? SCHEME
                        + (token.isEmpty() ? "" : secret + "@")
                        + this
                        + (fingerprint.isEmpty() ? "" : "/" + fingerprint)
                : toString();
    }

    /** {@code HOST:PORT}, which is safe to log. */
    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
