package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.gamedata.GameData;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.EntityExport;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Exporting and importing an entity, versions of the rules, and host objects. */
class TransferTest extends Fixture {
    private final List<String> warnings = new ArrayList<>();

    private Entity comeBack(Entity entity, double after) {
        EntityExport export = entity.export();
        world.reset();
        world.advance(after);
        return world.importEntity(export);
    }

    @Test
    void timeStandsStillWhileItIsAway() {
        world.advance(7);
        apply(burn(10).grants("State.Burning").cues("Glow"));
        game.define(Ability.named("Dash").cooldown(8).build());
        Abilities.of(goblin).grant("Dash");
        Abilities.of(goblin).activate("Dash");
        goblin.sendAfter(6, "Fire", null, Params.none());
        world.advance(2.5);
        EntityExport export = goblin.export();
        world.reset();
        world.advance(1);
        hear(CueEvent.class, SentEvent.class);
        game.observe(EntityEvent.class, event -> log.add(event.change().name()));

        Entity back = world.importEntity(export);
        assertThat(List.of(back.get(HEALTH), Abilities.of(back).cooldown("Dash")))
                .containsExactly(98.0, 5.5);
        assertThat(back.has("State.Burning")).isTrue();
        world.advance(3.25);
        assertThat(back.get(HEALTH)).isEqualTo(95);
        assertThat(log).startsWith("IMPORTED", "Glow ADDED").doesNotContain("sent Fire");
        world.advance(50);
        assertThat(back.get(HEALTH)).isEqualTo(90);
        assertThat(log).containsOnlyOnce("sent Fire").endsWith("Glow REMOVED");
    }

    @Test
    void aSlowedEntityStaysSlowed() {
        apply(burn(10));
        world.advance(1);
        goblin.setTimeScale(0.5);
        world.advance(3);
        Entity back = comeBack(goblin, 0);
        world.advance(1);

        // 1 + 1.5 + 0.5 seconds of its own have passed.
        assertThat(List.of(back.get(HEALTH), back.timeScale())).containsExactly(97.0, 0.5);
    }

    @Test
    void thoseThatStayBehindCountAsDestroyed() {
        Effects.of(hero).apply(define(lasting("Rage", Modifier.add(ATTACK, 5))));
        apply(instant("Bleed", Modifier.subtract(HEALTH, Magnitude.source(ATTACK)))
                .duration(2)
                .period(1));
        apply(lasting("Aura", Modifier.add(ARMOR, 9)).endsWithSource());
        goblin.setLink("foe", hero);
        goblin.setLink("self", goblin);
        GameData.of(goblin).set("foe", hero);
        GameData.of(goblin).set("kills", 3);

        Entity back = comeBack(goblin, 4);
        Entity namesake = world.spawn("hero", VITALS);
        ActiveEffect bleed = Effects.of(back).active().get(0);
        world.advance(1);

        assertThat(Effects.of(back).active()).containsExactly(bleed);
        assertThat(List.of(bleed.source().name(), bleed.source().exists())).containsExactly("hero", false);
        assertThat(List.of(back.get(HEALTH), back.get(ARMOR))).containsExactly(85.0, 20.0);
        assertThat(back.links()).containsOnlyKeys("self").containsValue(back);
        assertThat(GameData.of(back).keys()).containsExactly("kills");
        assertThat(world.entities()).containsExactly(back, namesake);
    }

    @Test
    void whatFollowedTheOldWorldFollowsTheNew() {
        GameData.of(world).set("tide", 3);
        apply(lasting("Tidal", Modifier.add(ARMOR, Magnitude.of(in ->
                (Double) GameData.of(world).get("tide")))));
        EntityExport export = goblin.export();
        GameData.of(world).set("tide", 7);
        Entity twin = world.importEntity(export, "twin");
        assertThat(twin.get(ARMOR)).isEqualTo(27);

        GameData.of(world).set("tide", 1);
        assertThat(twin.get(ARMOR)).isEqualTo(21);
    }

