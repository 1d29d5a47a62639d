package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Jobs that are run at two sizes, to show how their time grows. Each makes a game, and checks its own result. */
@State(Scope.Thread)
public class Growth {
    @Param("1000")
    public int size;

    /** Spawns them, lets them take two ticks, rewinds to between the two, and destroys them. */
    @Benchmark
    public void entities() {
        try (Game game = game()) {
            World world = game.world();
            List<Entity> crowd =
                    Stream.generate(Veterans.spawner(game)).limit(size).toList();
            world.advance(1);
            Snapshot snapshot = world.snapshot();
            world.advance(1);
            world.restore(snapshot);
            for (Entity entity : crowd) {
                Workload.expect("The Health lost", 5, Workload.FULL_HEALTH - entity.get(Workload.HEALTH));
                entity.destroy();
            }
        }
    }

    /** That many sources each put two stacks of a tagged poison on one entity, where all tick and then expire. */
    @Benchmark
    public void effects() {
        try (Game game = game()) {
            game.declare("State.Poisoned", "State.Cured");
            Effect poison = game.define(Effect.named("Poison")
                    .duration(2)
                    .period(1)
                    .modifiers(Modifier.subtract(Workload.HEALTH, 1))
                    .grants("State.Poisoned")
                    .removedWhen(TagQuery.of("State.Cured"))
                    .stacking(Stacking.bySource())
                    .build());
            Entity boss = game.world().spawn(Workload.STATS);
            for (int i = 0; i < size; i++) {
                Entity source = game.world().spawn();
                Effects.of(boss).apply(poison, source);
                Effects.of(boss).apply(poison, source);
            }
            game.world().advance(2);
            Workload.expect("The Health lost", 4.0 * size, Workload.FULL_HEALTH - boss.get(Workload.HEALTH));
            Workload.expect("The count of the tag", 0, boss.count("State"));
        }
    }

    /** Puts that many lasting modifiers on one attribute of one entity, and lets them expire. */
    @Benchmark
    public void modifiers() {
        try (Game game = game()) {
            Effect buff = game.define(Effect.named("Buff")
                    .duration(1)
                    .modifiers(Modifier.add(Workload.ARMOR, 1))
                    .build());
            Entity hero = game.world().spawn(Workload.STATS);
            for (int i = 0; i < size; i++) {
                Effects.of(hero).apply(buff);
            }
            Workload.expect("Armor", 25.0 + size, hero.get(Workload.ARMOR));
            game.world().advance(1);
            Workload.expect("Armor", 25, hero.get(Workload.ARMOR));
        }
    }

    /** Loads that many effects, loads them again, defines as many more one by one, and applies each. */
    @Benchmark
    public void definitions() {
        try (Game game = game()) {
            Entity hero = game.world().spawn(Workload.STATS);
            Source source = Source.named("many");
            IntStream.range(0, size).forEach(i -> source.add(strike("Loaded" + i)));
            game.load(source);
            game.load(source);
            for (int i = 0; i < size; i++) {
                Effects.of(hero).apply(game.define(strike("Defined" + i)));
                Effects.of(hero).apply("Loaded" + i);
            }
            Workload.expect("The Health lost", 2.0 * size, Workload.FULL_HEALTH - hero.get(Workload.HEALTH));
        }
    }

    /** Declares that many tags, gives them all to one entity, and takes them away. */
    @Benchmark
    public void tags() {
        try (Game game = game()) {
            String[] names = IntStream.range(0, size)
                    .mapToObj(i -> "Item.Kind" + i / 10 + ".Model" + i % 10)
                    .toArray(String[]::new);
            game.declare(names);
            Entity hero = game.world().spawn();
            Arrays.stream(names).forEach(hero::addTag);
            Workload.expect("The count of the tags", size, hero.count("Item"));
            Arrays.stream(names).forEach(hero::removeTag);
            Workload.expect("The count of the tags", 0, hero.count("Item"));
        }
    }

    private static Game game() {
        return Game.with(Source.named("stats").add(Workload.STATS));
    }

    private static Effect strike(String name) {
        return Effect.named(name)
                .modifiers(Modifier.subtract(Workload.HEALTH, 1))
                .build();
    }
}
