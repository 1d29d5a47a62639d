package dev.cantrip.repl.prompt.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.feature.prompt.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Answers each input as soon as it is complete, so that another program can hold a conversation with it. */
final class PipedConsole implements Console {
    private static final int WIDTH = 80;
    private static final int LOOK_AHEAD = 80;
    private static final Pattern CONTINUATION = Pattern.compile("\\s*(\\.\\D|[?&|*,]|(else|catch|finally)\\b)");

    private final Inbox inbox = new Inbox();
    private final BufferedReader in;
    private final PrintWriter out;
    private final PrintWriter err;
    private Predicate<String> isComplete = input -> true;
    private int linesRead;

    PipedConsole(InputStream in, PrintWriter out, PrintWriter err) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = out;
        this.err = err;
    }

    @Override
    public void attach(Assistant assistant) {
        isComplete = assistant::isComplete;
    }

    @Override
    public void show(String prompt, Text status) {}

    @Override
    public Optional<Input> read() {
        int first = linesRead + 1;
        var text = new StringBuilder();
        do {
            Optional<String> line = inbox.serveDuring(() -> Optional.ofNullable(in.readLine()));
            if (line.isEmpty()) {
                return linesRead < first ? Optional.empty() : Optional.of(new Input(text.toString(), first));
            }
            text.append(++linesRead > first ? "\n" : "").append(line.get().replaceFirst("^\uFEFF", ""));
        } while (!isComplete.test(text.toString()) || nextLineContinues());
        return Optional.of(new Input(text.toString(), first));
    }

    /** Whether the next line could not start a statement. Only text that has arrived is looked at, so nothing waits. */
    private boolean nextLineContinues() {
        try {
            var ahead = new StringBuilder();
            in.mark(LOOK_AHEAD + 1);
            for (int c = 0; c >= 0 && ahead.length() < LOOK_AHEAD && in.ready(); ) {
                c = in.read();
                ahead.append((char) c);
            }
            in.reset();
            return CONTINUATION.matcher(ahead).lookingAt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void post(Runnable task) {
        inbox.post(task);
    }

    /** With no terminal, Ctrl-C ends the process, as it does for any filter. */
    @Override
    public void interruptibly(Runnable work) {
        work.run();
    }

    @Override
    public void print(List<Text> lines) {
        lines.forEach(out::println);
        out.flush();
    }

    @Override
    public void complain(List<Text> lines) {
        lines.forEach(err::println);
        err.flush();
    }

    @Override
    public Optional<Screen> openScreen() {
        return Optional.empty();
    }

    @Override
    public int handOver(List<String> command) throws IOException {
        Process program = new ProcessBuilder(command)
                .inheritIO()
                .redirectInput(ProcessBuilder.Redirect.PIPE)
                .start();
        program.getOutputStream().close();
        return program.onExit().join().exitValue();
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public void close() {
        inbox.close();
    }
}
