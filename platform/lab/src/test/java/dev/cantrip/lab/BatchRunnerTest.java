package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.STATS;
import static dev.cantrip.lab.Kills.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.worker.WorkerPool;
import dev.cantrip.world.Scenario;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class BatchRunnerTest {
    /** Stands for a cluster: it does each round backwards, and everything crosses it as bytes. */
    private record Remote(WorkerPool pool, int width, List<Integer> rounds) implements BatchRunner {
        @Override
        public List<Future<BatchResult>> start(List<Batch> round) {
            rounds.add(round.size());
            List<Future<BatchResult>> results = new ArrayList<>();
            for (int i = round.size() - 1; i >= 0; i--) {
                try {
                    BatchResult result = pool.start(List.of(sent(round.get(i), Batch.class)))
                            .get(0)
                            .get();
                    results.add(0, CompletableFuture.completedFuture(sent(result, BatchResult.class)));
                } catch (Exception e) {
                    throw new AssertionError(e);
                }
            }
            return results;
        }

        private static <T> T sent(T data, Class<T> type) throws IOException, ClassNotFoundException {
            var bytes = new ByteArrayOutputStream();
            try (var out = new ObjectOutputStream(bytes)) {
                out.writeObject(data);
            }
            return type.cast(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
        }

        @Override
        public void close() {
            pool.close();
        }
    }

    private static Remote remote(Lab lab, int width) {
        return new Remote(new WorkerPool(List.of(lab.version.rules()), 0, () -> false), width, new ArrayList<>());
    }

    private static String bytes(Report report) {
        return report.json() + report.csv() + report.html();
    }

    @Test
    void everyQuestionHasTheSameAnswerOnAnyThreadsAndAtAnyWidth() {
        try (Lab lab = Lab.with(STATS, Kills.SLAY, Kills.KILL)) {
            for (SimOptions options : List.of(
                    runs(1500).withPrecision("20%").withCompare("chance", 0.5),
                    runs(200)
                            .withVary("chance=0.1..0.9:0.2")
                            .withVary("elite=true,false")
                            .withLeast("hits"),
                    runs(60).withWeights("hits:chance"),
                    runs(50).withSolve("chance=0.1..1", "hits=2"))) {
                String alone = bytes(lab.simulate("kill", options.withThreads(1)));
                assertThat(bytes(lab.simulate("kill", options.withThreads(8)))).isEqualTo(alone);
                try (Remote wide = remote(lab, 4000)) {
                    assertThat(bytes(lab.prepare("kill", options).run((done, expected) -> {}, wide)))
                            .isEqualTo(alone);
                }
            }
        }
    }

    /** The race drops a variant at 50 runs, so its run 60, which a wide round does, is no part of the simulation. */
    @Test
    void aFailureCountsOnlyInABatchThatWasNeeded() {
        long sixtieth = new Batch(0, "f", Map.of(), 0, 1, 1, Duration.ZERO, false, List.of()).seedOf(60);
        Scenario scenario = Formulas.scenario(trial -> {
            boolean fails = trial.number("a") == 1 && trial.world().seed() == sixtieth;
            trial.result("y", fails ? Double.NaN : trial.number("a"));
        });
        SimOptions options = runs(100).withVary("a=1,2");
        try (Lab lab = Lab.with(scenario);
                Remote wide = remote(lab, 1000)) {
            Report report = lab.prepare("f", options.withBest("y")).run((done, expected) -> {}, wide);

            assertThat(report.ranking().orElseThrow().best().label()).isEqualTo("a=2");
            assertThat(wide.rounds).startsWith(3 * 100 / 25);
            assertThatThrownBy(() -> lab.prepare("f", options).run((done, expected) -> {}, wide))
                    .hasMessageContaining("Run 60 of scenario 'f' (a=1) failed");
        }
    }

    @Test
    void aQuestionThatIsStoppedAtAnyPointStillHasAReport() {
        try (Lab lab = Lab.with(STATS, Kills.SLAY, Kills.KILL)) {
            for (SimOptions options : List.of(
                    runs(100)
                            .withVary("chance=0.2,0.9")
                            .withVary("elite=true,false")
                            .withLeast("hits"),
                    runs(200).withWeights("hits:chance"),
                    runs(25).withSolve("chance=0.1..1", "hits=2"))) {
                for (int last : new int[] {25, 75, 150, 275, 400}) {
                    Simulation simulation = lab.prepare("kill", options);
                    Report report = simulation.run((done, expected) -> {
                        if (done >= last) {
                            simulation.stop();
                        }
                    });

                    assertThat(report.totalRuns()).isEqualTo(last);
                    assertThat(bytes(report))
                            .contains("before the answer was settled")
                            .doesNotContain("NaN");
                }
            }
        }
    }
}
