package dev.cantrip.repl.cli.arguments;

import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Reads an argument that is a plain number in a range. Java's own parsers also take signs, exponents and {@code NaN}. */
public final class Digits {
    private Digits() {}

    public static OptionalInt whole(String text, int least, int most) {
        return text.contains(".")
                ? OptionalInt.empty()
                : decimal(text, least, most).stream()
                        .mapToInt(number -> (int) number)
                        .findAny();
    }

    public static OptionalDouble decimal(String text, double least, double most) {
        double number = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : Double.NaN;
        return number >= least && number <= most ? OptionalDouble.of(number) : OptionalDouble.empty();
    }
}
