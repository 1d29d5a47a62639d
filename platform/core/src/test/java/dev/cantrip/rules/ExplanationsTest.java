package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.Explanations;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an explanation must hold, whatever its layout. */
class ExplanationsTest extends Fixture {
    private static List<String> lines(String text) {
        return text.lines().map(line -> line.strip().replaceAll(" +", " ")).toList();
    }

    @Test
    void itCoversTheLastOutermostApplicationAndAllThatItCaused() {
        game.trace().enable(true);
        apply(lasting("Fortify", Modifier.add(ARMOR, 5)));
        game.define(Calculation.named("half").computes(in -> in.source().get(ATTACK) / 2));
        define(instant("Sap", Modifier.subtract(MANA, Magnitude.calculation("half"))));
        game.define(Execution.named("damage")
                .runs((in, out) -> out.subtract(
                        HEALTH,
                        in.note(
                                "after armor",
                                (in.random().chance(0, "crit") ? 200 : 100)
                                        / in.target().get(ARMOR)))));
        apply(instant("Strike").execute("damage").followUps(Effect.FollowUp.APPLIED, "Sap"));
        assertThat(String.join("\n", lines(Explanations.explain(world))))
                .startsWith("Strike hero → goblin")
                .containsSubsequence(
                        "damage",
                        "crit no",
                        "goblin.Armor 25 base 20, +5 Fortify",
                        "after armor 4",
                        "100 → 96",
                        "Sap",
                        "half = 5",
                        "hero.Attack 10",
                        "50 → 45");
    }

    @Test
    void aWriteOfTheBaseShowsAsItsDifference() {
        game.trace().enable(true);
        game.on(EffectEvent.class, event -> goblin.setBase(HEALTH, 70));
        apply(instant("Nudge"));
        assertThat(lines(Explanations.explain(world))).contains("goblin.Health −30 100 → 70");
    }

    @Test
    void anAttributeListsEveryModifierWithWhatKeepsItFromCounting() {
        apply(lasting("Weak", Modifier.subtract(SPEED, 10)));
        apply(lasting("Strong", Modifier.subtract(SPEED, 30)));
        apply(lasting("When", Modifier.add(SPEED, 1).when(tag("Fire"))));
        apply(lasting("Against", Modifier.add(SPEED, 2).against(tag("Kind.Undead"))));
        apply(lasting("Off", Modifier.add(SPEED, 3)).activeWhile(tag("Glow")));
        assertThat(String.join("\n", lines(Explanations.explain(goblin, SPEED).render())))
                .containsSubsequence(
                        "70",
                        "base 100",
                        "Weak",
                        "mostNegative",
                        "Strong −30\n",
                        "When",
                        "Fire",
                        "Against",
                        "Kind.Undead",
                        "Off",
                        "Glow");
    }
}
