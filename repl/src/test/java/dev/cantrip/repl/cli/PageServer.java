package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The server that a page of the manual keeps running in another terminal, until it starts the next. Where the page has
 * port 7777, the test has a free one.
 */
final class PageServer implements AutoCloseable {
    private static final String PORT = "7777";

    private @Nullable Served served;

    static boolean isStartedBy(Block block) {
        return block.kind().equals("console") && block.code().matches("(?s)\\$ [^\n]*cantrip serve .*");
    }

    void start(Block block, Shell shell) throws IOException, InterruptedException {
        if (served != null) {
            served.stop().exited(0);
        }
        String[] parts = block.code().substring(2).split("\n", 2);
        served = Served.start(shell, parts[0].replace("--port " + PORT, "") + " --port 0 --timeout 300");
        Transcript.assertShows(
                parts[1].replace(PORT, served.port()), served.running().printed());
    }

    Block withItsPort(Block block) {
        if (!block.code().contains(PORT)) {
            return block;
        }
        assertThat(served).as("a server, started earlier on the page").isNotNull();
        String code = block.code().replace(PORT, Objects.requireNonNull(served).port());
        return new Block(block.line(), block.kind(), code, block.prints());
    }

    @Override
    public void close() {
        if (served != null) {
            served.close();
        }
    }
}
