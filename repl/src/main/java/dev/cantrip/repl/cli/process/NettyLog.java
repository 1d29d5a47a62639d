package dev.cantrip.repl.cli.process;

import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.Slf4JLoggerFactory;

/** Netty passes over a silent SLF4J, and would warn on the console of such things as a machine with no network card. */
public final class NettyLog {
    private NettyLog() {}

    public static void silence() {
        InternalLoggerFactory.setDefaultFactory(Slf4JLoggerFactory.INSTANCE);
    }
}
