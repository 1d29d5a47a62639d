package dev.cantrip.world.narration;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.World;
import java.util.Objects;
import java.util.function.Supplier;

/** Runs a feature's code for the prompt, so that whatever it throws becomes one sentence. */
public final class FeatureCode {
    private FeatureCode() {}

    /** Runs the code. {@code what} names it, as a sentence about its failure would start. */
    public static <T> T run(String what, Origin origin, Supplier<T> code) {
        try {
            return Objects.requireNonNull(code.get(), "it gave null");
        } catch (CantripException | OutOfMemoryError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            throw CantripException.failure(what, origin, e);
        }
    }

    /** The same for code that may not change the world. */
    public static <T> T read(World world, String what, Origin origin, Supplier<T> code) {
        world.calls().beginReading();
        try {
            return run(what, origin, code);
        } finally {
            world.calls().endReading();
        }
    }
}
