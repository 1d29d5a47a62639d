package dev.cantrip.lab.spark;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a job goes, as {@code spark-submit --master} takes it. Any form that is not known here is left to Spark. */
public record Master(String url) {
    private static final String STANDALONE = "spark://";
    private static final Pattern BARE_ADDRESS = Pattern.compile("[\\w.-]+:\\d+");
    private static final int CONNECT_MILLIS = 5_000;
    private static final int LAST_PORT = 65_535;

    /** @throws CantripException if it cannot be one */
    public Master {
        if (url.isBlank() || BARE_ADDRESS.matcher(url).matches()) {
            throw malformed(url);
        }
        addressesIn(url);
    }

    private static CantripException malformed(String url) {
        return new CantripException(
                "--spark takes a master such as 'local[*]' or spark://HOST:7077, not " + Names.quote(url) + ".");
    }

    /** A standalone cluster may have several masters, of which one is in charge. */
    private static List<URI> addressesIn(String url) {
        if (!url.startsWith(STANDALONE)) {
            return List.of();
        }
        List<URI> addresses;
        try {
            addresses = Stream.of(url.substring(STANDALONE.length()).split(",", -1))
                    .map(each -> URI.create(STANDALONE + each))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw malformed(url);
        }
        if (addresses.stream().anyMatch(each -> each.getPort() < 0 || each.getPort() > LAST_PORT)) {
            throw malformed(url);
        }
        return addresses;
    }

    boolean isLocal() {
        return url.startsWith("local");
    }

    /** Spark would try a standalone master for a minute, and then not say what was wrong. */
    void checkReachable() {
        String trouble = null;
        for (URI address : addressesIn(url)) {
            try (var socket = new Socket()) {
                socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), CONNECT_MILLIS);
                return;
            } catch (UnknownHostException e) {
                trouble = "there is no host " + Names.quote(address.getHost());
            } catch (SocketTimeoutException e) {
                trouble = "it did not answer within " + CONNECT_MILLIS / 1000 + " s";
            } catch (IOException e) {
                trouble = e.getMessage();
            }
        }
        if (trouble != null) {
            throw new CantripException("Cannot reach the Spark master " + Names.quote(url) + ": " + trouble
                    + ". Is it running, and is that the address in its log?");
        }
    }
}
