package dev.cantrip.repl.prompt.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What crosses the socket: its length, its number, and then its kind and parts as strings that each begin with their length.
 *
 * @param number pairs a request with its answer, and is otherwise 0
 */
record Message(Kind kind, int number, List<String> parts) {
    /** Changes whenever the kinds or their parts do. It must stay the first part of a hello. */
    static final String VERSION = "1";

    static final int MOST_BYTES = 16 << 20;

    private static final String SPAN = "\0";

    /** Each with its parts. */
    enum Kind {
        /** The version, the user's folder, whether they have a terminal, whether to debug, a line's milliseconds, and variables. */
        HELLO,
        /** From the game, with its reason. Nothing follows. */
        GOODBYE,
        /** The text, its number in piped input, and the width. Answered by whether it failed, and whether to go on. */
        LINE,
        /** The text. Answered by true or false. */
        IS_COMPLETE,
        /** The text before the cursor. Answered by the word, and three parts for each suggestion. */
        COMPLETE,
        /** Stops this user's line, and gives up their requests that are waiting. */
        INTERRUPT,
        /** It has no parts if the request was given up. */
        ANSWER,
        /** Lines of text. */
        PRINT,
        COMPLAIN,
        /** The prompt and the status line. */
        STATUS,
        /** The names to colour. */
        NAMES,
        /** A command to run in the user's terminal. */
        HAND_OVER
    }

    static Message of(Kind kind, int number, Object... parts) {
        return new Message(kind, number, Stream.of(parts).map(String::valueOf).toList());
    }

    String text(int part) {
        return parts.get(part);
    }

    boolean flag(int part) {
        return Boolean.parseBoolean(parts.get(part));
    }

    int whole(int part) {
        return Integer.parseInt(parts.get(part));
    }

    /** A text holds no control character, so one can mark where each span begins. */
    static String encode(Text text) {
        return text.spans().stream()
                .map(span -> SPAN + span.style().name() + ' ' + span.text())
                .collect(Collectors.joining());
    }

    static Text decode(String encoded) {
        return Stream.of(encoded.split(SPAN, -1))
                .skip(1)
                .map(span -> span.split(" ", 2))
                .map(span -> Text.of(Style.valueOf(span[0]), span[1]))
                .reduce(Text.EMPTY, Text::and);
    }

    ByteBuffer bytes() {
        List<byte[]> encoded = Stream.concat(Stream.of(kind.name()), parts.stream())
                .map(part -> part.getBytes(UTF_8))
                .toList();
        int length = Integer.BYTES
                + encoded.stream().mapToInt(part -> Integer.BYTES + part.length).sum();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + length);
        bytes.putInt(length).putInt(number);
        encoded.forEach(part -> bytes.putInt(part.length).put(part));
        return bytes.flip();
    }

    /** Not through a stream, which on JDK 17 would hold the channel's lock against its writer. */
    static Message read(ReadableByteChannel channel) throws IOException {
        int length = fill(channel, Integer.BYTES).getInt();
        if (length < 0 || length > MOST_BYTES) {
            throw new IOException("a message is too long");
        }
        ByteBuffer bytes = fill(channel, length);
        try {
            int number = bytes.getInt();
            var strings = new ArrayList<String>();
            while (bytes.hasRemaining()) {
                int size = bytes.getInt();
                strings.add(UTF_8.decode(bytes.slice(bytes.position(), size)).toString());
                bytes.position(bytes.position() + size);
            }
            return new Message(Kind.valueOf(strings.get(0)), number, strings.subList(1, strings.size()));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new IOException("a message is malformed", e);
        }
    }

    private static ByteBuffer fill(ReadableByteChannel channel, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes) < 0) {
                throw new EOFException();
            }
        }
        return bytes.flip();
    }
}
