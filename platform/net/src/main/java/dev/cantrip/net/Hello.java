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
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A client's first message, and the server's check of it. */
final class Hello {
    private static final int MOST_NAMED = 10;

    private Hello() {}

    static byte[] write(String player, NetOptions options, Schema schema) {
        Encoder out = Protocol.message(Protocol.ToServer.HELLO)
                .fixed(Protocol.MAGIC, Integer.BYTES)
                .whole(Protocol.VERSION)
                .text(options.token)
                .text(player);
        out.list(
                options.fingerprints.entrySet(),
                each -> out.text(each.getKey()).fixed(digest(each.getValue()), Long.BYTES));
        return out.fixed(digest(schema.layout()), Long.BYTES).toBytes();
    }

    /** Returns the name that the client asks for, or empty. */
    static String check(Decoder in, NetOptions options, Schema schema) throws Disconnection {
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
        if (options.hasToken() && !MessageDigest.isEqual(hash(token), hash(options.token))) {
            throw new Disconnection(token.isEmpty() ? "The server requires a token." : "The token is wrong.");
        }
        String player = in.text();
        Map<String, Long> theirs = new TreeMap<>();
        in.list(() -> Map.entry(in.text(), in.fixed(Long.BYTES)))
                .forEach(each -> theirs.put(each.getKey(), each.getValue()));
        long layout = in.fixed(Long.BYTES);
        in.finish();
        compare(options.fingerprints, theirs);
        if (layout != digest(schema.layout())) {
            throw new Disconnection(
                    "The client's features send other state, requests or events than the server's: give both the same.");
        }
        return player;
    }

    private static void compare(Map<String, String> ours, Map<String, Long> theirs) throws Disconnection {
        List<String> differing = new ArrayList<>();
        ours.forEach((name, fingerprint) -> {
            Long their = theirs.remove(name);
            if (their == null || their != digest(fingerprint)) {
                differing.add(Names.quote(name) + (their == null ? " (only on the server)" : ""));
            }
        });
        theirs.keySet().forEach(name -> differing.add(Names.quote(name) + " (only on the client)"));
        if (!differing.isEmpty()) {
            throw new Disconnection("The client's scripts or plugins differ from the server's: "
                    + differing.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                    + (differing.size() > MOST_NAMED ? " and " + (differing.size() - MOST_NAMED) + " more." : "."));
        }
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
