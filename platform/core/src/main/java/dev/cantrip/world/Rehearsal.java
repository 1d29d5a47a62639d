package dev.cantrip.world;

import dev.cantrip.error.StoppedException;
import dev.cantrip.world.calls.CallStack;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Borrows a game to try things in, and puts it back when it is closed. Listeners act as usual, since they are rules. But
 * observers hear nothing, nothing is traced, and the prompt has nothing to undo.
 *
 * <pre>{@code
 * try (Rehearsal rehearsal = Rehearsal.of(world, "Looking ahead")) {
 *     world.advance(10);
 *     return hero.exists();
 * }
 * }</pre>
 */
public final class Rehearsal implements AutoCloseable {
    private final World world;
    private final CallStack calls;
    private final Checkpoint start;
    private final int interrupts;
    private final boolean traced;
    private final Subscription unobserved;
    private final @Nullable Runnable firstChange;
    private boolean closed;

    private Rehearsal(World world) {
        this.world = world;
        calls = world.callStack();
        interrupts = calls.interrupts();
        start = world.game().checkpoint();
        traced = world.trace().isOn();
        world.trace().enable(false);
        unobserved = world.game().suspendObservers();
        firstChange = calls.onFirstChange(null);
    }

    /**
     * It can begin wherever a snapshot can be taken.
     *
     * @param what begins the sentence that refuses it elsewhere
     */
    public static Rehearsal of(World world, String what) {
        return world.calls().alone(() -> {
            world.callStack().checkNotLive(what);
            world.callStack().checkNotNested(what);
            return new Rehearsal(world);
        });
    }

    /** Goes back to the start, and runs the code with the decider in the place of luck. */
    public <T> T replay(Decider decider, Supplier<T> code) {
        checkNotInterrupted();
        start.restore();
        return world.random().decidedBy(decider, code);
    }

    /** Throws {@link StoppedException} if {@link World#interrupt} has been called since it began. */
    public void checkNotInterrupted() {
        if (calls.interrupts() != interrupts) {
            throw new StoppedException();
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (unobserved) {
            start.restore();
        } finally {
            world.trace().enable(traced);
            calls.onFirstChange(firstChange);
        }
    }
}
