package dev.cantrip.repl.prompt.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryFileTest {
    @Test
    void whatJLineCannotReadIsDroppedAndTheRestKept(@TempDir Path state) throws IOException {
        Files.writeString(HistoryFile.in(state), "1:f(\\n)\nno time\n2:café\n3:cut\\\n4:'\\\\'", ISO_8859_1);
        assertThat(Files.readString(HistoryFile.in(state))).isEqualTo("1:f(\\n)\n2:caf\ufffd\n4:'\\\\'\n");
    }
}
