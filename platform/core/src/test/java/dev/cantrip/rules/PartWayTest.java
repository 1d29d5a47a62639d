package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.TagEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a rule sees part of the way through a hit, a change of tags, a removal or an inhibition. */
class PartWayTest extends Fixture {
    @Test
    void hooksSeeTheTagsOfTheirOwnExecutionAndOfEarlierOnes() {
        AttributeSet watched = game.define(AttributeSet.named("Watched")
                .with("Mana", 0)
                .postExecute(change -> log.add(change.magnitude() + " "
                        + change.tags().has("Hit.Critical") + " "
                        + change.tags().has("Fire")))
                .build());
        Entity dummy = world.spawn("dummy", watched);
        Effects.of(dummy)
                .apply(define(instant("Combo", Modifier.add(MANA, 1))
                        .execute((in, out) -> {
                            out.add(MANA, 2);
                            out.tag("Hit.Critical");
                        })
                        .execute((in, out) -> {
                            out.tag("Fire");
                            out.add(MANA, 3);
                        })));
        assertThat(log).containsExactly("1.0 false false", "2.0 true false", "3.0 true true");
    }

    @Test
    void aLaterExecutionsInputsDoNotHaveAnEarlierOnesTag() {
        apply(lasting("Braced", Modifier.add(ARMOR, 5).againstEffect(tag("Hit.Critical"))));
        apply(instant("Combo")
                .execute((in, out) -> out.tag("Hit.Critical"))
                .execute((in, out) -> log.add(
                        in.tags().has("Hit.Critical") + " " + in.target().get(ARMOR))));
        assertThat(log).containsExactly("false 20.0");
    }

    @Test
    void aTagListenerSeesTheNewTagsButLastingWhensAsTheyWere() {
        defineProbe();
        game.on(TagEvent.class, event -> apply("Probe"));
        goblin.addTag("Fire");
        apply("Probe");
        goblin.removeTag("Fire");
        assertThat(log).containsExactly("true 20.0", "true 25.0", "false 25.0");
        assertThat(goblin.get(MANA)).as("an executed when tests the new tags").isEqualTo(52);
    }

    @Test
    void aTagListenerThatChangesTheEntitysTagsBringsWhensUpToDate() {
        defineProbe();
        game.on(TagEvent.class, event -> {
            if (event.tag().name().equals("Fire")) {
                goblin.addTag("Glow");
                apply("Probe");
            }
        });
        goblin.addTag("Fire");
        assertThat(log).containsExactly("true 25.0");
    }

    /** The goblin has 5 more Armor while it has Fire. A Probe logs both, and gives 1 Mana if there is Fire. */
    private void defineProbe() {
        apply(lasting("Tempered", Modifier.add(ARMOR, 5).when(tag("Fire"))));
        define(instant("Probe", Modifier.add(MANA, 1).when(tag("Fire")))
                .execute((in, out) ->
                        log.add(in.target().has("Fire") + " " + in.target().get(ARMOR))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"removeEffects", "removes", "removedWhen", "expiry"})
    void effectsThatEndTogetherEachFinishBeforeTheNextIsWithdrawn(String how) {
        define(instant("After"));
        define(instant("Cure").removes(tag("State")));
        apply(instant("Old", Modifier.add(ARMOR, 1))
                .duration(1)
                .tags("State.Burning")
                .grants("Fire")
                .removedWhen(tag("Kind"))
                .stacking(Stacking.byTarget().limit(1))
                .end(step -> log.add("end"))
                .followUps(Effect.FollowUp.REMOVED, "After")
                .followUps(Effect.FollowUp.EXPIRED, "After"));
        apply(instant("New", Modifier.add(ARMOR, 2))
                .duration(1)
                .tags("State.Burning")
                .grants("Glow")
                .removedWhen(tag("Kind")));
        apply("Old"); // Renewing it makes it no younger.
        hear(AttributeEvent.class, TagEvent.class, EffectEvent.class);
        switch (how) {
            case "removeEffects" -> effects.remove(tag("State"));
            case "removes" -> apply("Cure");
            case "removedWhen" -> goblin.addTag("Kind");
            default -> world.advance(1);
        }
        String ended = how.equals("expiry") ? "EXPIRED" : "REMOVED";
        assertThat(log)
                .endsWith(
                        "Armor 23>22",
                        "-Fire",
                        "Old " + ended + " 1",
                        "end",
                        "After APPLIED 1",
                        "Armor 22>20",
                        "-Glow",
                        "New " + ended + " 1");
    }

    @Test
    void aMaximumThatDipsBetweenTwoRemovalsLowersTheBase() {
        apply(lasting("Giant", Modifier.add(MAX_HEALTH, 30)).tags("Glow"));
        apply(lasting("Frail", Modifier.subtract(MAX_HEALTH, 30)).tags("Glow"));
        effects.remove(tag("Glow"));
        assertThat(goblin.get(MAX_HEALTH)).isEqualTo(100);
        assertThat(goblin.get(HEALTH)).isEqualTo(70);
    }

    /** The period is 10 at first and 4 from then on, and the effect resumes at 25. */
    @ParameterizedTest
    @CsvSource({"KEEP, 30.0 34.0", "RESET, 29.0 33.0", "EXECUTE, 25.0 29.0 33.0"})
    void resumingComputesThePeriodAgainUnlessItKeepsTheRhythm(Effect.Resume resume, String times) {
        apply(lasting("Pulse")
                .period(Magnitude.target(ATTACK))
                .activeWhile(tag("Fire"))
                .resume(resume)
                .tick(step -> log.add("" + world.time())));
        goblin.setBase(ATTACK, 4);
        world.advance(25);
        goblin.addTag("Fire");
        world.advance(10);
        assertThat(String.join(" ", log)).isEqualTo(times);
    }
}
