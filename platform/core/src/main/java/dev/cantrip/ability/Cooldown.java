package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.clock.Timer;
import dev.cantrip.store.Data;
import dev.cantrip.world.StateReader;
import java.util.List;

/**
 * Charges that refill one at a time. It is worked out from the clock when asked, so it has ended for everything that
 * happens in the instant it ends. Its timer only makes that an instant at which {@code advanceUntil} looks.
 */
final class Cooldown extends Timer {
    private static final List<String> FIELDS = List.of("spent", "refillsAt", "each");

    private final Scheduler scheduler;
    private int spent;
    private long refillsAt;
    private long each;

    Cooldown(Scheduler scheduler) {
        super(Phase.ABILITY, 0);
        this.scheduler = scheduler;
    }

    int spent() {
        while (spent > 0 && refillsAt <= scheduler.now()) {
            spent--;
            refillsAt += each;
        }
        return spent;
    }

    /** Until one of that many charges is ready. */
    long remaining(int charges) {
        return spent() < charges ? 0 : refillsAt - scheduler.now();
    }

    /** A listener can restart a run while its cost is being paid, so there may be no charge left to spend. */
    void spend(long length, int charges) {
        if (spent() == 0) {
            refillsAt = scheduler.now() + length;
        }
        spent = Math.min(charges, spent + 1);
        each = length;
        run();
    }

    /** As a shared cooldown: one charge, never shortened. */
    void extendTo(long length) {
        if (length > remaining(1)) {
            spent = 0;
            spend(length, 1);
        }
    }

    void setRemaining(long length) {
        if (spent() > 0) {
            refillsAt = scheduler.now() + length;
            run();
        }
    }

    @Override
    public void run() {
        scheduler.schedule(this, spent() > 0 ? refillsAt : Flicks.NEVER);
    }

    AbilityFacet.Wait shown() {
        return spent() == 0 ? AbilityFacet.Wait.NONE : new AbilityFacet.Wait(spent, refillsAt, each);
    }

    /** On a mirror, which has no timers. */
    void show(AbilityFacet.Wait wait) {
        AbilityFacet.Wait now = wait.at(scheduler.now());
        spent = now.spent();
        refillsAt = now.refillsAt();
        each = now.each();
    }

    /** Empty once it is full. */
    Data write() {
        return spent() == 0
                ? new Data()
                : new Data()
                        .put("spent", (long) spent)
                        .put("refillsAt", refillsAt)
                        .put("each", each);
    }

    void read(Data data, int charges, StateReader reader) {
        spent = (int) Math.min(charges, reader.only(data, FIELDS).whole("spent", 1, Integer.MAX_VALUE));
        refillsAt = data.whole("refillsAt", scheduler.now(), 2 * Flicks.LONGEST);
        each = data.whole("each", 0, Flicks.LONGEST);
        run();
    }
}
