package dev.cantrip.net;

import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.world.Player;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A client's place on a server. It is kept for the grace period after a lost connection or a reload. */
final class Seat {
    private static final int TICKET_BYTES = 16;

    final Player player;

    /** The secret by which its client, and nobody else, gets it back. */
    final String ticket;

    final boolean comesBack;

    /** The latest, which may be gone. */
    ClientConnection peer;

    /** Null while its client is away: it has dropped, or does not have the server's rules. */
    @Nullable
    JoinedClient playing;

    long awaySince;
    String whyAway = "";

    Seat(Player player, ClientConnection peer, boolean comesBack) {
        this.player = player;
        this.peer = peer;
        this.comesBack = comesBack;
        byte[] secret = new byte[TICKET_BYTES];
        new SecureRandom().nextBytes(secret);
        ticket = HexFormat.of().formatHex(secret);
    }
}
