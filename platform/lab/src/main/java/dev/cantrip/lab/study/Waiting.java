package dev.cantrip.lab.study;

import dev.cantrip.error.StoppedException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Waits for other threads' results, and gives up soon after a simulation is stopped. */
public record Waiting(BooleanSupplier stopped) {
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_TO_STOP = 5;

    /** Throws {@link StoppedException} if it gives up. */
    public <T> T await(Future<T> result, Runnable meanwhile) {
        for (int ticksStopped = 0; ticksStopped < TICKS_TO_STOP; ticksStopped += stopped.getAsBoolean() ? 1 : 0) {
            try {
                return awaitTick(result, meanwhile);
            } catch (TimeoutException | OutOfMemoryError e) {
                // A run that fills the heap meets the same error, and reports it with its number.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
        }
        throw new StoppedException();
    }

    private static <T> T awaitTick(Future<T> result, Runnable meanwhile)
            throws InterruptedException, ExecutionException, TimeoutException {
        try {
            return result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            meanwhile.run();
            throw e;
        }
    }
}
