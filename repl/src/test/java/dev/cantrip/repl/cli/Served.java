package dev.cantrip.repl.cli;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running {@code cantrip serve}, which must have been given {@code --port 0}, and the port that it printed. */
record Served(Shell.Running running, String port) implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Serving .* on 127\\.0\\.0\\.1:(\\d+)\n");

    static Served start(Shell shell, String command) throws IOException, InterruptedException {
        Shell.Running running = shell.start("exec env " + command);
        try {
            running.await("Serving ");
            Matcher found = ADDRESS.matcher(running.printed());
            if (!found.find()) {
                throw new AssertionError("no address in:\n" + running.printed());
            }
            return new Served(running, found.group(1));
        } catch (AssertionError e) {
            running.close();
            throw e;
        }
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    /** With SIGTERM. */
    Result stop() throws InterruptedException {
        running.process().destroy();
        return running.finish();
    }

    @Override
    public void close() {
        running.close();
    }
}
