package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The calls of {@code serve} and {@code connect} that end before anybody plays. */
@Timeout(120)
class ServeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            serve --port 65536                 | A port is a whole number from 0 to 65535, not '65536'.
            serve --port 0 --restore gone.json | There is no file or folder 'gone.json'.
            serve --port 0 --key pom.xml       | --key needs --cert FILE
            serve --port 0 --grace soon        | The grace period is a whole number of seconds from 0 to 999999, not 'soon'.
            connect cantrip://a@127.0.0.1:1/ab | fingerprint is 64 hexadecimal digits
            connect                            | HOST:PORT
            connect 7777                       | A server's address is HOST:PORT
            connect 127.0.0.1:0                | A port is a whole number from 1 to 65535, not '0'.
            connect --timeout 0                | The timeout is a whole number of seconds from 2 to 999999, not '0'.
            connect --lag 1s                   | The lag is a whole number of milliseconds from 0 to 5000, not '1s'.
            """)
    void aWrongCallSaysWhatIsWrong(String line, String message) {
        assertThat(ofCantrip((Object[]) line.split(" ", -1)).exited(2).err()).contains(message);
    }

    @Test
    void aPortInUseIsOneSentence() throws IOException {
        Path project = Files.writeString(folder.resolve("main.js"), "export default () => console.log('the scene');");
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Result result =
                    ofCantrip("serve", project, "--port", taken.getLocalPort()).exited(1);

            assertThat(result.err())
                    .contains(taken.getLocalPort() + ": address already in use")
                    .hasLineCount(1);
            assertThat(result.out()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"main.js, exists and is not a save", "gone/world.json, there is no such folder", "., it is a folder"})
    void aSaveThatCouldNotBeWrittenIsRefusedBeforeAnybodyPlays(String file, String message) throws IOException {
        Path project = Files.writeString(folder.resolve("main.js"), "// Precious.");

        assertThat(ofCantrip("serve", project, "--port", 0, "--save", folder.resolve(file))
                        .exited(1)
                        .err())
                .contains(message);
        assertThat(project).hasContent("// Precious.");
    }
}
