package dev.cantrip.repl.cli;

import dev.cantrip.error.Names;
import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the arguments that say where a server is. No name is looked up until the command runs. */
final class Addresses {
    private static final int HIGHEST_PORT = 65_535;
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^\\]]+]|[^\\s:/]+):(\\d+)");

    private Addresses() {}

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return port(text, 0);
        }
    }

    static final class HostAndPort implements ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            Matcher parts = HOST_AND_PORT.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException(
                        "A server's address is HOST:PORT, such as 127.0.0.1:7777, not " + Names.quote(text) + ".");
            }
            return InetSocketAddress.createUnresolved(parts.group(1), port(parts.group(2), 1));
        }
    }

    private static int port(String text, int lowest) {
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : -1;
        if (port < lowest || port > HIGHEST_PORT) {
            throw new TypeConversionException("A port is a whole number from " + lowest + " to " + HIGHEST_PORT
                    + ", not " + Names.quote(text) + ".");
        }
        return port;
    }
}
