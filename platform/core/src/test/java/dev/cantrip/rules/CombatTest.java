package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Adjustment;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Hit;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Side;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.proc.Proc;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The Java forms of hits, procs, adjustments and the rest. The script module's suites go through their rules. */
class CombatTest extends Fixture {
    @Test
    void aHitAndItsResultTellWhatWasAskedAndWhatChanged() {
        List<Hit> hits = new ArrayList<>();
        game.on(Hit.class, hits::add);
        game.on(AttributeEvent.class, event -> log.add(event.cause()));
        Applied result = apply(instant("Crush", Modifier.subtract(HEALTH, 130)).tags("Fire"));

        assertThat(List.of(result.amount(HEALTH), result.change(HEALTH), result.change(MANA)))
                .containsExactly(-130.0, -100.0, 0.0);
        assertThat(hits).singleElement().satisfies(hit -> {
            assertThat(hit.entity()).isEqualTo(goblin);
            assertThat(hit.source()).isEqualTo(hero);
            assertThat(hit.effect()).isEqualTo("Crush");
            assertThat(hit.periodic()).isFalse();
            assertThat(hit.tags().has("Fire")).isTrue();
            assertThat(List.of(hit.amount(HEALTH), hit.change(HEALTH))).containsExactly(-130.0, -100.0);
        });
        assertThat(log).containsExactly("Crush");
    }

    @Test
    void aProcFiresWhenItsChecksPass() {
        Proc leech = Proc.of(
                        Side.DEALT,
                        step -> step.self()
                                .setBase(
                                        MANA,
                                        step.self().base(MANA) - step.hit().change(HEALTH)))
                .tags(tag("Fire"))
                .guard(Condition.of(in -> ((Hit) in.hit()).amount(HEALTH) < -1))
                .chance(Magnitude.of(0.5))
                .cooldown(Magnitude.of(2));
        Effects.of(hero).apply(define(lasting("Leech").set(Proc.PROCS, List.of(leech))), hero);
        world.force("Leech.proc", List.of(false, true, true));
        apply(instant("Cut", Modifier.subtract(HEALTH, 20)));
        apply(instant("Singe", Modifier.subtract(HEALTH, 1)).tags("Fire"));
        apply(instant("Blaze", Modifier.subtract(HEALTH, 3))
                .tags("Fire")
                .duration(4)
                .period(1));

        // The first tick misses its chance, and the third is within the cooldown of the second.
        world.advance(3);
        assertThat(hero.get(MANA)).isEqualTo(53);
        world.advance(1);
        assertThat(hero.get(MANA)).isEqualTo(56);
    }

    @Test
    void anApplicationBringsTagsModifiersAndADurationAndMayWait() {
        define(lasting("Worn"));
        SpecOptions ring = SpecOptions.from(hero)
                .tags("Glow")
                .modifiers(Modifier.add(ARMOR, 4))
                .duration(3);
        Applied kept = effects.applyAfter(1, "Worn", ring);
        assertThat(effects.applyAfter(1, "Worn", ring).cancel()).isTrue();
        world.advance(2);

        assertThat(kept.cancel()).isFalse();
        assertThat(goblin.get(ARMOR)).isEqualTo(24);
        assertThat(effects.active()).extracting(ActiveEffect::remaining).containsExactly(2.0);
        assertThat(effects.remove(tag("Glow"))).isEqualTo(1);
    }

    @Test
    void adjustmentsMultiply() {
        apply(lasting("Oiled")
                .adjusts(
                        Adjustment.of(Side.TAKEN)
                                .tags(tag("Fire"))
                                .duration(Magnitude.of(2))
                                .period(Magnitude.of(0.5))
                                .param("Size", Magnitude.of(3)),
                        Adjustment.of(Side.TAKEN).tags(tag("Glow")).chance(Magnitude.of(0))));
        define(instant("Blaze", Modifier.subtract(HEALTH, Magnitude.param("Size")))
                .tags("Fire")
                .duration(2)
                .period(1));
        effects.apply("Blaze", SpecOptions.from(hero).param("Size", 2));
        world.advance(10);

        assertThat(goblin.get(HEALTH)).isEqualTo(100 - 8 * 6);
        assertThat(reasons(apply(instant("Flash").tags("Glow")))).containsExactly(Reason.Kind.CHANCE);
    }

    @Test
    void theStrongestOfAGroupIsInForce() {
        apply(lasting("Bark", Modifier.add(ARMOR, 2)).exclusive("Glow", Magnitude.of(1)));
        hear(AttributeEvent.class);
        start(lasting("Stone", Modifier.add(ARMOR, 7)).exclusive("Glow", Magnitude.of(2)))
                .remove();
        assertThat(log).containsExactly("Armor 22>27", "Armor 27>22");
    }

    @Test
    void stacksExpireApartOrCarryTimeOver() {
        ActiveEffect each =
                start(instant("Each").duration(4).stacking(Stacking.byTarget().expiry(Stacking.Expiry.EACH)));
        ActiveEffect carried = start(
                instant("Carried").duration(4).stacking(Stacking.byTarget().carry(0.5)));
        world.advance(1);
        apply("Each");
        apply("Carried");
        world.advance(3);
        assertThat(each.stacks()).isEqualTo(1);
        assertThat(List.of(each.remaining(), carried.remaining())).containsExactly(1.0, 3.0);
    }

    @Test
    void aPartialTickFallsBetweenStartAndEnd() {
        apply(burn(1.25)
                .partialTick()
                .start(step -> log.add("start " + step.self().get(HEALTH)))
                .end(step -> log.add("end " + step.self().get(HEALTH) + " " + step.expired())));
        world.advance(2);
        assertThat(log).containsExactly("start 100.0", "end 98.75 true");
    }

    @Test
    void mistakesAreRefusedInWords() {
        Proc proc = Proc.of(Side.TAKEN, step -> {});
        mistake(() -> Proc.of(Side.TAKEN, null), "'run'");
        mistake(() -> proc.cooldown(Magnitude.of(-1)), "'cooldown'", "-1");
        mistake(() -> define(instant("Bad").set(Proc.PROCS, List.of(proc))), "procs");
        mistake(() -> define(lasting("Bad").set(Proc.PROCS, List.of(proc.tags(tag("Fier"))))), "'Fire'");
        mistake(() -> Adjustment.of(Side.DEALT).period(Magnitude.of(-2)), "-2");
        mistake(() -> Stacking.byTarget().carry(0.5).expiry(Stacking.Expiry.EACH), "'each'");
        mistake(() -> SpecOptions.from(hero).modifiers(Modifier.add(ARMOR, Magnitude.source(MANA))), "number");
        define(instant("Cut"));
        mistake(() -> effects.apply("Cut", SpecOptions.from(hero).duration(1)), "'duration'");
        mistake(() -> effects.applyAfter(-1, "Cut", SpecOptions.from(hero)), "-1");
    }
}
