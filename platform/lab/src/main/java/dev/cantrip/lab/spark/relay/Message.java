package dev.cantrip.lab.spark.relay;

import java.io.Serializable;
import java.util.List;

/** What Cantrip and the {@link Relay} tell each other. Cantrip sends the first two. */
public sealed interface Message extends Serializable {
    /** Starts a job. */
    record Submit(int job, List<byte[]> tasks) implements Message {}

    /** Ends a job whose results are no longer wanted. */
    record Cancel(int job) implements Message {}

    /** One task's result, sent as soon as it is in. */
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on.
    record Done(int job, int task, byte[] result) implements Message {}

    /** How many tasks can run at once, whenever that changes: 0 while the cluster has given no executor. */
    record Cores(int count) implements Message {}

    /** Spark cannot go on. */
    record Failed(String reason) implements Message {}
}
