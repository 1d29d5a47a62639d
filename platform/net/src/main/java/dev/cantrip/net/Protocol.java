package dev.cantrip.net;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.ClientAccess;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kinds of message in docs/protocol.md, and what both sides need to make them. A kind travels as its ordinal. */
final class Protocol {
    /** "CNTR", which opens a hello. */
    static final int MAGIC = 0x434E5452;

    static final int VERSION = 1;
    static final long SECOND = 1_000_000_000;

    /** Far past any stick or mouse, and far short of what a sum of them could overflow. */
    static final double FARTHEST_AXIS = 1e9;

    private static final int LONGEST_SENTENCE = 2000;

    enum ToServer {
        HELLO,
        GOODBYE,
        KEEP_ALIVE,
        ACTIVATE,
        BUTTON,
        AXIS,
        FLUSH
    }

    enum ToClient {
        WELCOME,
        GOODBYE,
        KEEP_ALIVE,
        PART,
        FRAME
    }

    private Protocol() {}

    static Encoder message(Enum<?> kind) {
        return new Encoder().choice(kind);
    }

    /** Cuts bytes into parts, the last of which is of that kind. */
    static List<byte[]> split(byte[] bytes, ToClient last) {
        int room = Connection.LONGEST_MESSAGE - 1;
        List<byte[]> messages = new ArrayList<>();
        for (int from = 0; from < bytes.length; from += room) {
            int count = Math.min(room, bytes.length - from);
            messages.add(message(from + count == bytes.length ? last : ToClient.PART)
                    .append(bytes, from, count)
                    .toBytes());
        }
        return messages;
    }

    static String brief(String sentence) {
        return sentence.length() > LONGEST_SENTENCE ? sentence.substring(0, LONGEST_SENTENCE) + "…" : sentence;
    }

    static void writeReasons(List<Reason> reasons, Encoder out) {
        out.list(reasons, reason -> out.choice(reason.kind()).text(brief(reason.message())));
    }

    static List<Reason> readReasons(Decoder in) {
        return List.copyOf(in.list(() -> new Reason(in.choice(Reason.Kind.values()), in.sentence())));
    }

    /** Why no client may request that, if it may not. Both sides ask. */
    static Optional<Reason> forbids(Player player, @Nullable Entity entity, Ability ability, Params params) {
        if (entity == null || !player.entity().equals(Optional.of(entity))) {
            return Optional.of(new Reason(
                    Reason.Kind.AUTHORITY,
                    player + " has the authority to activate abilities only for the entity that it possesses."));
        }
        return ClientAccess.refusal(ability, params, entity.world().registry());
    }

    static Reason lostTarget(Ability ability) {
        return new Reason(Reason.Kind.ERROR, "The target of " + ability.name() + " was destroyed.");
    }

    /** How long a side with that timeout stays quiet before it sends a keep-alive. */
    static long keepAlive(NetOptions options) {
        return Math.min(SECOND, options.timeout / 4);
    }

    static String seconds(long nanoseconds) {
        return Numbers.format((double) nanoseconds / SECOND) + " s";
    }
}
