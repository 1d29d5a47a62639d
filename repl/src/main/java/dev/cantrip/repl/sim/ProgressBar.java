package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.lab.Simulation;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.repl.terminal.Palette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jline.terminal.spi.SystemStream;

/** One line that is drawn over and over, and wiped at the end. It also tells its outlet of the pace. */
final class ProgressBar implements Simulation.Progress, AutoCloseable {
    private static final int CELLS = 24;
    private static final double REDRAW_SECONDS = 0.1;
    private static final double LONG_FIRST_RUN_SECONDS = 5;

    /** The pace is that of the last so many seconds. */
    private static final double RECENT_SECONDS = 2.5;

    private final Consumer<String> screen;
    private final Sim.Outlet outlet;
    private final LongSupplier nanos;
    private final long start;
    private final Deque<Mark> recent = new ArrayDeque<>();
    private int drawn;
    private double firstRunEnded = Double.NaN;

    private record Mark(double seconds, int done) {}

    ProgressBar(Consumer<String> screen, Sim.Outlet outlet, LongSupplier nanos) {
        this.screen = screen;
        this.outlet = outlet;
        this.nanos = nanos;
        start = nanos.getAsLong();
        recent.add(new Mark(0, 0));
    }

    /** It draws nothing unless that is a terminal. */
    static ProgressBar onStandardError(Sim.Outlet outlet) {
        boolean shown = Palette.isTerminal(SystemStream.Error) && !"dumb".equals(System.getenv("TERM"));
        return new ProgressBar(shown ? System.err::print : text -> {}, outlet, System::nanoTime);
    }

    @Override
    public void update(int done, int expected) {
        double seconds = (nanos.getAsLong() - start) / 1e9;
        if (seconds - recent.getLast().seconds < REDRAW_SECONDS) {
            return;
        }
        if (done > 0 && Double.isNaN(firstRunEnded)) {
            // Until then the rules were loading, which says nothing of the pace.
            firstRunEnded = seconds;
            recent.clear();
        }
        recent.add(new Mark(seconds, done));
        while (recent.size() > 2 && seconds - recent.getFirst().seconds > RECENT_SECONDS) {
            recent.remove();
        }
        Mark earlier = recent.getFirst().done < done ? recent.getFirst() : new Mark(0, 0);
        double left = (expected - done) * (seconds - earlier.seconds) / (done - earlier.done);
        if (done == 0 && seconds > LONG_FIRST_RUN_SECONDS) {
            var unused = outlet.paced(0, Double.POSITIVE_INFINITY);
        } else if (done > 0) {
            outlet.paced(seconds - firstRunEnded, left).ifPresent(hint -> {
                close();
                outlet.remark(Style.FAINT, hint);
            });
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
