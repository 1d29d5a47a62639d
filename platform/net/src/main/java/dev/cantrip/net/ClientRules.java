package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import java.util.Map;

/**
 * How a {@link Client}'s rules keep up with its server's. Only inside these calls can its game's rules be changed, which
 * empties its world until the server has sent it again. {@code Project.join} has its own.
 */
public interface ClientRules {
    /**
     * Loads whatever has changed, and gives the {@linkplain NetOptions#withFingerprints fingerprints} of the rules then in
     * force. After a server's reload, it is called at each poll until they match. A failure is thrown by that poll.
     */
    Map<String, String> catchUp();

    /**
     * Puts the server's rules in force. It is called only with {@link NetOptions#withAcceptRules}, and a failure ends the
     * client.
     */
    default void accept(RuleFiles files) {
        throw new CantripException("This client cannot load scripts.");
    }
}
