package dev.cantrip.lab.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.Luck;
import dev.cantrip.lab.spark.relay.Bytes;
import dev.cantrip.lab.spark.relay.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The runner, with the test in the relay's place. */
class SparkRunnerTest {
    private static final long MILLISECOND = 1_000_000;

    private final List<Message> sent = new ArrayList<>();
    private Consumer<Message> relay;
    private Consumer<RuntimeException> end;

    private final SparkRunner runner = new SparkRunner(
            new RelayLink() {
                @Override
                public void listen(Consumer<Message> heard, Consumer<RuntimeException> ended) {
                    relay = heard;
                    end = ended;
                }

                @Override
                public void send(Message message) {
                    sent.add(message);
                }

                @Override
                public void close() {}
            },
            remark -> {});

    /** Of 25 runs each. */
    private static List<Batch> batches(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Batch(0, "s", Map.of(), 0, 1 + 25 * i, 25, Duration.ofSeconds(1), false, List.of()))
                .toList();
    }

    private static BatchResult of(int runs) {
        return new BatchResult(runs, List.of(), new Accounts(), new Luck(), null);
    }

    private void finish(int job, int task, long nanos, BatchResult... results) {
        relay.accept(new Message.Done(job, task, Bytes.of(new Task.Outcome(List.of(results), nanos, null))));
    }

    /** Job 0, which shows how long a batch takes. */
    private void time(int cores, long nanos) {
        relay.accept(new Message.Cores(cores));
        runner.start(batches(1));
        finish(0, 0, nanos, of(25));
    }

    /** The first run of each batch of each task. */
    private List<List<Integer>> lastJob() {
        return ((Message.Submit) sent.get(sent.size() - 1))
                .tasks().stream()
                        .map(task -> Bytes.read(task, Task.class).batches().stream()
                                .map(Batch::first)
                                .toList())
                        .toList();
    }

    @Test
    void resultsFindTheirBatchesInAnyOrder() throws Exception {
        List<Future<BatchResult>> results = runner.start(batches(2));
        assertThat(lastJob()).containsExactly(List.of(1), List.of(26));
        finish(0, 1, MILLISECOND, of(2));
        assertThat(results.get(0)).isNotDone();
        finish(0, 0, MILLISECOND, of(1));
        assertThat(List.of(results.get(0).get().runs(), results.get(1).get().runs()))
                .containsExactly(1, 2);
        assertThat(sent).hasSize(1);
    }

    @Test
    void quickBatchesShareATaskOfHalfASecond() {
        time(2, 125 * MILLISECOND);
        assertThat(runner.width())
                .as("4 tasks for each of 2 cores, of 4 batches")
                .isEqualTo(32);
        runner.start(batches(10));
        assertThat(lastJob()).extracting(List::size).containsExactly(4, 4, 2);
        runner.start(batches(4));
        assertThat(lastJob())
                .as("spread over both cores")
                .extracting(List::size)
                .containsExactly(2, 2);
    }

    @Test
    void aThousandCoresGetTasksOfTwoSeconds() {
        time(1000, 500 * MILLISECOND);
        assertThat(runner.width()).isEqualTo(1000 * 4 * 4);
    }

    @Test
    void theResultsThatMayBeWaitingAreLimited() {
        time(1000, MILLISECOND);
        assertThat(runner.width()).isEqualTo(20_000);
    }

    @Test
    void aJobIsCancelledOnceNothingOfItIsWanted() {
        List<Future<BatchResult>> results = runner.start(batches(3));
        results.get(0).cancel(false);
        finish(0, 1, MILLISECOND, of(25));
        assertThat(sent).hasSize(1);
        results.get(2).cancel(false);
        assertThat(sent).last().isEqualTo(new Message.Cancel(0));
        finish(0, 2, MILLISECOND, of(25));
        assertThat(sent).hasSize(2);
    }

    @Test
    void theBatchesBehindAFailedRunAreSentAgain() throws Exception {
        time(1, MILLISECOND);
        List<Future<BatchResult>> results = runner.start(batches(3));
        finish(1, 0, MILLISECOND, BatchResult.nothing(new BatchResult.Failure(1, "No.", Origin.UNKNOWN)));
        assertThat(results.get(0).get().failure().sentence()).isEqualTo("No.");
        assertThat(lastJob()).containsExactly(List.of(26, 51));
        finish(2, 0, MILLISECOND, of(25), of(25));
        assertThat(results).allMatch(Future::isDone);
    }

    @Test
    void theRelaysEndFailsWhatWaitsAndWhatComesLater() {
        Future<BatchResult> waiting = runner.start(batches(2)).get(1);
        var reason = new CantripException("Gone.");
        end.accept(reason);
        assertThatThrownBy(waiting::get).cause().isSameAs(reason);
        assertThatThrownBy(runner.start(batches(1)).get(0)::get).cause().isSameAs(reason);
    }

    @Test
    void anExecutorThatCannotLoadTheProjectSaysWhy() {
        Future<BatchResult> waiting = runner.start(batches(1)).get(0);
        relay.accept(new Message.Done(0, 0, Bytes.of(new Task.Outcome(List.of(), 0, "Too new."))));
        assertThatThrownBy(waiting::get).cause().hasMessage("The project did not load on a Spark executor: Too new.");
    }
}
