package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.TagEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Listeners and handlers that act in the middle of a step. */
class ReentrancyTest extends Fixture {

    @Test
    void removingAnEffectFromItsOwnListenerFiresOnce() {
        define(instant("After", Modifier.add(MANA, 1)));
        ActiveEffect buff = start(lasting("Buff", Modifier.add(ARMOR, 5))
                .grants("Fire")
                .cues("Glow")
                .followUps(Effect.FollowUp.REMOVED, "After"));
        hear(EffectEvent.class, TagEvent.class, CueEvent.class, AttributeEvent.class);
        game.on(Event.class, event -> buff.remove());
        assertThat(buff.remove()).isTrue();
        assertThat(log)
                .containsExactly(
                        "Armor 25>20", "-Fire", "Glow REMOVED", "Buff REMOVED 1", "Mana 50>51", "After APPLIED 1");
    }

    @Test
    void anEffectRemovedWhileItIsBeingGivenLeavesNothingBehind() {
        hear(EffectEvent.class, TagEvent.class, CueEvent.class);
        game.on(AttributeEvent.class, event -> effects.remove("Buff"));
        apply(lasting("Buff", Modifier.add(ARMOR, 5)).grants("Fire").cues("Glow"));
        assertThat(log).containsExactly("Buff APPLIED 1", "Buff REMOVED 1");
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void effectsRemovedByOneTagGoOldestFirstThoughTheyGrantTags() {
        apply(lasting("Old").grants("Fire").removedWhen(tag("State.Stunned")));
        apply(lasting("New").grants("Glow").removedWhen(tag("State.Stunned")));
        hear(EffectEvent.class);
        goblin.addTag("State.Stunned");
        assertThat(log).containsExactly("Old REMOVED 1", "New REMOVED 1");
    }

    @Test
    void effectsThatLoseOneSourceGoOldestFirstThoughTheyGrantTags() {
        effects.apply(define(lasting("Old").grants("Fire").endsWithSource(tag("State.Stunned"))));
        effects.apply(define(lasting("New").grants("Glow").endsWithSource(tag("State.Stunned"))));
        hear(EffectEvent.class);
        goblin.addTag("State.Stunned");
        assertThat(log).containsExactly("Old REMOVED 1", "New REMOVED 1");
    }

    @Test
    void anEffectAboutToBeRemovedIsNotInhibitedFirst() {
        apply(lasting("Old").grants("Fire").removedWhen(tag("State.Stunned")));
        apply(lasting("New").removedWhen(tag("State.Stunned")).activeWhile(TagQuery.none("State.Stunned")));
        hear(EffectEvent.class);
        goblin.addTag("State.Stunned");
        assertThat(log).containsExactly("Old REMOVED 1", "New REMOVED 1");
    }

    @Test
    void runsCancelledByOneTagGoOldestFirstThoughTheyGrantTags() {
        grant(Ability.named("Old").duration(5).grants("Fire").cancelledWhen(tag("State.Stunned")))
                .activate("Old");
        grant(Ability.named("New").duration(5).cancelledWhen(tag("State.Stunned")))
                .activate("New");
        hear(AbilityEvent.class);
        hero.addTag("State.Stunned");
        assertThat(log).containsExactly("Old CANCELLED", "New CANCELLED");
    }

    @Test
    void anOverflowEffectThatTripsRemovedWhenLeavesNoInstance() {
        define(lasting("Freeze").grants("State.Stunned"));
        apply(lasting("Chill")
                .removedWhen(tag("State.Stunned"))
                .stacking(Stacking.byTarget().limit(1).overflow(List.of("Freeze"), false, false)));
        assertThat(reasons(apply("Chill"))).containsExactly(Reason.Kind.TAGS);
        assertThat(active()).containsExactly("Freeze");
    }

    @Test
    void aTickThatHasBegunFinishes() {
        ActiveEffect burn = start(burn(5).modifiers(Modifier.subtract(MANA, 1)).tick(step -> log.add("tick")));
        game.on(AttributeEvent.class, event -> burn.remove());
        world.advance(5);
        assertThat(goblin.get(MANA)).isEqualTo(49);
        assertThat(log).containsExactly("tick");
    }

    @Test
    void anEffectCanBeAppliedAgainInTheInstantItExpires() {
        apply(instant("Pulse").duration(1).stacking(Stacking.byTarget()));
        onEffect(EffectEvent.Change.EXPIRED, () -> apply("Pulse"));
        world.advance(3);
        assertThat(effects.active())
                .singleElement()
                .extracting(ActiveEffect::stacks, ActiveEffect::remaining)
                .containsExactly(1, 1.0);
    }

    @Test
    void destroyingTheTargetInMidApplicationDropsOnlyWhatWasLeftToDoToIt() {
        define(instant("After", Modifier.add(MANA, 1)));
        hear(EffectEvent.class, CueEvent.class);
        game.on(AttributeEvent.class, event -> {
            if (goblin.exists()) {
                goblin.destroy();
            }
        });
        Applied drain = apply(instant("Drain", Modifier.subtract(HEALTH, 10), Modifier.subtract(MANA, 10))
                .execute((in, out) -> {
                    out.subtract(ARMOR, 1);
                    out.source().add(MANA, 5);
                })
                .cues("Glow")
                .followUps(Effect.FollowUp.APPLIED, "After"));
        assertThat(drain.ok()).isTrue();
        assertThat(List.of(goblin.get(HEALTH), goblin.get(MANA), goblin.get(ARMOR), hero.get(MANA)))
                .containsExactly(90.0, 50.0, 20.0, 55.0);
        assertThat(log).containsExactly("Glow EXECUTED", "Drain APPLIED 1");
    }

    @Test
    void changesToAnEntityThatIsBeingDestroyedDoNothing() {
        apply(lasting("Buff"));
        onEffect(EffectEvent.Change.REMOVED, () -> {
            Applied again = apply("Buff");
            goblin.setBase(MANA, 1);
            goblin.addTag("Fire");
            goblin.destroy();
            log.add(goblin.exists() + " " + again.ok() + " " + again.reasons());
        });
        goblin.destroy();
        assertThat(log).containsExactly("false false []");
        assertThat(goblin.get(MANA)).isEqualTo(50);
        assertThat(goblin.has("Fire")).isFalse();
    }

    @Test
    void destroyingAnEntityWhileItSpawnsSkipsTheRest() {
        onEffect(
                EffectEvent.Change.APPLIED,
                () -> world.entity("imp").orElseThrow().destroy());
        Entity imp =
                world.spawn("imp", VITALS, define(lasting("First")), define(instant("Second", Modifier.add(MANA, 1))));
        assertThat(imp.exists()).isFalse();
        assertThat(imp.get(MANA)).isEqualTo(50);
    }

    @Test
    void removingASetBetweenTwoModifiersFailsTheSecond() {
        List<String> errors = errors();
        game.on(AttributeEvent.class, event -> goblin.removeSet("Legs"));
        assertThat(reasons(apply(instant("Trip", Modifier.add(MANA, 1), Modifier.add(SPEED, 1)))))
                .containsExactly(Reason.Kind.ERROR);
        assertThat(errors).singleElement().asString().contains("Trip", "no attribute 'Speed'");
    }

    @Test
    void aMetaAttributeReturnsThoughItsHookRearrangesTheSets() {
        game.define(AttributeSet.named("Hurt")
                .with("Damage", AttributeOptions.meta())
                .postExecute(change -> change.entity().removeSet("Legs"))
                .build());
        goblin.addSet("Hurt");
        apply(instant("Hit", Modifier.add(Attribute.of("Damage"), 7)));
        assertThat(goblin.get("Damage")).isZero();
        assertThat(goblin.get(ATTACK)).isEqualTo(10);
    }

    @Test
    void aTagEventRaisedDuringAnotherWaitsItsTurnButItsReactionsDoNot() {
        apply(lasting("Ward").removedWhen(tag("Glow")));
        game.on(TagEvent.class, event -> {
            if (!goblin.has("Glow")) {
                goblin.addTag("Glow");
                log.add("left " + active());
            }
        });
        game.on(TagEvent.class, event -> log.add(event.tag().name()));
        goblin.addTag("Fire");
        assertThat(log).containsExactly("left []", "Fire", "Glow");
    }

    @Test
    void aListenerClosedInMidEventHearsNoMoreOfIt() {
        List<Subscription> later = new ArrayList<>();
        game.on(TagEvent.class, event -> later.forEach(Subscription::close));
        later.add(game.on(TagEvent.class, event -> log.add("heard")));
        goblin.addTag("Fire");
        assertThat(log).isEmpty();
    }

    @Test
    void aRunCancelledWhileItPaysGivesNothing() {
        Abilities abilities = grant(
                Ability.named("Cast").cost(MANA, 10).duration(1).grants("Fire").activate(run -> log.add("activate")));
        hear(AbilityEvent.class, TagEvent.class);
        game.on(AttributeEvent.class, event -> abilities.cancel("Cast"));
        abilities.activate("Cast");
        assertThat(log).containsExactly("Cast ACTIVATED", "Cast CANCELLED");
    }

    @Test
    void restartingARunWhileItPaysCannotSpendAChargeTwice() {
        Abilities abilities = grant(Ability.named("Cast").cost(MANA, 10).cooldown(5));
        game.on(AttributeEvent.class, event -> {
            if (event.to() == 40) {
                abilities.cancel("Cast");
                abilities.activate("Cast");
            }
        });
        abilities.activate("Cast");
        assertThat(abilities.charges("Cast")).isZero();
        world.advance(5);
        assertThat(abilities.charges("Cast")).isOne();
    }

    @Test
    void anErrorListenerWhoseQuestionsFailIsCutOff() {
        game.setLimits(new Limits(10, 10, 64, 100));
        Abilities abilities = grant(Ability.named("Cast").guard(Condition.of(in -> boom() > 0)));
        List<String> errors = errors();
        game.on(ErrorEvent.class, event -> {
            if (errors.size() < 1000) {
                abilities.canActivate("Cast");
            }
        });
        abilities.activate("Cast");
        assertThat(errors).hasSizeLessThan(110).last().asString().contains("100 nested calls");
    }

    @Test
    void aListenerThatKeepsSpawningIsCutOffWithOneError() {
        List<String> errors = errors();
        game.on(EntityEvent.class, event -> {
            world.spawn();
            world.spawn();
        });
        world.spawn();
        assertThat(errors).singleElement().asString().contains("64 levels");
    }

    @Test
    void anEffectThatInhibitsItselfIsCutOffAndStaysConsistent() {
        List<String> errors = errors();
        ActiveEffect flicker =
                start(lasting("Flicker", Modifier.add(ARMOR, 5)).grants("Fire").activeWhile(TagQuery.none("Fire")));
        assertThat(errors).singleElement().asString().contains("Flicker → Flicker");
        assertThat(goblin.count("Fire")).isEqualTo(flicker.inhibited() ? 0 : 1);
        assertThat(goblin.get(ARMOR)).isEqualTo(flicker.inhibited() ? 20 : 25);
    }

    @Test
    void timeAndSnapshotsAreMistakesInsideAListener() {
        Snapshot snapshot = world.snapshot();
        List<String> errors = errors();
        Stream.<Runnable>of(
                        () -> world.advance(1),
                        () -> world.advanceUntil(() -> true, 1),
                        world::snapshot,
                        () -> world.restore(snapshot),
                        world::reset,
                        () -> game.load(Source.named("more")))
                .forEach(call -> game.on(TagEvent.class, event -> call.run()));
        goblin.addTag("Fire");
        assertThat(errors).hasSize(6).allMatch(message -> message.contains("inside a hook"));
        assertThat(goblin.has("Fire")).isTrue();
    }

    @Test
    void aHashMayBeTakenInsideAListener() {
        game.on(TagEvent.class, event -> log.add(world.hash()));
        goblin.addTag("Fire");
        assertThat(log).containsExactly(world.hash());
    }

    @Test
    void aListenerAddedInMidEventHearsOnlyTheNext() {
        game.on(
                TagEvent.class,
                event -> game.on(TagEvent.class, later -> log.add(later.tag().name())));
        goblin.addTag("Fire");
        goblin.addTag("Glow");
        assertThat(log).containsExactly("Glow");
    }
}
