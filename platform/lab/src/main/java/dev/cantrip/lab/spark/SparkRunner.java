package dev.cantrip.lab.spark;

import dev.cantrip.error.CantripException;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.spark.relay.Bytes;
import dev.cantrip.lab.spark.relay.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes each round of batches a Spark job. Spark repeats the tasks of an executor that is lost, and they give the same results. */
final class SparkRunner implements BatchRunner {
    private static final long PATIENCE_SECONDS = 30;

    private final RelayLink link;
    private final Consumer<String> remark;
    private final TaskSizes sizes = new TaskSizes();

    /** The tasks of each job that still has a result to give. */
    private final Map<Integer, List<List<Wanted>>> jobs = new HashMap<>();

    private int jobCount;
    private int changesOfCores;
    private @Nullable RuntimeException end;

    private record Wanted(Batch batch, CompletableFuture<BatchResult> result) {}

    /** @param remark is told, on any thread, of a long wait for executors */
    SparkRunner(RelayLink link, Consumer<String> remark) {
        this.link = link;
        this.remark = remark;
        link.listen(this::hear, this::fail);
    }

    @Override
    public synchronized int width() {
        return sizes.width();
    }

    @Override
    public List<Future<BatchResult>> start(List<Batch> round) {
        List<Wanted> wanted = round.stream()
                .map(batch -> new Wanted(batch, new CompletableFuture<>()))
                .toList();
        submit(wanted);
        return wanted.stream().<Future<BatchResult>>map(Wanted::result).toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a job cannot fail.
    private synchronized void submit(List<Wanted> wanted) {
        if (end != null) {
            RuntimeException reason = end;
            wanted.forEach(each -> each.result.completeExceptionally(reason));
            return;
        }
        List<List<Wanted>> tasks = new ArrayList<>();
        List<byte[]> bytes = new ArrayList<>();
        int given = 0;
        for (List<Batch> task : sizes.cut(wanted.stream().map(Wanted::batch).toList())) {
            tasks.add(wanted.subList(given, given + task.size()));
            given += task.size();
            bytes.add(Bytes.of(new Task(task)));
        }
        int job = jobCount++;
        jobs.put(job, tasks);
        link.send(new Message.Submit(job, bytes));
        CompletableFuture.allOf(wanted.stream().map(Wanted::result).toArray(CompletableFuture<?>[]::new))
                .whenComplete((nothing, unwanted) -> forget(job, unwanted != null));
    }

    private synchronized void forget(int job, boolean cancel) {
        jobs.remove(job);
        if (cancel && end == null) {
            link.send(new Message.Cancel(job));
        }
    }

    private void hear(Message message) {
        if (message instanceof Message.Done done) {
            take(done.job(), done.task(), Bytes.read(done.result(), Task.Outcome.class));
        } else if (message instanceof Message.Cores cores) {
            setCores(cores.count());
        }
    }

    private synchronized void take(int job, int task, Task.Outcome outcome) {
        if (outcome.trouble() != null) {
            fail(new CantripException("The project did not load on a Spark executor: " + outcome.trouble()));
        } else if (jobs.containsKey(job)) {
            List<Wanted> wanted = jobs.get(job).get(task);
            List<BatchResult> results = outcome.results();
            sizes.note(results.stream().mapToLong(BatchResult::runs).sum(), outcome.nanos() / 1e9);
            for (int i = 0; i < results.size(); i++) {
                wanted.get(i).result.complete(results.get(i));
            }
            // The run that failed may be one of a variant that is dropped before its turn.
            List<Wanted> rest =
                    wanted.stream().filter(each -> !each.result.isDone()).toList();
            if (!rest.isEmpty()) {
                submit(rest);
            }
        }
    }

    private synchronized void setCores(int count) {
        sizes.setCores(count);
        int change = ++changesOfCores;
        if (count == 0) {
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> remarkIfStill(change));
        }
    }

    private synchronized void remarkIfStill(int change) {
        if (change == changesOfCores && end == null) {
            remark.accept("Still waiting for Spark to give this job an executor. Does the cluster have a worker with"
                    + " free cores and memory, which can reach this machine?");
        }
    }

    private synchronized void fail(RuntimeException reason) {
        if (end == null) {
            end = reason;
            List.copyOf(jobs.values()).stream()
                    .flatMap(List::stream)
                    .flatMap(List::stream)
                    .forEach(each -> each.result.completeExceptionally(reason));
        }
    }

    @Override
    public void close() {
        fail(new IllegalStateException("The runner is closed."));
        link.close();
    }
}
