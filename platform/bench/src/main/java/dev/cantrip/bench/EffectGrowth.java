package dev.cantrip.bench;

import static dev.cantrip.bench.Workload.ARMOR;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.AttributeMagnitude;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Jobs with many effects on one entity, run at two sizes like those of {@link Growth}. Each applies that many, checks the
 * result, removes half of them in a random order, and lets the rest expire.
 */
@State(Scope.Thread)
public class EffectGrowth {
    private static final AttributeSet LEGS = AttributeSet.named("Legs")
            .with("Speed", AttributeOptions.base(100).mostNegative())
            .build();
    private static final Attribute SPEED = LEGS.attribute("Speed");

    @Param("1000")
    public int size;

    @Benchmark
    public void add() {
        modifiers(ARMOR, Op.ADD, i -> 0.1 * (i + 1), 25 + 0.05 * size * (size + 1));
    }

    @Benchmark
    public void multiply() {
        modifiers(ARMOR, Op.MULTIPLY, i -> 1 + 0.001 * (i + 1), 25 * (1 + 0.0005 * size * (size + 1)));
    }

    /** 2/1 × 3/2 × 4/3 and so on. */
    @Benchmark
    public void compound() {
        modifiers(ARMOR, Op.COMPOUND, i -> (i + 2.0) / (i + 1), 25.0 * (size + 1));
    }

    @Benchmark
    public void mostNegative() {
        modifiers(SPEED, Op.MULTIPLY, i -> 1 - 0.5 * (i + 1) / size, 50);
    }

    private void modifiers(Attribute attribute, Op op, IntToDoubleFunction magnitude, double expected) {
        try (Job job = new Job()) {
            Effect buff = job.define(lasting("Buff").modifiers(Modifier.of(attribute, op, Magnitude.param("By"))));
            job.repeat(i -> job.apply(buff, SpecOptions.DEFAULT.param("By", magnitude.applyAsDouble(i))));
            job.expect(attribute, expected);
        }
    }

    /** Each ward refuses a curse, and cleanses a poison that came just before it. */
    @Benchmark
    public void immunities() {
        try (Job job = new Job()) {
            Effect poison = job.define(lasting("Poison").tags("Debuff.Poison"));
            Effect curse = job.define(lasting("Curse").tags("Debuff.Curse"));
            Effect ward = job.define(
                    armor("Ward").immuneTo(TagQuery.of("Debuff.Curse")).removes(TagQuery.of("Debuff.Poison")));
            job.repeat(i -> {
                // The last ward needs the room that its poison would take under the limit of effects.
                if (i < size - 1) {
                    job.effects.apply(poison);
                }
                job.apply(ward);
                job.effects.apply(curse);
            });
            Workload.expect("The number of effects", size, job.effects.active().size());
        }
    }

    /** Another tag comes and goes after each application. Then all are inhibited, and resume. */
    @Benchmark
    public void activeWhile() {
        try (Job job = new Job()) {
            Effect blessing = job.define(armor("Blessing").grants("Blessed").activeWhile(TagQuery.none("Silenced")));
            job.applyAmidTags(blessing);
            job.hero.addTag("Silenced");
            job.expect(ARMOR, 25);
            job.hero.removeTag("Silenced");
            job.expect(ARMOR, 25 + 0.1 * size);
        }
    }

    /** Likewise with the other things that depend on tags: {@code removedWhen}, {@code endsWithSource} and {@code when}. */
    @Benchmark
    public void conditions() {
        try (Job job = new Job()) {
            job.applyAmidTags(job.define(lasting("Stance")
                    .modifiers(Modifier.add(ARMOR, 0.1).when(TagQuery.none("Silenced")))
                    .removedWhen(TagQuery.all("Wet", "Silenced"))
                    .endsWithSource(TagQuery.of("Debuff"))));
            job.hero.addTag("Silenced");
            job.expect(ARMOR, 25);
        }
    }

    /** Each adds a share of the base of the attribute that they all modify. */
    @Benchmark
    public void derived() {
        try (Job job = new Job()) {
            Magnitude share =
                    Magnitude.target(ARMOR).of(AttributeMagnitude.Part.BASE).coefficient(0.01);
            job.applyAmidTags(job.define(lasting("Polish").modifiers(Modifier.add(ARMOR, share))));
            job.hero.setBase(ARMOR, 50);
            job.expect(ARMOR, 50 + 0.5 * size);
            job.hero.setBase(ARMOR, 25);
        }
    }

    /** Each effect has a definition of its own, with its own tags to grant, to depend on, to refuse and to answer. */
    @Benchmark
    public void distinct() {
        try (Job job = new Job()) {
            int[] answered = {0};
            job.repeat(i -> {
                job.game.declare("Rune.Of" + i, "Bane.Of" + i);
                job.apply(job.define(armor("Rune" + i)
                        .grants("Rune.Of" + i)
                        .activeWhile(TagQuery.none("Bane.Of" + i))
                        .immuneTo(TagQuery.of("Bane.Of" + i))
                        .removes(TagQuery.of("Bane.Of" + i))
                        .on("Rune.Of" + i, step -> answered[0]++)));
                job.hero.send("Rune.Of" + i);
            });
            Workload.expect("The number of answers", size, answered[0]);
            job.expect(ARMOR, 25 + 0.1 * size);
        }
    }

    private static EffectBuilder lasting(String name) {
        return Effect.named(name).duration(1);
    }

    private static EffectBuilder armor(String name) {
        return lasting(name).modifiers(Modifier.add(ARMOR, 0.1));
    }

    /** A game with one entity. Closing it ends the effects. */
    private final class Job implements AutoCloseable {
        final Game game = Game.with(Source.named("stats")
                .tags("Debuff.Poison", "Debuff.Curse", "Blessed", "Silenced", "Wet")
                .add(Workload.STATS, LEGS));
        final Entity hero = game.world().spawn(Workload.STATS, LEGS);
        final Effects effects = Effects.of(hero);
        private final List<ActiveEffect> applied = new ArrayList<>();

        Effect define(EffectBuilder effect) {
            return game.define(effect.build());
        }

        void repeat(IntConsumer step) {
            for (int i = 0; i < size; i++) {
                step.accept(i);
            }
        }

        void apply(Effect effect) {
            apply(effect, SpecOptions.DEFAULT);
        }

        void apply(Effect effect, SpecOptions options) {
            applied.add(effects.apply(effect, options).active().orElseThrow());
        }

        void applyAmidTags(Effect effect) {
            repeat(i -> {
                apply(effect);
                hero.addTag("Wet");
                hero.removeTag("Wet");
            });
        }

        void expect(Attribute attribute, double expected) {
            double actual = hero.get(attribute);
            Workload.expect(attribute.name(), expected, Math.abs(actual / expected - 1) < 1e-9 ? expected : actual);
        }

        @Override
        public void close() {
            Collections.shuffle(applied, new Random(1));
            applied.subList(0, size / 2).forEach(ActiveEffect::remove);
            game.world().advance(1);
            Workload.expect("The number of effects", 0, effects.active().size());
            expect(ARMOR, 25);
            expect(SPEED, 100);
            game.close();
        }
    }
}
