package dev.cantrip.net;

import dev.cantrip.error.Names;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A client's first message, which it says again to get its player back.
 *
 * @param player the name that it asks for, or empty
 * @param ticket what its welcome gave it, or empty
 * @param comesBack whether it connects again after a drop
 * @param digests of its fingerprints, by name
 * @param layout the digest of the forms of all that its features send
 */
record Hello(
        String player, String ticket, boolean comesBack, boolean acceptsRules, Map<String, Long> digests, long layout) {
    private static final int MOST_NAMED = 10;

    static Map<String, Long> digests(Map<String, String> fingerprints) {
        Map<String, Long> digests = new TreeMap<>();
        fingerprints.forEach((name, fingerprint) -> digests.put(name, digest(fingerprint)));
        return digests;
    }

    static long layout(Schema schema) {
        return digest(schema.layout());
    }

    Encoder write(String token) {
        Encoder out = Protocol.message(Protocol.ToServer.HELLO)
                .fixed(Protocol.MAGIC, Integer.BYTES)
                .whole(Protocol.VERSION)
                .text(token)
                .text(player)
                .text(ticket)
                .flag(comesBack)
                .flag(acceptsRules);
        out.list(digests.entrySet(), each -> out.text(each.getKey()).fixed(each.getValue(), Long.BYTES));
        return out.fixed(layout, Long.BYTES);
    }

    /** Reads a whole message, and checks its version and its token. */
    static Hello read(byte[] message, NetOptions options) throws Disconnection {
        Decoder in = new Decoder(message, null);
        if (in.choice(Protocol.ToServer.values()) != Protocol.ToServer.HELLO
                || in.fixed(Integer.BYTES) != Protocol.MAGIC) {
            throw new Disconnection("The client's first message was not a Cantrip hello.");
        }
        int version = in.integer(Integer.MAX_VALUE);
        if (version != Protocol.VERSION) {
            throw new Disconnection("The client speaks version " + version + " of the protocol, and the server version "
                    + Protocol.VERSION + ".");
        }
        String token = in.text();
        if (options.hasToken() && !isSameSecret(token, options.token)) {
            throw new Disconnection(token.isEmpty() ? "The server requires a token." : "The token is wrong.");
        }
        Hello hello = new Hello(in.text(), in.text(), in.flag(), in.flag(), readDigests(in), in.fixed(Long.BYTES));
        in.finish();
        return hello;
    }

    private static Map<String, Long> readDigests(Decoder in) {
        Map<String, Long> digests = new TreeMap<>();
        for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
            digests.put(in.text(), in.fixed(Long.BYTES));
        }
        return digests;
    }

    /** It takes as long however much of them is the same. */
    static boolean isSameSecret(String one, String other) {
        return MessageDigest.isEqual(hash(one), hash(other));
    }

    /** How the client's rules differ from those of a server, as a sentence. */
    Optional<String> difference(Map<String, Long> servers, long serversLayout) {
        List<String> differing = new ArrayList<>();
        servers.forEach((name, digest) -> {
            if (!digest.equals(digests.get(name))) {
                differing.add(Names.quote(name) + (digests.containsKey(name) ? "" : " (only on the server)"));
            }
        });
        digests.keySet().stream()
                .filter(name -> !servers.containsKey(name))
                .forEach(name -> differing.add(Names.quote(name) + " (only on the client)"));
        if (!differing.isEmpty()) {
            return Optional.of("The client's scripts or plugins differ from the server's: " + some(differing) + ".");
        }
        return layout == serversLayout
                ? Optional.empty()
                : Optional.of(
                        "The client's features send other state, requests or events than the server's: give both the same.");
    }

    /** The first few, and how many more there are. */
    static String some(List<String> names) {
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }

    /** Short, so that a large project's names fit in one message. It finds mistakes, and is no defence. */
    private static long digest(String fingerprint) {
        return ByteBuffer.wrap(hash(fingerprint)).getLong();
    }

    private static byte[] hash(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256.", e);
        }
    }
}
