package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.ScreenTerminal;

/** The packaged launcher on a real pseudo-terminal, with an emulator that shows what a user would see. */
final class PseudoTerminal implements AutoCloseable {
    static final String CTRL_C = "\003";
    static final String CTRL_D = "\004";
    static final String CTRL_U = "\025";
    static final String UP = "\033OA";

    private static final Path LAUNCHER = Path.of("../target/dist/cantrip").toAbsolutePath();
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    /** The emulator does not know these, and would take them for moves of the cursor. */
    private static final Pattern KEYBOARD_MODES = Pattern.compile("\033\\[[?<>]\\d*u");

    private static final int COLUMNS = 120;
    private static final int ROWS = 200;

    private final ScreenTerminal screen = new ScreenTerminal(COLUMNS, ROWS);
    private final StringWriter raw = new StringWriter();
    private final PtyProcess process;
    private final Thread pump = new Thread(this::pump);
    private volatile String flags = "";

    /** Starts in a folder, and keeps the history under {@code state}. With no arguments, it waits for the prompt. */
    PseudoTerminal(Path folder, Path state, Map<String, String> more, String... arguments)
            throws IOException, InterruptedException {
        var environment = new HashMap<>(System.getenv());
        environment.remove("NO_COLOR");
        environment.putAll(Map.of("TERM", "xterm", "LC_ALL", "C.UTF-8", "XDG_STATE_HOME", state.toString()));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("CANTRIP_JAVA_HOME", System.getProperty("java.home"));
        environment.putAll(more);
        process = new PtyProcessBuilder(Stream.concat(Stream.of(LAUNCHER.toString()), Stream.of(arguments))
                        .toArray(String[]::new))
                .setDirectory(folder.toString())
                .setEnvironment(environment)
                .setInitialColumns(COLUMNS)
                .setInitialRows(ROWS)
                .start();

        pump.setDaemon(true);
        pump.start();
        if (arguments.length == 0) {
            awaitLine("0s>");
        }
    }

    private void pump() {
        char[] buffer = new char[4096];
        try (var output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                raw.write(buffer, 0, count);
                String written = new String(buffer, 0, count);
                if (written.contains("\033[?u")) {
                    type(flags + "\033[?62c");
                }
                screen.write(KEYBOARD_MODES.matcher(written).replaceAll(""));
            }
        } catch (IOException e) {
            raw.write(e.toString());
        }
    }

    /** Has it say, when asked, that it can report key releases. */
    void speakKitty() {
        flags = "\033[?0u";
    }

    /** Has it take the kitty protocol's flags, and say that only the first is on. */
    void actAsZellij() {
        flags = "\033[?1u";
    }

    /** Sends SIGTERM. */
    void terminate() {
        ProcessHandle.of(process.pid()).orElseThrow().destroy();
    }

    void type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Types a line, and waits until its answer has appeared and the prompt is back. */
    void enter(String line, String answer) throws IOException, InterruptedException {
        type(line + "\r");
        await(answer);
        awaitPrompt();
    }

    /** Presses Tab after some keys, and waits for what it does. A key that came with it would make it part of a paste. */
    void complete(String keys, String result) throws IOException, InterruptedException {
        type(keys + "\t");
        await(result);
    }

    void paste(String text) throws IOException {
        type("\033[200~" + text.replace('\n', '\r') + "\033[201~");
    }

    /** Waits for some text anywhere on the screen. Runs of spaces count as one. */
    void await(String text) throws InterruptedException {
        until(text, shown -> shown.contains(text));
    }

    void awaitLine(String line) throws InterruptedException {
        until(line, shown -> shown.lines().anyMatch(line::equals));
    }

    /** Waits for an empty prompt on the last line above the status line. */
    void awaitPrompt() throws InterruptedException {
        until("an empty prompt", shown -> {
            List<String> lines = shown.lines().toList();
            return lines.size() > 1 && lines.get(lines.size() - 2).matches("[\\d.]+s>");
        });
    }

    private void until(String what, Predicate<String> seen) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!seen.test(text())) {
            assertThat(deadline - System.nanoTime())
                    .as("waiting for %s on:%n%s", what, text())
                    .isPositive();
            Thread.sleep(20);
        }
    }

    /** The lines of the screen that are not blank. */
    String text() {
        synchronized (screen) {
            return screen.toString()
                    .lines()
                    .map(line -> line.strip().replaceAll(" +", " "))
                    .filter(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
    }

    /** All that was written, escape sequences included. */
    String raw() {
        return raw.toString();
    }

    int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as(text())
                .isTrue();
        pump.join(PATIENCE.toMillis());
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
