package dev.cantrip.lab.spark.relay;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The calls that the relay makes to Spark. */
final class Cluster {
    /** Spark's own configuration overrides each. */
    private static final Map<String, String> DEFAULTS = Map.of(
            "spark.ui.enabled", "false",
            "spark.log.level", "WARN",
            "spark.executor.syncLogLevel.enabled", "true",
            // Each result is passed on at once, so their sum takes no memory here.
            "spark.driver.maxResultSize", "0",
            // In the C locale a JVM cannot open a file whose name is not ASCII.
            "spark.executorEnv.LC_ALL", "C.UTF-8");

    private final Reflected javaContext;
    private final Reflected context;

    /** A job that has been submitted. */
    record Job(Reflected action) {
        /** Throws if it has failed. */
        boolean hasEnded() {
            boolean ended = action.call("isCompleted").as(Boolean.class);
            if (ended) {
                action.call("value").call("get").call("get");
            }
            return ended;
        }

        void cancel() {
            action.call("cancel");
        }
    }

    /** Waits until the master has taken the application. */
    Cluster() {
        Reflected configuration = configuration();
        DEFAULTS.forEach((key, value) -> configuration.call("setIfMissing", key, value));
        javaContext =
                Reflected.type("org.apache.spark.api.java.JavaSparkContext").make(configuration.value());
        context = javaContext.call("sc");
    }

    private static Reflected configuration() {
        return Reflected.type("org.apache.spark.SparkConf").make();
    }

    static long secondsToStart() {
        return configuration()
                .call("getTimeAsSeconds", "spark.cantrip.startTimeout", "120s")
                .as(Long.class);
    }

    /** Each executor fetches it before its first task. */
    void share(Path file) {
        javaContext.call("addFile", file.toUri().toString());
    }

    /** @param done hears each task's number and result once, on one of Spark's threads */
    Job submit(List<byte[]> tasks, BiConsumer<Integer, byte[]> done) {
        context.call("setLocalProperty", "spark.job.interruptOnCancel", "true");
        // Unlike collect, submitJob does not hold every result back until the last.
        return new Job(context.call(
                "submitJob",
                javaContext.call("parallelize", tasks, tasks.size()).call("rdd").value(),
                Reflected.function(1, new TaskFunction()),
                Reflected.type("scala.runtime.RichInt")
                        .make(0)
                        .call("until", tasks.size())
                        .value(),
                Reflected.function(2, (function, apply, arguments) -> {
                    done.accept((Integer) arguments[0], (byte[]) arguments[1]);
                    return null;
                }),
                Reflected.function(0, (function, apply, arguments) -> true)));
    }

    boolean isStopped() {
        return context.call("isStopped").as(Boolean.class);
    }

    int cores() {
        // The driver is listed among the executors.
        int listed = context.call("statusTracker").call("getExecutorInfos").as(Object[].class).length;
        return listed > 1 || context.call("isLocal").as(Boolean.class)
                ? context.call("defaultParallelism").as(Integer.class)
                : 0;
    }
}