    @Test
    void itIsRefusedWhereItCannotBeWhole() {
        apply(burn(10));
        EntityExport export = goblin.export();
        mistake(() -> world.importEntity(export), "named 'goblin' already");
        try (Game other = Game.with(VITALS, LEGS)) {
            mistake(() -> other.world().importEntity(export), "no place for the effect 'Burn' on goblin");
            assertThat(other.world().entities()).isEmpty();

            other.sendWarningsTo(warnings::add);
            other.load(Source.named("old").retired("effect", "Burn"));
            assertThat(other.world().importEntity(export).get(SPEED)).isEqualTo(100);
            assertThat(warnings).singleElement().asString().startsWith("Imported without the effect 'Burn'");
        }
        hero.destroy();
        mistake(hero::export, "was destroyed");
    }

    private static Source purse(double most) {
        return Source.named("purse")
                .add(AttributeSet.named("Purse")
                        .with("Gold", AttributeOptions.base(0).max(most))
                        .build());
    }

    private static Source inHundreds() {
        return purse(50)
                .version(2, old -> old.entity().setBase("Gold", old.base().getOrDefault("Gold", 0.0) / 100));
    }

    @Test
    void aMigrationRunsOnceForAReloadASaveAndAnExport() {
        try (Game shop = Game.with(purse(5000))) {
            shop.sendWarningsTo(warnings::add);
            Entity troll = shop.world().spawn("troll", shop.registry().get(AttributeSet.KIND, "Purse"));
            troll.setBase("Gold", 4200);
            Snapshot old = Snapshot.of(shop.world().snapshot().data());
            EntityExport export = troll.export();

            shop.load(inHundreds());
            shop.load(inHundreds());
            assertThat(troll.get("Gold")).isEqualTo(42);
            shop.world().importEntity(export, "older");
            shop.world().importEntity(troll.export(), "newer");
            shop.world().restore(Snapshot.of(shop.world().snapshot().data()));
            assertThat(shop.world().entities()).hasSize(3).allMatch(each -> each.get("Gold") == 42);
            shop.world().restore(old);
            assertThat(shop.world().entity("troll").orElseThrow().get("Gold")).isEqualTo(42);
            assertThat(warnings).isEmpty();
        }
    }

    @Test
    void aMigrationThatFailsOrGoesBackwardsChangesNothing() {
        game.load(purse(9).version(3, old -> log.add("never")));
        String hash = world.hash();
        mistake(() -> game.load(inHundreds()), "version 3 of the rules of purse", "older version 2");
        mistake(() -> game.load(purse(9)), "now have no version");
        mistake(
                () -> game.load(purse(9).version(
                                4,
                                old -> old.entity().setBase(HEALTH, old.entity().equals(hero) ? 1 : boom()),
                                (world, from) -> log.add("world from " + from))),
                "Migrating goblin from version 3",
                "boom");

        assertThat(world.hash()).isEqualTo(hash);
        assertThat(log).containsExactly("world from 3");
    }

    @Test
    void aPluginThatASaveNeverHadMigratesNothing() {
        Snapshot without = Snapshot.of(world.snapshot().data());
        game.load(Source.ofPlugin("late", List.of()).tags("Late").version(5, old -> boom()));
        world.restore(without);

        assertThat(world.entityCount()).isEqualTo(2);
    }

    @Test
    void anEntityIsFoundByItsHostObjectWhileItLives() {
        UUID id = new UUID(1, 2);
        String hash = world.hash();
        hero.setHostObject(id);
        assertThat(world.entityOf(new UUID(1, 2))).contains(hero);
        assertThat(hero.hostObject(String.class)).isEmpty();
        assertThat(world.hash()).isEqualTo(hash);
        mistake(() -> goblin.setHostObject(id), "hero has that host object already");

        game.load(purse(1));
        Snapshot alive = world.snapshot();
        game.on(
                EntityEvent.class,
                event -> log.add(
                        event.entity().hostObject(UUID.class).orElseThrow().toString()));
        hero.destroy();
        assertThat(world.entityOf(id)).isEmpty();
        assertThat(log).containsExactly(id.toString());

        world.restore(alive);
        assertThat(world.entityOf(id)).contains(hero);
        hero.setHostObject("other");
        assertThat(world.entityOf(id)).isEmpty();
        world.reset();
        assertThat(world.entityOf("other")).isEmpty();
    }
}
