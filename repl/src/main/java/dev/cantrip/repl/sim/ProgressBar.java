package dev.cantrip.repl.sim;

import dev.cantrip.lab.Figures;
import dev.cantrip.lab.Simulation;
import dev.cantrip.repl.terminal.Palette;
import dev.cantrip.script.Jit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jline.terminal.spi.SystemStream;

/** One line that is drawn over and over, and wiped at the end. It also says, once, when {@code --jit} would pay. */
final class ProgressBar implements Simulation.Progress, AutoCloseable {
    private static final int CELLS = 24;
    private static final double REDRAW_SECONDS = 0.1;

    /** The first runs are several times slower than the rest, so the pace is judged only after this long. */
    private static final double WARM_SECONDS = 5;

    /** The compiler costs some seconds before it gains any. */
    private static final double LONG_SECONDS = 30;

    private final Consumer<String> screen;
    private final Consumer<String> hint;
    private final LongSupplier nanos;
    private final BooleanSupplier compiled;
    private final long start;
    private final Deque<Mark> recent = new ArrayDeque<>();
    private int drawn;
    private boolean hinted;

    private record Mark(double seconds, int done) {}

    ProgressBar(Consumer<String> screen, Consumer<String> hint, LongSupplier nanos, BooleanSupplier compiled) {
        this.screen = screen;
        this.hint = hint;
        this.nanos = nanos;
        this.compiled = compiled;
        start = nanos.getAsLong();
        recent.add(new Mark(0, 0));
    }

    /** It draws nothing unless that is a terminal. */
    static ProgressBar onStandardError(Consumer<String> hint) {
        boolean shown = Palette.isTerminal(SystemStream.Error) && !"dumb".equals(System.getenv("TERM"));
        return new ProgressBar(shown ? System.err::print : text -> {}, hint, System::nanoTime, Jit::isOn);
    }

    @Override
    public void update(int done, int expected) {
        double seconds = (nanos.getAsLong() - start) / 1e9;
        if (seconds - recent.getLast().seconds < REDRAW_SECONDS) {
            return;
        }
        recent.add(new Mark(seconds, done));
        while (recent.size() > 2 && seconds - recent.getFirst().seconds > WARM_SECONDS / 2) {
            recent.remove();
        }
        Mark earlier = recent.getFirst().done < done ? recent.getFirst() : new Mark(0, 0);
        double left = (expected - done) * (seconds - earlier.seconds) / (done - earlier.done);
        if (!hinted && seconds > WARM_SECONDS && done > 0 && left > LONG_SECONDS) {
            hinted = true;
            if (!compiled.getAsBoolean()) {
                close();
                hint.accept(
                        "This will take a while. With --jit, scripts are compiled, and long simulations end sooner.");
            }
        }
        int full = (int) ((long) CELLS * done / Math.max(done, Math.max(1, expected)));
        draw("█".repeat(full) + "░".repeat(CELLS - full) + "  " + Figures.count(done) + " of " + Figures.count(expected)
                + " runs" + (done > 0 ? ", " + span(left) + " left" : ""));
    }

    private static String span(double seconds) {
        return seconds < 100 ? Math.max(1, Math.round(seconds)) + " s" : Math.round(seconds / 60) + " min";
    }

    private void draw(String line) {
        screen.accept("\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r");
        drawn = line.length();
    }

    @Override
    public void close() {
        if (drawn > 0) {
            draw("");
        }
    }
}
