package dev.cantrip.clock;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The clock, and the timers that wait on it. Nothing is polled: a step costs only what falls due in it. Timers sit in a
 * binary heap and know their place in it, so that cancelling one, which is as common as firing one, leaves no corpse
 * behind. Their order depends on time, phase and age alone, never on when they were scheduled, so a restored world runs
 * them as the original would have.
 */
public final class Scheduler {
    private final ArrayList<Timer> heap = new ArrayList<>();
    private long now;

    public long now() {
        return now;
    }

    /** Sets or moves a timer. {@link Flicks#NEVER} cancels it. */
    public void schedule(Timer timer, long due) {
        cancel(timer);
        if (due != Flicks.NEVER) {
            timer.due = due;
            heap.add(timer);
            rise(timer, heap.size() - 1);
        }
    }

    public void cancel(Timer timer) {
        int hole = timer.position;
        if (hole < 0) {
            return;
        }
        timer.position = -1;
        timer.due = Flicks.NEVER;
        Timer last = heap.remove(heap.size() - 1);
        if (hole < heap.size()) {
            rise(last, sink(hole));
        }
    }

    /** When the next timer is due. */
    public long next() {
        return heap.isEmpty() ? Flicks.NEVER : heap.get(0).due;
    }

    /** Takes the next timer due by then, and moves the clock to it. With none, moves the clock to the end. */
    public @Nullable Timer poll(long end) {
        if (next() > end) {
            now = end;
            return null;
        }
        Timer timer = heap.get(0);
        now = timer.due;
        cancel(timer);
        return timer;
    }

    /** Drops every timer, and sets the clock. */
    public void restart(long time) {
        for (Timer timer : heap) {
            timer.position = -1;
            timer.due = Flicks.NEVER;
        }
        heap.clear();
        now = time;
    }

    /** Moves a hole down to a leaf, which takes one comparison a level. */
    private int sink(int start) {
        int hole = start;
        for (int child = 2 * hole + 1; child < heap.size(); child = 2 * hole + 1) {
            int first = child + 1 < heap.size() && before(heap.get(child + 1), heap.get(child)) ? child + 1 : child;
            place(heap.get(first), hole);
            hole = first;
        }
        return hole;
    }

    private void rise(Timer timer, int start) {
        int hole = start;
        while (hole > 0 && before(timer, heap.get((hole - 1) / 2))) {
            place(heap.get((hole - 1) / 2), hole);
            hole = (hole - 1) / 2;
        }
        place(timer, hole);
    }

    private void place(Timer timer, int position) {
        heap.set(position, timer);
        timer.position = position;
    }

    private static boolean before(Timer a, Timer b) {
        if (a.due != b.due) {
            return a.due < b.due;
        }
        return a.phase != b.phase ? a.phase.compareTo(b.phase) < 0 : a.age < b.age;
    }
}
