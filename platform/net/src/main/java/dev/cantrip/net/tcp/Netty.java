package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;

/** An embedder may leave Netty out. This names none of its classes, so it loads without them. */
@Internal
public final class Netty {
    private Netty() {}

    /** Throws unless it is on the class path. */
    public static void require() {
        try {
            Class.forName("io.netty.channel.Channel", false, Netty.class.getClassLoader());
        } catch (ClassNotFoundException excluded) {
            throw new CantripException(
                    "TCP needs Netty: put the io.netty jars that cantrip-net asks for on the class path,"
                            + " or give a Server or a Client a Connection of your own.");
        }
    }
}
