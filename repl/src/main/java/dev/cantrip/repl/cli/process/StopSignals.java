package dev.cantrip.repl.cli.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.Signals;

/**
 * Turns Ctrl-C, {@code kill} and a closed terminal into a request to stop, so that a server can save in its own time and
 * choose its exit status. A second Ctrl-C or {@code kill} ends the process as usual.
 */
public final class StopSignals implements AutoCloseable {
    private final Map<String, Object> earlier = new HashMap<>();
    private volatile boolean sent;

    public StopSignals() {
        synchronized (earlier) {
            for (String name : List.of("INT", "TERM", "HUP")) {
                earlier.put(name, Signals.register(name, () -> receive(name)));
            }
        }
    }

    /** A closing terminal may send its signal twice, once itself and once through the shell. */
    private void receive(String name) {
        sent = true;
        if (!name.equals("HUP")) {
            synchronized (earlier) {
                Signals.unregister(name, earlier.get(name));
            }
        }
    }

    public boolean wereSent() {
        return sent;
    }

    @Override
    public void close() {
        synchronized (earlier) {
            earlier.forEach(Signals::unregister);
        }
    }
}
