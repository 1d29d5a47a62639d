package dev.cantrip.lab.spark;

import dev.cantrip.lab.spark.relay.Message;
import java.util.function.Consumer;

/** A connection to the relay, the program that runs inside {@code spark-submit}. */
interface RelayLink extends AutoCloseable {
    /**
     * Starts to listen, on a thread of its own.
     *
     * @param ended is given what to throw, if the relay fails or goes
     */
    void listen(Consumer<Message> heard, Consumer<RuntimeException> ended);

    /** Never waits. */
    void send(Message message);

    @Override
    void close();
}
