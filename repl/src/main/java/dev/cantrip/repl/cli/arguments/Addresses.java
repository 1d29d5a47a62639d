package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.ServerAddress;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the arguments that say where a server is. No name is looked up until the command runs. */
public final class Addresses {
    private static final int HIGHEST_PORT = 65_535;

    private Addresses() {}

    public static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Digits.whole(text, 0, HIGHEST_PORT)
                    .orElseThrow(() -> new TypeConversionException(
                            "A port is a whole number from 0 to " + HIGHEST_PORT + ", not " + Names.quote(text) + "."));
        }
    }

    public static final class OfServer implements ITypeConverter<ServerAddress> {
        @Override
        public ServerAddress convert(String text) {
            try {
                return ServerAddress.parse(text);
            } catch (CantripException e) {
                throw new TypeConversionException(e.sentence());
            }
        }
    }
}
