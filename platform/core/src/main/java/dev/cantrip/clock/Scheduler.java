package dev.cantrip.clock;

import dev.cantrip.error.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The clock, and the timers that wait on it. Nothing is polled: a step costs only what falls due in it.
 *
 * <p>Timers sit in a hierarchical wheel, where setting and cancelling one take constant time however many wait. Read as
 * digits of six bits, a timer's level is the highest digit in which its time differs from the wheel's base, and its slot is
 * that digit. So the first slot of the lowest level holds what comes next. When its turn comes the base moves up to it,
 * and its timers drop to lower levels. A slot of level 0 is one instant, and is sorted by phase and age before it runs.
 * That order never depends on when timers were set, so a restored world runs them as the original would have.
 */
public final class Scheduler {
    private static final int BITS = 6;
    private static final int SLOTS = 1 << BITS;
    private static final int LEVELS = 11;

    /** When so many timers near their time together, those of the next instant read ahead. */
    private static final int CROWD = 512;

    /** The first of each slot's ring. */
    private final @Nullable Timer[] heads = new Timer[LEVELS * SLOTS];

    /** No timer in a slot is due before this. */
    private final long[] earliest = new long[LEVELS * SLOTS];

    /** For each level, a bit for each slot in use. */
    private final long[] occupied = new long[LEVELS];

    private int levelsInUse;

    /** A bit for each slot of level 0 that is out of order. */
    private long unsorted;

    /** Never later than the clock. */
    private long base;

    private long now;

    @SuppressWarnings("UnusedVariable") // See Timer.readAhead.
    private int read;

    public long now() {
        return now;
    }

    /** Sets or moves a timer. {@link Flicks#NEVER} cancels it. */
    public void schedule(Timer timer, long due) {
        cancel(timer);
        if (due != Flicks.NEVER) {
            timer.due = Math.max(due, now);
            link(timer);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public void cancel(Timer timer) {
        if (timer.due == Flicks.NEVER) {
            return;
        }
        int slot = slotOf(timer.due);
        timer.due = Flicks.NEVER;
        if (timer.next == timer) {
            empty(slot);
            return;
        }
        if (heads[slot] == timer) {
            heads[slot] = timer.next;
        }
        timer.previous.next = timer.next;
        timer.next.previous = timer.previous;
        timer.previous = timer;
        timer.next = timer;
    }

    /** Is no timer waiting? */
    @Internal
    public boolean isIdle() {
        return levelsInUse == 0;
    }

    /** After a {@link #poll}: is another timer due in the same instant? */
    @Internal
    public boolean hasMoreNow() {
        return heads[slotOf(now)] != null;
    }

    /** Takes the next timer due by then, and moves the clock to it. With none, moves the clock to the end. */
    @Internal
    public @Nullable Timer poll(long end) {
        while (levelsInUse != 0) {
            int level = Integer.numberOfTrailingZeros(levelsInUse);
            int slot = level * SLOTS + Long.numberOfTrailingZeros(occupied[level]);
            if (earliest[slot] > end) {
                break;
            }
            if (level == 0) {
                return takeFirst(slot);
            }
            base = earliest[slot];
            lower(slot);
        }
        now = end;
        return null;
    }

    /** Drops every timer, and sets the clock. */
    @Internal
    public void restart(long time) {
        while (levelsInUse != 0) {
            int level = Integer.numberOfTrailingZeros(levelsInUse);
            int slot = level * SLOTS + Long.numberOfTrailingZeros(occupied[level]);
            Timer timer = head(slot);
            while (timer.due != Flicks.NEVER) {
                Timer next = timer.next;
                timer.due = Flicks.NEVER;
                timer.previous = timer;
                timer.next = timer;
                timer = next;
            }
            empty(slot);
        }
        base = time;
        now = time;
    }

    private Timer takeFirst(int slot) {
        if ((unsorted & 1L << slot) != 0) {
            sort(slot);
        }
        Timer timer = head(slot);
        now = timer.due;
        cancel(timer);
        return timer;
    }

    @SuppressWarnings("ReferenceEquality")
    private void lower(int slot) {
        Timer timer = head(slot);
        Timer last = timer.previous;
        empty(slot);
        int count = 1;
        for (; timer != last; count++) {
            Timer next = timer.next;
            link(timer);
            timer = next;
        }
        link(last);
        if (count >= CROWD) {
            readAhead(heads[slotOf(base)]);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void readAhead(@Nullable Timer first) {
        int sum = 0;
        for (Timer timer = first; timer != null; timer = timer.next == first ? null : timer.next) {
            sum += timer.readAhead();
        }
        read = sum;
    }

    @SuppressWarnings("ReferenceEquality")
    private void sort(int slot) {
        List<Timer> timers = new ArrayList<>();
        Timer first = head(slot);
        Timer timer = first;
        do {
            timers.add(timer);
            timer = timer.next;
        } while (timer != first);
        timers.sort(Timer::compare);
        empty(slot);
        unsorted &= ~(1L << slot);
        timers.forEach(this::link);
    }

    /** Puts it last in the slot for its time. */
    private void link(Timer timer) {
        int slot = slotOf(timer.due);
        Timer first = heads[slot];
        if (first == null) {
            heads[slot] = timer;
            earliest[slot] = timer.due;
            occupied[slot >> BITS] |= 1L << slot;
            levelsInUse |= 1 << (slot >> BITS);
            timer.previous = timer;
            timer.next = timer;
            return;
        }
        Timer last = first.previous;
        timer.previous = last;
        timer.next = first;
        last.next = timer;
        first.previous = timer;
        earliest[slot] = Math.min(earliest[slot], timer.due);
        if (slot < SLOTS && timer.order < last.order) {
            unsorted |= 1L << slot;
        }
    }

    private void empty(int slot) {
        heads[slot] = null;
        int level = slot >> BITS;
        occupied[level] &= ~(1L << slot);
        if (occupied[level] == 0) {
            levelsInUse &= ~(1 << level);
        }
    }

    private Timer head(int slot) {
        return Objects.requireNonNull(heads[slot]);
    }

    private int slotOf(long time) {
        int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((time ^ base) | 1)) / BITS;
        return level * SLOTS + (int) (time >>> (level * BITS) & (SLOTS - 1));
    }
}
