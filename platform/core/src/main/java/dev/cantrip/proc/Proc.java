package dev.cantrip.proc;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Side;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.value.Option;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.References;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a lasting effect does when its owner deals or takes a hit. Start from {@link #of}, and give the effect a list of them as
 * {@link #PROCS}. In the magnitudes, the owner is the source and the other party the target.
 *
 * @param tags what the hit's tags must match
 * @param chance drawn on the stream named after the effect, with {@code .proc} added
 * @param cooldown starts when it fires. Each instance has its own
 */
public record Proc(
        Side when,
        @Nullable TagQuery tags,
        List<Condition> guards,
        @Nullable Magnitude chance,
        @Nullable Magnitude cooldown,
        Consumer<ProcStep> run) {
    /** The option of an effect: {@code Effect.named("Thorns").untilRemoved().set(Proc.PROCS, List.of(proc))}. */
    public static final Option<List<Proc>> PROCS = Option.lazy(
                    "procs",
                    () -> ProcApi.PROC.list(),
                    (procs, references) -> procs.forEach(each -> each.references(references)),
                    "Reactions to the hits that the target deals or takes while the effect lasts, such as life steal or thorns.")
            .orElse(List.of());

    public Proc {
        guards = List.copyOf(guards);
        Callbacks.given("A proc's 'run'", run);
        double probability = chance == null ? 0 : chance.constant().orElse(0);
        if (!(probability >= 0 && probability <= 1)) {
            throw Numbers.mistake("A proc's 'chance'", "must be from 0 to 1, not " + Numbers.format(probability) + ".");
        }
        if (cooldown != null) {
            cooldown.constant().ifPresent(Proc::cooldownOf);
        }
    }

    public static Proc of(Side when, Consumer<ProcStep> run) {
        return new Proc(when, null, List.of(), null, null, run);
    }

    public Proc tags(TagQuery query) {
        return new Proc(when, query, guards, chance, cooldown, run);
    }

    public Proc guard(Condition condition) {
        return new Proc(
                when, tags, Stream.concat(guards.stream(), Stream.of(condition)).toList(), chance, cooldown, run);
    }

    public Proc chance(Magnitude probability) {
        return new Proc(when, tags, guards, probability, cooldown, run);
    }

    public Proc cooldown(Magnitude seconds) {
        return new Proc(when, tags, guards, chance, seconds, run);
    }

    /** In flicks. With an endless one, it fires once. */
    static long cooldownOf(double seconds) {
        if (!(seconds >= 0)) {
            throw Numbers.mistake("A proc's 'cooldown'", "must be at least 0, not " + Numbers.format(seconds) + ".");
        }
        return seconds == Double.POSITIVE_INFINITY ? Flicks.NEVER : Flicks.of("A proc's 'cooldown'", seconds);
    }

    private void references(References references) {
        references.query(tags);
        guards.forEach(guard -> guard.references(references));
        Stream.of(chance, cooldown).filter(Objects::nonNull).forEach(magnitude -> magnitude.references(references));
    }

    /** {@code dealt Damage.Fire, chance 0.5, cooldown 3}. */
    @Override
    public String toString() {
        return Names.word(when)
                + (tags == null ? "" : " " + tags)
                + (chance == null ? "" : ", chance " + chance)
                + (cooldown == null ? "" : ", cooldown " + cooldown);
    }
}
