package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How modifiers combine. Speed starts at 100 and Armor at 20. */
class ArithmeticTest extends Fixture {
    /** Reads "add 5; multiply 2 1", where a third word is the channel. */
    private static Modifier[] modifiers(Attribute attribute, String text) {
        return Stream.of(text.split("; ", -1))
                .map(each -> each.split(" ", -1))
                .map(words -> Modifier.of(attribute, Op.named(words[0]), Double.parseDouble(words[1]))
                        .channel(words.length > 2 ? Integer.parseInt(words[2]) : 0))
                .toArray(Modifier[]::new);
    }

    @ParameterizedTest
    @CsvSource({
        "multiply 1.5; multiply 1.5, 40",
        "compound 1.5; compound 1.5, 45",
        "divide 2; divide 3, 5",
        "multiply 0.25; multiply 0.25; addFinal 1, 1",
        "divide 0.5; divide 0.5, 20",
        "addFinal 1; compound 3; divide 4; multiply 2; subtract 2; add 6, 37",
        "override 1; add 9; override 2, 2",
        "add 5 1; multiply 2, 45",
        "override 7; multiply 2 9, 14"
    })
    void lastingModifiersFollowTheFormula(String text, double expected) {
        ActiveEffect buff = start(lasting("Buff", modifiers(ARMOR, text)));
        assertThat(List.of(goblin.get(ARMOR), goblin.base(ARMOR))).containsExactly(expected, 20.0);
        buff.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({
        "add 2, 26",
        "subtract 2, 14",
        "addFinal 2, 26",
        "multiply 1.5, 50",
        "divide 2, 5",
        "compound 2, 160",
        "override 2, 2"
    })
    void threeStacksScaleAMagnitudeWhetherLastingOrTicked(String text, double expected) {
        SpecOptions three = SpecOptions.DEFAULT.stacks(3);
        effects.apply(define(lasting("Buff", modifiers(ARMOR, text)).stacking(Stacking.byTarget())), three);
        Effects.of(hero)
                .apply(define(lasting("Tick", modifiers(ARMOR, text)).period(1).stacking(Stacking.byTarget())), three);
        world.advance(1);
        assertThat(List.of(goblin.get(ARMOR), hero.base(ARMOR))).containsOnly(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "multiply 1.5; multiply 1.5, 45",
        "compound 2; add 1; divide 2, 20.5",
        "override 3; addFinal 1; subtract 2, 2"
    })
    void executedChangesRunOneAfterAnother(String text, double expected) {
        apply(instant("Hit", modifiers(ARMOR, text)));
        assertThat(goblin.base(ARMOR)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "multiply 0.5; subtract 30, 50",
        "subtract 60; multiply 0.5; add 10, 50",
        "subtract 50; multiply 0.5; add 20, 70",
        "multiply 0.5; subtract 50; add 20, 60"
    })
    void onlyTheMostNegativeCountsAndTheOldestOnATie(String text, double expected) {
        apply(lasting("Slow", modifiers(SPEED, text)));
        assertThat(goblin.get(SPEED)).isEqualTo(expected);
    }

    @Test
    void aWeakerSlowReturnsWhenTheStrongestEnds() {
        apply(lasting("Weak", Modifier.multiply(SPEED, 0.75)));
        start(lasting("Strong", Modifier.multiply(SPEED, 0.25))).remove();
        assertThat(goblin.get(SPEED)).isEqualTo(75);
    }

    @Test
    void restackingDoesNotMakeAnOverrideNewer() {
        apply(lasting("Old", modifiers(ARMOR, "override 1")).stacking(Stacking.byTarget()));
        apply(lasting("New", modifiers(ARMOR, "override 2")));
        apply("Old");
        assertThat(goblin.get(ARMOR)).isEqualTo(2);
    }

    @Test
    void sumsRunOldestFirst() {
        apply(lasting("Buff", modifiers(ARMOR, "add 1e16; add 1; add -1e16")));
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void againstCountsOnlyInAReadWhoseOtherPartyOrEffectMatches() {
        apply(lasting("Ward", Modifier.add(ARMOR, 5).against(TagQuery.all("Kind.Undead", "Fire"))));
        game.define(Execution.named("look")
                .runs((in, out) -> log.add("" + in.target().get(ARMOR))));
        apply(instant("Flame").tags("Fire").execute("look"));
        hero.addTag("Kind.Undead");
        apply("Flame");
        apply(instant("Plain").execute("look").execute(ExecutionEntry.of("look").tags("Fire")));
        assertThat(log).containsExactly("20.0", "25.0", "20.0", "25.0");
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void anExecutedModifiersConditionsAreTestedAtItsTurn() {
        game.on(AttributeEvent.class, event -> goblin.addTag("Glow"));
        apply(instant(
                        "Hit",
                        Modifier.add(MANA, 1).when(tag("Glow")),
                        Modifier.add(MANA, 2).against(tag("Fire")),
                        Modifier.add(MANA, 4).when(tag("Glow")),
                        Modifier.add(MANA, 8).against(tag("Glow")))
                .tags("Fire"));
        assertThat(goblin.get(MANA)).isEqualTo(56);
    }
}
