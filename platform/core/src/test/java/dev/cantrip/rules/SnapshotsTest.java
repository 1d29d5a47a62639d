package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Trait;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots, handles, hashes and checkpoints. */
class SnapshotsTest extends Fixture {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestoredWorldRepeatsItselfAndRestoringRunsNoCode(boolean asPlainData) {
        Entity imp = world.spawn(VITALS, define(lasting("Rage", Modifier.add(ATTACK, 5))), Trait.tags("Fire"));
        effects.apply(
                define(burn(4).stacking(Stacking.byTarget().expiry(Stacking.Expiry.ONE))
                        .execute((in, out) -> out.add(
                                MANA,
                                in.random().next("")
                                        + in.source().get(ATTACK)
                                        + in.source().count("Fire")))),
                SpecOptions.from(imp).stacks(2));
        imp.destroy();
        apply(instant(
                        "Bond",
                        Modifier.add(ARMOR, Magnitude.of(in -> {
                                    log.add("computed");
                                    return in.target().get(MANA);
                                }))
                                .when(tag("Glow")))
                .duration(6)
                .grants("Glow"));
        apply(lasting("Beam", Modifier.add(SPEED, Magnitude.source(MANA).snapshot()))
                .endsWithSource(tag("Fire"))
                .activeWhile(TagQuery.none("Glow")));
        hero.setLink("target", goblin);
        grant(Ability.named("Cast")
                        .cost(MANA, 5)
                        .cooldown(3)
                        .commitAt(2)
                        .effects("Rage")
                        .grants("State")
                        .timeline(7, run -> run.self().addTag("Fire")))
                .activate("Cast");
        world.advance(1.5);
        hear(AttributeEvent.class, EffectEvent.class, TagEvent.class, AbilityEvent.class);
        Snapshot snapshot = world.snapshot();
        log.clear();
        world.advance(9);
        List<String> first = List.copyOf(log);
        String hash = world.hash();
        log.clear();
        world.restore(asPlainData ? Snapshot.of(snapshot.data()) : snapshot);
        assertThat(log).isEmpty();
        world.advance(9);
        assertThat(log)
                .isEqualTo(first)
                .contains("Beam RESUMED 1", "Beam REMOVED 1", "Rage REMOVED 1", "Burn EXPIRED 1");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void basesAndCurrentValuesComeBackWhetherOrNotTheSetsHaveChanged(boolean setsChange) {
        goblin.setBase(HEALTH, 70);
        goblin.setBase(ARMOR, 30);
        apply(lasting("Buff", Modifier.add(SPEED, 1), Modifier.add(ARMOR, 5), Modifier.add(MAX_HEALTH, 2)));
        Snapshot snapshot = world.snapshot();
        effects.remove("Buff");
        goblin.setBase(MANA, 1);
        if (setsChange) {
            goblin.removeSet("Legs");
        }
        world.restore(snapshot);
        assertThat(goblin.attributeNames()).map(goblin::base).containsExactly(70.0, 100.0, 50.0, 30.0, 10.0, 100.0);
        assertThat(goblin.attributeNames()).map(goblin::get).containsExactly(70.0, 102.0, 50.0, 35.0, 10.0, 101.0);
    }

    @Test
    void aRestoreClearsAnEntitysStateOnceWhetherItIsLivingOrComesBack() {
        StateKey<Entity, String> key = StateKey.perEntity("label", String.class, Entity::name);
        game.load(Source.named("labels").add(features -> features.state(key).onClear(log::add)));
        world.entities().forEach(key::of);
        Snapshot snapshot = world.snapshot();
        goblin.destroy();
        world.restore(snapshot);
        assertThat(log).containsExactly("hero", "goblin");
    }

    @Test
    void handlesFromTheSnapshotAreUsableAgain() {
        ActiveEffect buff = start(lasting("Buff", Modifier.add(ARMOR, 5)));
        Snapshot snapshot = world.snapshot();
        goblin.destroy();
        world.reset();
        world.restore(snapshot);
        assertThat(world.entities()).containsExactly(hero, goblin);
        assertThat(effects.active()).containsExactly(buff);
        assertThat(buff.remove()).isTrue();
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void laterHandlesAreDeadAndNeverAliasNewOnes() {
        grant(Ability.named("Cast").duration(9));
        Snapshot snapshot = world.snapshot();
        Entity imp = world.spawn("imp", VITALS);
        ActiveEffect buff = start(lasting("Buff"));
        Abilities.of(hero).activate("Cast");
        Run run = Abilities.of(hero).running().get(0);
        world.restore(snapshot);
        assertThat(world.spawn("imp", VITALS)).isNotSameAs(imp);
        apply("Buff");
        Abilities.of(hero).activate("Cast");
        String hash = world.hash();
        mistake(() -> imp.setBase(MANA, 1), "imp");
        assertThat(buff.remove()).isFalse();
        run.end();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void theHashIsOfTheStateAndNotOfItsHistory() {
        String hash = world.hash();
        ActiveEffect buff = start(lasting("Buff").grants("Fire"));
        assertThat(world.hash()).isNotEqualTo(hash);
        buff.remove();
        world.spawn("imp").destroy();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aCheckpointTakesBackRulesTagsAndListenersButNotSources() {
        apply(lasting("Buff", Modifier.add(ARMOR, 5)));
        Checkpoint checkpoint = game.checkpoint();
        game.redefine(lasting("Buff", Modifier.add(ARMOR, 9)).build());
        game.declare("Frost");
        define(instant("Later"));
        game.on(TagEvent.class, event -> log.add("heard"));
        game.load(Source.named("more").tags("Kept"));
        checkpoint.restore();
        apply("Buff");
        goblin.addTag("Kept");
        assertThat(goblin.get(ARMOR)).isEqualTo(30);
        assertThat(log).isEmpty();
        mistake(() -> apply("Later"), "no effect");
        mistake(() -> goblin.has("Frost"), "no tag");
    }

    @Test
    void aSnapshotFromBeforeAReloadTakesTheNewConstants() {
        apply(lasting("Buff", Modifier.add(ARMOR, 5)));
        Snapshot snapshot = world.snapshot();
        game.redefine(lasting("Buff", Modifier.add(ARMOR, 9)).build());
        world.restore(snapshot);
        assertThat(goblin.get(ARMOR)).isEqualTo(29);
    }

    @Test
    void aWorldWithAnOverflowedValueCanStillBeReloaded() {
        List<String> errors = errors();
        apply(lasting("Huge", Modifier.of(ARMOR, Op.COMPOUND, 1e200)));
        apply("Huge");
        assertThat(errors).hasSize(1);
        String hash = world.hash();
        game.load(Source.named("more"));
        world.restore(Snapshot.of(world.snapshot().data()));
        assertThat(world.hash()).isEqualTo(hash);
    }
}
