package dev.cantrip.net;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One end of a link in memory, which delays messages and keeps all that it was given. */
final class Wire implements Connection {
    @SuppressWarnings("ArrayRecordComponent") // Parcels are never compared.
    private record Parcel(long due, byte[] message, Runnable onArrival) {}

    final List<byte[]> sent = new ArrayList<>();
    LongSupplier delay = () -> 0;
    Wire peer = this;
    boolean closed;
    /** It has failed without a word: nothing leaves it. */
    boolean cut;

    private final LongSupplier clock;
    private final ArrayDeque<Parcel> outgoing = new ArrayDeque<>();

    private Wire(LongSupplier clock) {
        this.clock = clock;
    }

    static Wire pair(LongSupplier clock) {
        Wire one = new Wire(clock);
        one.peer = new Wire(clock);
        one.peer.peer = one;
        return one;
    }

    @Override
    public void send(byte[] message) {
        if (!closed) {
            sent.add(message);
            outgoing.add(new Parcel(clock.getAsLong() + delay.getAsLong(), message, null));
        }
    }

    /** Runs once the peer has dealt with all that was sent so far, and before it sees any more. */
    void then(Runnable check) {
        outgoing.add(new Parcel(0, null, check));
    }

    @Override
    public byte[] receive() {
        while (!peer.cut && !peer.outgoing.isEmpty() && peer.outgoing.peek().due <= clock.getAsLong()) {
            Parcel parcel = peer.outgoing.remove();
            if (parcel.message != null) {
                return parcel.message;
            }
            parcel.onArrival.run();
        }
        return null;
    }

    @Override
    public long backlog() {
        return outgoing.stream()
                .mapToLong(parcel -> parcel.message == null ? 0 : parcel.message.length)
                .sum();
    }

    @Override
    public Optional<String> ended() {
        return peer.closed && !peer.cut && peer.outgoing.isEmpty()
                ? Optional.of("The connection was closed.")
                : Optional.empty();
    }

    @Override
    public void close() {
        closed = true;
    }

    /** Closes, and loses what is on its way. */
    void discard() {
        outgoing.clear();
        close();
    }

    /** Is that text anywhere in what was sent? */
    boolean said(String text) {
        return sent.stream().anyMatch(message -> new String(message, StandardCharsets.ISO_8859_1).contains(text));
    }

    /** Every run of eight bytes in a message, read as a double, that is in the range of the secrets. */
    static Set<Double> doublesIn(byte[] message) {
        ByteBuffer bytes = ByteBuffer.wrap(message);
        return IntStream.rangeClosed(0, message.length - Double.BYTES)
                .mapToDouble(bytes::getDouble)
                .filter(value -> value >= 1 && value < 1e30)
                .boxed()
                .collect(Collectors.toSet());
    }
}
