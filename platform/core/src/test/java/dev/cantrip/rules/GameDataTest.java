package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.gamedata.GameData;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GameDataTest extends Fixture {
    private final GameData data = GameData.of(goblin);

    @Test
    void javaReadsBackUnmodifiableCopies() {
        List<Object> bag = new ArrayList<>(List.of("rope", 2, GameData.NULL, Map.of("owner", hero)));
        Entity chest = world.spawn(GameData.with(Map.of("bag", bag)));
        bag.clear();

        GameData own = GameData.of(chest);
        assertThat(own.get("bag")).isEqualTo(List.of("rope", 2.0, GameData.NULL, Map.of("owner", hero)));
        assertThatThrownBy(() -> own.list("bag").clear()).isInstanceOf(UnsupportedOperationException.class);
        assertThat(own.number("gold", 7)).isEqualTo(7);
        mistake(
                () -> own.number("bag", 0),
                "'bag' of entity1.data is ['rope', 2, null, { owner: hero }], not a number.");
    }

    @Test
    void whatDataCannotHoldIsRefused() {
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        mistake(() -> data.set("x", loop), "contains itself");
        mistake(() -> data.set("x", Double.NaN), "'x' of goblin.data cannot hold NaN");
        mistake(() -> data.set("x", Set.of()), "cannot hold a java.util.");
        mistake(() -> data.set("x", Map.of(1, 2)), "must be a string, not 1");
        mistake(() -> data.set("\ud800", 1), "surrogate");
        try (Game other = Game.with(VITALS)) {
            mistake(() -> data.set("x", List.of(other.world().spawn())), "belongs to another game");
        }
        assertThat(data.keys()).isEmpty();
    }

    @Test
    void anExplanationShowsWhatACalculationRead() {
        game.trace().enable(true);
        data.set("weakness", 3);
        apply(instant(
                "Strike",
                Modifier.subtract(
                        HEALTH, Magnitude.of(in -> GameData.of(in.target()).number("weakness", 0)))));
        assertThat(Explanations.explain(world)).containsPattern("goblin.data.weakness +3");
    }

    @Test
    void aDestroyedSourceKeepsItsDataThroughASave() {
        GameData.of(hero).set("power", 4);
        start(lasting(
                        "Curse",
                        Modifier.subtract(
                                HEALTH,
                                Magnitude.of(in -> GameData.of(in.source()).number("power", 0))))
                .period(1));
        hero.destroy();
        double before = goblin.get(HEALTH);
        world.restore(Snapshot.of(world.snapshot().data()));
        world.advance(2);
        assertThat(world.entity("goblin").orElseThrow().get(HEALTH)).isEqualTo(before - 8);
    }

    @Test
    void restoresAndReloadsChangeNothing() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(play(seed, true)).as("seed %d", seed).isEqualTo(play(seed, false));
        }
    }

    /** Gives the last hash, and checks at each step that every modifier has followed the data. */
    private static String play(int seed, boolean interrupted) {
        Effect burden = lasting("Burden", Modifier.add(ARMOR, Magnitude.of(in -> weight(in.target()))))
                .build();
        try (Game game = Game.with(VITALS, burden)) {
            World world = game.world();
            var random = new Random(seed);
            for (int step = 0; step < 60; step++) {
                while (world.entityCount() < 4) {
                    world.spawn(VITALS, burden);
                }
                Entity one = world.entities().get(random.nextInt(4));
                Entity other = world.entities().get(random.nextInt(4));
                GameData data = random.nextInt(4) == 0 ? GameData.of(world) : GameData.of(one);
                String key = "abc".substring(random.nextInt(3));
                switch (random.nextInt(6)) {
                    case 0 -> data.remove(key);
                    case 1 -> data.set(key, other);
                    case 2 -> data.set(key, List.of(one, other, 1));
                    case 3 -> one.destroy();
                    default -> data.set(key, random.nextInt(3));
                }
                world.entities().forEach(each -> assertThat(each.get(ARMOR)).isEqualTo(20 + weight(each)));
                if (interrupted) {
                    switch (step % 3) {
                        case 0 -> world.restore(world.snapshot());
                        case 1 -> world.restore(Snapshot.of(world.snapshot().data()));
                        default -> game.redefine(burden);
                    }
                }
            }
            return world.hash();
        }
    }

    private static double weight(View view) {
        GameData own = GameData.of(view);
        return weight(own.get("c"))
                + 10 * weight(GameData.of(view.entity().world()).get("bc"))
                + 100 * own.keys().size();
    }

    private static double weight(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().filter(Objects::nonNull).count();
        }
        return value instanceof Double number ? number : value == null ? 0 : 5;
    }
}
