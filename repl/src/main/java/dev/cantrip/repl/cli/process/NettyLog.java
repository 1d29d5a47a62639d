package dev.cantrip.repl.cli.process;

import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.Slf4JLoggerFactory;

/**
 * Silences Netty's log. Netty ignores an SLF4J that prints nothing, and would print its own warnings on the console.
 */
public final class NettyLog {
    private NettyLog() {}

    public static void silence() {
        InternalLoggerFactory.setDefaultFactory(Slf4JLoggerFactory.INSTANCE);
    }
}
