package dev.cantrip.lab.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.lab.spark.relay.JobFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding Spark, starting it, and wording its failures. {@code .ci/spark} runs the real one. */
class SparkTest {
    private static final Master LOCAL = new Master("local[*]");

    @TempDir
    Path home;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), text);
    }

    private ProcessBuilder submit(Master master) throws IOException {
        for (String name : List.of("bin/spark-submit", "bin/spark-submit.cmd", "jars/spark.jar")) {
            write(name, "");
        }
        return new Spark(master, Map.of("SPARK_HOME", home.toString())).submit("a job", new JobFolder(home));
    }

    @Test
    void withoutSparkItSaysHowToGetIt() {
        assertThatThrownBy(() -> new Spark(LOCAL, Map.of()))
                .hasMessageContainingAll("SPARK_HOME is not set", "pip install pyspark");
        assertThatThrownBy(() -> new Spark(LOCAL, Map.of("SPARK_HOME", home.toString())))
                .hasMessageContainingAll("which has no bin", "pip install pyspark");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "box:7077", "spark://", "spark://box", "spark://box:1,", "spark://a b:1", "spark://box:70777"
            })
    void whatCannotBeAMasterIsRefused(String url) {
        assertThatThrownBy(() -> new Master(url)).hasMessageStartingWith("--spark takes a master such as");
    }

    @Test
    void oneStandaloneMasterOfSeveralMustBeListening() throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try (var deaf = new Socket();
                var listening = new ServerSocket(0, 1, loopback)) {
            deaf.bind(new InetSocketAddress(loopback, 0));
            String url = "spark://127.0.0.1:" + deaf.getLocalPort();
            assertThatThrownBy(new Master(url)::checkReachable)
                    .hasMessageStartingWith("Cannot reach the Spark master '" + url + "': ");
            assertThatCode(new Master(url + ",127.0.0.1:" + listening.getLocalPort())::checkReachable)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void onlyALocalJobKeepsToLoopback() throws IOException {
        assertThat(submit(LOCAL).environment()).containsEntry("SPARK_LOCAL_IP", "127.0.0.1");
        assertThat(submit(new Master("yarn")).environment()).doesNotContainKey("SPARK_LOCAL_IP");
    }

    @Test
    void withNoOtherJavaSparkGetsThisOne() throws IOException {
        assertThat(submit(LOCAL).environment()).containsEntry("JAVA_HOME", System.getProperty("java.home"));
    }

    @Test
    void theUsersOwnOptionsForTheJvmAreLeftAlone() throws IOException {
        write("conf/spark-defaults.conf", "# spark.executor.extraJavaOptions -XX:+UseG1GC\r\n");
        assertThat(submit(LOCAL).command()).anyMatch(word -> word.contains("executor.extraJavaOptions"));
        write("conf/spark-defaults.conf", "# Ours.\r\nspark.executor.extraJavaOptions -Dx=y\r\n");
        assertThat(submit(LOCAL).command()).noneMatch(word -> word.contains("JavaOptions"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Exception in thread "main" org.apache.spark.SparkException: No such master. | No such master.
            ERROR Backend: Reason: All masters are unresponsive! Giving up.             | What listens there did not answer
            Killed                                                                      | spark-submit ended with status 9.
            """)
    void anEarlyEndIsOneLineAndTheLogIsKept(String logged, String reason) throws IOException {
        String log = "WARNING: noise\n" + logged + "\n\tat some.Frame\n";
        write("spark.log", log);
        String message = new SparkLog(home.resolve("spark.log"), "m").exit(9).getMessage();
        Path kept = Path.of(message.replaceFirst(".* Its log is in ", ""));
        assertThat(kept).hasContent(log);
        Files.delete(kept);
        assertThat(message)
                .startsWith("Spark could not run the job on 'm': " + reason)
                .hasLineCount(1);
    }
}
