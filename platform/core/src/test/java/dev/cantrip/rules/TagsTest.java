package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Trait;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Declaring, matching and counting tags, and what follows a change. */
class TagsTest extends Fixture {

    @Test
    void declaringATagDeclaresItsAncestorsInTheFirstSpelling() {
        game.declare("A.Bb.C", "a.BB.c", "a.bb.D");
        hear(TagEvent.class);
        goblin.addTag("A.BB.d");
        assertThat(log).containsExactly("+A.Bb.D", "+A.Bb", "+A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"In Combat", "2H", "C++"})
    void unusualNamesAreValid(String name) {
        game.declare(name);
        goblin.addTag(name);
        assertThat(goblin.has(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A..B", "A.", " A", "A .B", "A'B", "A\"B", "A,B", "A\tB"})
    void aBadSegmentIsAMistake(String name) {
        mistake(() -> game.declare("Fine", name), "tag");
        mistake(() -> goblin.has("Fine"), "no tag");
    }

    @Test
    void aTagSatisfiesItselfAndItsAncestorsOnly() {
        game.declare("A.B.C", "AB");
        goblin.addTag("A.B");
        hero.addTag("AB");
        assertThat(Stream.of(tag("A"), tag("A.B"), TagQuery.exact("A.B"))).allMatch(goblin::has);
        assertThat(Stream.of(tag("A.B.C"), TagQuery.exact("A"))).noneMatch(goblin::has);
        assertThat(hero.has("A")).isFalse();
    }

    @Test
    void emptyQueriesHoldButForAny() {
        assertThat(Stream.of(TagQuery.all(), TagQuery.none(), TagQuery.any()).map(goblin::has))
                .containsExactly(true, true, false);
    }

    @Test
    void eachHolderCountsOnceAndRemoveTagTakesBackOnlyItsOwn() {
        Entity imp = world.spawn(
                "imp",
                Trait.tags("State.Stunned"),
                define(lasting("Stun").grants("State.Stunned").stacking(Stacking.byTarget())),
                game.define(Ability.named("Flare")
                        .duration(1)
                        .grants("State.Burning")
                        .build()));
        Effects.of(imp).apply("Stun");
        Abilities.of(imp).activate("Flare");
        imp.addTag("State.Stunned");
        imp.removeTag("State");
        assertThat(imp.count("State")).isEqualTo(4);
        for (int i = 0; i < 3; i++) {
            imp.removeTag("State.Stunned");
            imp.removeTag("State.Burning");
        }
        assertThat(imp.count("State")).isEqualTo(2);
    }

    @Test
    void eventsFireAtZeroAfterAllCountsAreUpdated() {
        game.on(TagEvent.class, event -> log.add(event.tag() + " " + goblin.count("State")));
        ActiveEffect both = start(lasting("Both").grants("State.Stunned", "State.Burning"));
        goblin.addTag("State.Burning");
        both.remove();
        assertThat(log).containsExactly("State.Stunned 2", "State 2", "State.Burning 2", "State.Stunned 1");
    }

    @Test
    void reactionsFollowTheEventInTheirFixedOrder() {
        TagQuery fire = tag("Fire");
        Effects own = Effects.of(hero);
        own.apply(define(lasting(
                "When",
                Modifier.add(ARMOR, 1).when(fire),
                Modifier.add(ARMOR, Magnitude.of(in -> in.target().has(fire) ? 2 : 0)))));
        grant(Ability.named("Cast").duration(1).cancelledWhen(fire)).activate("Cast");
        own.apply(define(lasting("While").activeWhile(TagQuery.none(fire))));
        apply(lasting("Source").endsWithSource(fire));
        own.apply(define(lasting("Removed").removedWhen(fire)));
        hear(TagEvent.class, EffectEvent.class, AbilityEvent.class, AttributeEvent.class);
        hero.addTag("Fire");
        assertThat(log)
                .containsExactly(
                        "+Fire",
                        "Removed REMOVED 1",
                        "Source REMOVED 1",
                        "While INHIBITED 1",
                        "Cast CANCELLED",
                        "Armor 20>23");
    }

    @Test
    void aBystanderEffectThatEndsDoesNotBringWhenModifiersForward() {
        apply(lasting(
                "When",
                Modifier.add(MAX_HEALTH, 50).when(TagQuery.none("Fire")),
                Modifier.add(MAX_HEALTH, 50).when(tag("Fire"))));
        apply(lasting("Removed", Modifier.add(ARMOR, 1)).grants("Glow").removedWhen(tag("Fire")));
        goblin.setBase(HEALTH, 150);
        goblin.addTag("Fire");
        assertThat(goblin.get(HEALTH)).isEqualTo(150);
    }

    @Test
    void anExactWhenFollowsItsTagThoughADescendantIsHeld() {
        goblin.addTag("State.Stunned");
        apply(lasting("Buff", Modifier.add(ARMOR, 1).when(TagQuery.exact("State"))));
        hear(AttributeEvent.class);
        goblin.addTag("State");
        goblin.addTag("State");
        goblin.removeTag("State");
        assertThat(log).containsExactly("Armor 20>21");
        goblin.removeTag("State");
        assertThat(log).containsExactly("Armor 20>21", "Armor 21>20");
    }
}
