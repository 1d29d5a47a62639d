package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Explanations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Modifiers that test the other party and the effect apart. Each adds its own bit to the hero's Attack of 10. */
class AgainstTest extends Fixture {
    private static final Modifier[] BONUSES = {
        Modifier.add(ATTACK, 1).againstOther(tag("Fire")),
        Modifier.add(ATTACK, 2).againstEffect(tag("Fire")),
        Modifier.add(ATTACK, 4).againstOther(tag("Kind")).againstEffect(tag("Fire")),
        Modifier.add(ATTACK, 8).againstOther(TagQuery.none("Fire")),
        Modifier.add(ATTACK, 16).against(tag("Fire"))
    };

    private void arm() {
        Effects.of(hero).apply(define(lasting("Slayer", BONUSES)));
    }

    @ParameterizedTest
    @CsvSource({
        "Glow, Glow, 8",
        "Fire, Glow, 17",
        "Glow, Fire, 26",
        "Fire, Fire, 19",
        "Kind.Undead, Glow, 8",
        "Kind.Undead, Fire, 30",
        "Fire, Kind.Undead, 17"
    })
    void eachSideIsTestedAloneInLiveReadsSnapshotsAndEntries(String held, String carried, double bonus) {
        arm();
        goblin.addTag(held);
        game.define(Execution.named("look")
                .runs((in, out) -> out.add(ARMOR, in.source().get(ATTACK))));
        apply(instant(
                        "Hit",
                        Modifier.subtract(HEALTH, Magnitude.source(ATTACK)),
                        Modifier.subtract(MANA, Magnitude.source(ATTACK).snapshot()))
                .tags(carried));
        apply(instant("Entry").execute(ExecutionEntry.of("look").tags(carried)));

        assertThat(goblin.get(HEALTH)).isEqualTo(90 - bonus);
        assertThat(goblin.get(MANA)).isEqualTo(40 - bonus);
        assertThat(goblin.get(ARMOR)).isEqualTo(30 + bonus);
        assertThat(hero.get(ATTACK)).isEqualTo(10);
    }

    @Test
    void amongManyModifiersTheSidesAreNotSummedTogether() {
        define(lasting("Slayer", BONUSES));
        for (int i = 0; i < 40; i++) {
            Effects.of(hero).apply("Slayer");
        }
        apply(instant("Hit", Modifier.add(MANA, Magnitude.source(ATTACK))).tags("Fire"));
        assertThat(goblin.get(MANA)).isEqualTo(50 + 10 + 40 * (2 + 8 + 16));
    }

    @Test
    void forAnExecutedModifierTheOtherPartyIsTheSource() {
        hero.addTag("Kind.Undead");
        goblin.addTag("Glow");
        apply(instant(
                        "Hit",
                        Modifier.subtract(HEALTH, 1).againstOther(tag("Kind")),
                        Modifier.subtract(HEALTH, 2).againstOther(TagQuery.any("Glow", "Fire")),
                        Modifier.subtract(HEALTH, 4).againstEffect(tag("Fire")),
                        Modifier.subtract(HEALTH, 8).againstEffect(tag("Kind")))
                .tags("Fire"));
        assertThat(goblin.get(HEALTH)).isEqualTo(95);
    }

    @Test
    void aLastingMagnitudeFollowsTheOtherPartysTags() {
        arm();
        apply(lasting("Dread", Modifier.add(MANA, Magnitude.source(ATTACK))));
        assertThat(goblin.get(MANA)).isEqualTo(60 + 8);
        goblin.addTag("Fire");
        assertThat(goblin.get(MANA)).isEqualTo(60 + 1 + 16);
    }

    @Test
    void aSnapshotKeepsTheSidesThroughARestore() {
        arm();
        goblin.addTag("Kind.Undead");
        apply(instant("Burn", Modifier.subtract(HEALTH, Magnitude.source(ATTACK).snapshot()))
                .tags("Fire")
                .duration(2)
                .period(1));
        Effects.of(hero).find("Slayer").orElseThrow().remove();
        var before = world.snapshot();
        world.advance(2);
        String hash = world.hash();

        world.restore(before);
        world.advance(2);
        assertThat(goblin.get(HEALTH)).isEqualTo(100 - 2 * (10 + 2 + 4 + 8 + 16));
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void explanationsNameTheSide() {
        game.trace().enable(true);
        arm();
        apply(instant("Hit", Modifier.subtract(HEALTH, Magnitude.source(ATTACK))));
        assertThat(Explanations.explain(world))
                .contains("only against Fire on the other party", "only against Fire on the effect");
        assertThat(Explanations.explain(hero, ATTACK).render())
                .contains("against Kind on the other party and Fire on the effect");
    }

    @Test
    void anUndeclaredTagOnEitherSideIsAMistake() {
        mistake(() -> define(lasting("A", Modifier.add(ATTACK, 1).againstOther(tag("Fier")))), "'Fier'", "'Fire'");
        mistake(() -> define(lasting("B", Modifier.add(ATTACK, 1).againstEffect(tag("Fier")))), "'Fier'", "'Fire'");
    }
}
