package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the application of a lasting effect computes, before it changes anything. */
final class Computed {
    long duration;
    long period = Flicks.NEVER;
    double strength;
    final double[] magnitudes;

    /** What each magnitude read; empty if nothing was computed. */
    final ArrayList<Set<Read>> reads = new ArrayList<>(0);

    Computed(int modifiers) {
        magnitudes = new double[modifiers];
    }

    /** Null unless the effect lasts, and its duration, its period and the magnitudes that it holds are constants. */
    static @Nullable Computed ifConstant(Effect effect, List<Modifier> modifiers) {
        List<Modifier> held = effect.modifiesCurrent() ? modifiers : List.of();
        if (!(effect.duration instanceof Magnitude.Constant duration)
                || !(effect.period == null || effect.period instanceof Magnitude.Constant)
                || effect.exclusive != null
                || !held.stream().allMatch(modifier -> modifier.magnitude() instanceof Magnitude.Constant)) {
            return null;
        }
        Computed computed = new Computed(held.size());
        computed.duration = effect.onClock(Flicks.duration("Its duration", duration.value));
        if (effect.period instanceof Magnitude.Constant period) {
            computed.period = effect.onClock(Flicks.span("Its period", period.value));
        }
        Arrays.setAll(
                computed.magnitudes, i -> held.get(i).magnitude().constant().orElseThrow());
        return computed;
    }
}
