package dev.cantrip.net.wire;

import dev.cantrip.error.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The kinds of message in docs/protocol.md, and what both sides need to make them. A kind travels as its ordinal. */
public final class Protocol {
    /** "CNTR", which opens a hello. */
    public static final int MAGIC = 0x434E5452;

    public static final int VERSION = 2;
    public static final long SECOND = 1_000_000_000;

    /** The bits that say which optional sections a frame's shared part has. */
    public static final int PLAYERS = 1;

    public static final int WORLD_STATE = 2;
    public static final int PLAYERS_STATE = 4;

    /** The same for its personal part. */
    public static final int OWN_ENTITY = 1;

    public static final int OWN_PLAYER = 2;

    /** What a client sends. The last three are requests: with no answer, with one, and with a predicted consequence. */
    public enum ToServer {
        HELLO,
        GOODBYE,
        KEEP_ALIVE,
        TELL,
        ASK,
        EXPECT
    }

    /** What a server sends. */
    public enum ToClient {
        WELCOME,
        GOODBYE,
        KEEP_ALIVE,
        PART,
        FRAME,
        RELOADED,
        DIFFERENT,
        FILES
    }

    /** How much of the world a frame has. */
    public enum Extent {
        CHANGES,
        FULL,
        /** A full frame from a server that makes effects visible to all. */
        FULL_WITH_EFFECTS
    }

    private Protocol() {}

    public static Encoder message(Enum<?> kind) {
        return new Encoder().choice(kind);
    }

    /** Cuts bytes into messages of at most that size, the last of which is of that kind. */
    public static List<byte[]> split(byte[] bytes, ToClient last, int longestMessage) {
        int room = longestMessage - 1;
        List<byte[]> messages = new ArrayList<>();
        for (int from = 0; from < bytes.length; from += room) {
            int count = Math.min(room, bytes.length - from);
            messages.add(message(from + count == bytes.length ? last : ToClient.PART)
                    .append(bytes, from, count)
                    .toBytes());
        }
        return messages;
    }

    public static String seconds(long nanoseconds) {
        return Numbers.format((double) nanoseconds / SECOND) + " s";
    }
}
