package dev.cantrip.net;

import static dev.cantrip.net.Rules.GOLD;
import static dev.cantrip.net.Rules.SPEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client works out the same costs, cooldowns and cues as its server. */
class AgreementTest {
    private final Table table = new Table();

    private Table.Visitor joinWith(AbilityBuilder builder) {
        Ability ability = table.game.define(builder.build());
        Table.Visitor ann = table.connect("ann", NetOptions.defaults(), game -> game.define(ability));
        table.step(1);
        Abilities.of(table.entity("ann")).grant(ability.name());
        table.step(1);
        return ann;
    }

    @Test
    void aCostThatOnlyDustIsShortOfIsPredictedAndPaid() {
        Table.Visitor ann = joinWith(Ability.named("Buy").cost(GOLD, 1).cooldown(10.0 / 13));
        Entity real = table.entity("ann");
        real.setBase(GOLD, Math.nextDown(1.0));
        table.step(1);
        assertThat(ann.activate("Buy").ok()).isTrue();
        assertThat(ann.me().get(GOLD)).isZero();
        // 7,056,000,000 flicks / 13 is 542,769,230.77.
        assertThat(Abilities.of(ann.me()).cooldown("Buy")).isEqualTo(542_769_230 / 705_600_000.0);
        table.step(2);
        assertThat(List.of(real.get(GOLD), ann.me().get(GOLD))).containsOnly(0.0);
        assertThat(Abilities.of(ann.me()).cooldown("Buy"))
                .isEqualTo(Abilities.of(real).cooldown("Buy"));
    }

    @ParameterizedTest
    @CsvSource({"REFRESH, false, 2, 4", "KEEP, false, 2, 3", "EXTEND, false, 2, 7", "EXTEND, true, 1, 3"})
    void aPredictedEffectStacksAsTheServersDoes(Stacking.Duration policy, boolean full, int stacks, double remaining) {
        Effect zeal = table.game.define(Effect.named("Zeal")
                .duration(4)
                .stacking(
                        Stacking.byTarget().limit(full ? 1 : 2).duration(policy).overflow(List.of(), true, false))
                .modifiers(Modifier.add(SPEED, 3))
                .build());
        Ability rouse = table.game.define(
                Ability.named("Rouse").duration(9).effects("Zeal").build());
        Table.Visitor ann = table.connect(
                "ann",
                NetOptions.defaults(),
                game -> game.load(Source.named("more").add(zeal, rouse)));
        table.step(1);
        Entity real = table.entity("ann");
        Abilities.of(real).grant("Rouse");
        Effects.of(real).apply(zeal);
        table.step(50);
        ann.activate("Rouse");
        table.server.receive(table.now);
        assertThat(List.of(ann.me(), real)).allSatisfy(entity -> {
            ActiveEffect active = Effects.of(entity).find("Zeal").orElseThrow();
            assertThat(active.stacks()).isEqualTo(stacks);
            assertThat(active.remaining()).isEqualTo(remaining);
            assertThat(entity.get(SPEED)).isEqualTo(10 + 3 * stacks);
        });
    }

    @Test
    void aClientFollowsSetCooldownAndRechargesOfDifferentLengths() {
        Table.Visitor ann = joinWith(Ability.named("Hop")
                .charges(3)
                .cooldown(Magnitude.of(in -> 10 / in.source().get(SPEED))));
        Abilities real = Abilities.of(table.entity("ann"));
        real.setCooldown("Hop", 0.5);
        real.activate("Hop");
        real.activate("Hop");
        table.entity("ann").setBase(SPEED, 50);
        List<Integer> refills = new ArrayList<>();
        for (int frame = 1; frame <= 60; frame++) {
            table.step(1);
            int shown = Abilities.of(ann.me()).charges("Hop");
            assertThat(shown).isEqualTo(real.charges("Hop"));
            if (shown > refills.size()) {
                refills.add(frame);
            }
        }
        assertThat(refills).containsExactly(25, 35, 45);
    }

    @Test
    void aResetRemovesEachCueOnceOnAClientEvenOneThatItOnlyPredicted() {
        Table.Visitor ann = table.join("ann");
        Effects.of(table.entity("ann")).apply("Burn");
        table.step(1);
        ann.lag(3);
        ann.activate("Dash");
        table.world.reset();
        table.step(12);
        assertThat(ann.cues())
                .containsExactlyInAnyOrder(
                        "Cue.Burn ADDED",
                        "Cue.Wind ADDED",
                        "Cue.Trail ADDED",
                        "Cue.Burn REMOVED",
                        "Cue.Wind REMOVED",
                        "Cue.Trail REMOVED");
    }

    @Test
    void joiningRemovesTheCuesOfTheWorldThatItReplaces() {
        List<CueEvent.Change> heard = new ArrayList<>();
        table.connect("ann", NetOptions.defaults(), game -> {
            Entity local = Rules.fighter(game.world(), "local");
            game.on(CueEvent.class, event -> heard.add(event.change()));
            Effects.of(local).apply("Burn");
        });
        assertThat(heard).containsExactly(CueEvent.Change.ADDED, CueEvent.Change.REMOVED);
    }

    @Test
    @SuppressWarnings("NullAway") // Passing null is the point.
    void aNullListenerIsAMistake() {
        Client client = table.join("ann").client;
        assertThatThrownBy(() -> client.onAnswer(null)).hasMessage("A listener cannot be null.");
        assertThatThrownBy(() -> client.onConfirmed(null)).hasMessage("A listener cannot be null.");
        assertThatThrownBy(() -> table.server.onDeparture(null)).hasMessage("A listener cannot be null.");
    }
}
