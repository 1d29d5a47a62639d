package dev.cantrip.rules;

import static dev.cantrip.rules.Fixture.mistake;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of state under other rules. Each case runs as a reload and as a restore, which must agree. */
class RenamesTest {
    enum Way {
        RELOAD,
        RESTORE
    }

    private static final AttributeSet PURSE = set("Purse", "Gold");

    private final List<String> warnings = new ArrayList<>();
    private Game game;

    private static AttributeSet set(String name, String... attributes) {
        AttributeSet.Builder set = AttributeSet.named(name);
        List.of(attributes).forEach(attribute -> set.with(attribute, 50));
        return set.build();
    }

    private static Source rules(Definition... definitions) {
        return Source.named("rules").add(definitions);
    }

    private Entity start(Source rules, AttributeSet... sets) {
        game = Game.with(rules);
        game.sendWarningsTo(warnings::add);
        return game.world().spawn("troll", sets);
    }

    private Entity change(Way way, Source next) {
        if (way == Way.RELOAD) {
            game.load(next);
        } else {
            Game other = Game.with(next);
            other.sendWarningsTo(warnings::add);
            other.world().restore(Snapshot.of(game.world().snapshot().data()));
            game = other;
        }
        return game.world().entity("troll").orElseThrow();
    }

    private void assertRefused(Way way, Source next, String... words) {
        String hash = game.world().hash();
        mistake(() -> change(way, next), words);
        assertThat(game.world().hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @EnumSource
    void aLossIsRefusedWithTheLinesThatMendIt(Way way) {
        start(rules(PURSE), PURSE).setBase("Gold", 4242);
        assertRefused(
                way,
                rules(set("Purse", "Coins")),
                "the attribute 'Purse.Gold' on troll.",
                ".renamed(\"attribute\", \"Gold\", \"Coins\")",
                ".retired(\"attribute\", \"Gold\")");
        assertRefused(way, rules(), "the attribute set 'Purse' on troll.");

        Entity troll = change(way, rules(set("Purse", "Coins")).renamed("attribute", "Gold", "Coins"));
        assertThat(troll.get("Coins")).isEqualTo(4242);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aRuleThatNothingHoldsCanGoUnannounced(Way way) {
        start(
                rules(
                                PURSE,
                                set("Spare", "Nails"),
                                Effect.named("Idle").untilRemoved().build())
                        .tags("Wet"),
                PURSE);
        assertThat(change(way, rules(PURSE)).get("Gold")).isEqualTo(50);
    }

    @ParameterizedTest
    @EnumSource
    void chainsAreFollowedThroughSetsAndAttributes(Way way) {
        start(rules(PURSE), PURSE).setBase("Gold", 7);
        Entity troll = change(
                way,
                rules(set("Bank", "Credits", "Debt"))
                        .renamed("attribute", "Coins", "Credits")
                        .renamed("attributeSet", "Wallet", "Bank")
                        .renamed("attribute", "Wallet.Gold", "Coins")
                        .renamed("attributeSet", "Purse", "Wallet"));
        assertThat(List.of(troll.get("Bank.Credits"), troll.get("Debt"))).containsExactly(7.0, 50.0);
    }

    @ParameterizedTest
    @EnumSource
    void aChainMayEndInARetiredName(Way way) {
        start(rules(PURSE), PURSE);
        Source next = rules(set("Purse", "Lint"))
                .renamed("attribute", "Gold", "Coins")
                .retired("attribute", "Coins");
        assertThat(change(way, next).attributeNames()).containsExactly(Attribute.of("Purse.Lint"));
        assertThat(warnings).hasSize(way == Way.RESTORE ? 1 : 0);
    }

    @ParameterizedTest
    @EnumSource
    void oneSetsValueNeverOverwritesItsNamesakeInAnother(Way way) {
        AttributeSet chest = set("Chest", "Gold");
        Entity troll = start(rules(chest, PURSE), chest, PURSE);
        troll.setBase("Chest.Gold", 1);
        troll.setBase("Purse.Gold", 2);
        assertRefused(way, rules(chest, set("Purse", "Coins")), ".retired(\"attribute\", \"Purse.Gold\")");

        troll = change(way, rules(chest, set("Purse", "Coins")).renamed("attribute", "Gold", "Coins"));
        assertThat(List.of(troll.get("Gold"), troll.get("Coins"))).containsExactly(1.0, 2.0);
    }

    @ParameterizedTest
    @EnumSource
    void twoValuesAreNotMergedIntoOne(Way way) {
        AttributeSet both = set("Purse", "Gold", "Coins");
        start(rules(both), both);
        assertRefused(
                way,
                rules(set("Purse", "Coins")).renamed("attribute", "Gold", "Coins"),
                "both the attribute 'Purse.Gold' and the attribute 'Purse.Coins'");
    }

    @ParameterizedTest
    @EnumSource
    void twoGrantsAreNotMergedIntoOne(Way way) {
        Ability ice = Ability.named("Ice").build();
        Entity troll = start(rules(ice, Ability.named("Fire").build()));
        Abilities.of(troll).grant("Ice", 9);
        Abilities.of(troll).grant("Fire");
        assertRefused(
                way, rules(ice).renamed("ability", "Fire", "Ice"), "both the ability 'Ice' and the ability 'Fire'");
    }

    @ParameterizedTest
    @EnumSource
    void retiringARuleThatIsStillDefinedDropsNothingAndRetiringItsParamSaysSo(Way way) {
        Effect vigor = Effect.named("Vigor")
                .untilRemoved()
                .params(Params.of("Amount", 1))
                .modifiers(Modifier.add(Attribute.of("Gold"), Magnitude.param("Amount")))
                .build();
        Effects.of(start(rules(PURSE, vigor), PURSE)).apply(vigor, SpecOptions.DEFAULT.param("Amount", 500));
        assertThat(change(way, rules(PURSE, vigor).retired("effect", "Vigor")).get("Gold"))
                .isEqualTo(550);
        assertRefused(
                way,
                rules(set("Purse", "Lint"), Effect.named("Vigor").untilRemoved().build())
                        .retired("attributeSet", "Purse"),
                "'Purse.Gold'");

        assertThat(change(way, rules(PURSE, vigor).retired("param", "Vigor.Amount"))
                        .get("Gold"))
                .isEqualTo(51);
        assertThat(warnings)
                .allMatch(each -> each.contains("param 'Amount' of effect 'Vigor' on troll"))
                .hasSize(way == Way.RESTORE ? 1 : 0);
    }

    @ParameterizedTest
    @EnumSource
    void aRetiredSetExcusesNoOtherSetsLoss(Way way) {
        AttributeSet rich =
                AttributeSet.named("Rich").extending("Purse").with("Gems", 1).build();
        AttributeSet old = set("Old", "Rust");
        start(rules(PURSE, rich, old), rich, old);
        assertRefused(way, rules(PURSE, set("Rich", "Gems")).retired("attributeSet", "Old"), "'Purse.Gold' on troll");
    }

    @ParameterizedTest
    @EnumSource
    void aSetThatAnotherComesToExtendKeepsItsValues(Way way) {
        AttributeSet gems = set("Rich", "Gems");
        start(rules(PURSE, gems), PURSE, gems).setBase("Gold", 3);
        Entity troll = change(
                way,
                rules(
                        PURSE,
                        AttributeSet.named("Rich")
                                .extending("Purse")
                                .with("Gems", 1)
                                .build()));
        assertThat(List.of(troll.get("Gold"), troll.get("Gems"))).containsExactly(3.0, 50.0);
    }

    @ParameterizedTest
    @EnumSource
    void anEntityGainsTheSetThatItsAttributeMovesTo(Way way) {
        start(rules(PURSE), PURSE).setBase("Gold", 9);
        assertRefused(way, rules(set("Purse", "Lint"), set("Bank", "Gold")), "\"Purse.Gold\", \"Bank.Gold\")");
        Entity troll = change(
                way, rules(set("Purse", "Lint"), set("Bank", "Gold")).renamed("attribute", "Purse.Gold", "Bank.Gold"));
        assertThat(troll.get("Bank.Gold")).isEqualTo(9);
    }

    @ParameterizedTest
    @EnumSource
    void theAttributesOfADeletedParentSetAreALoss(Way way) {
        AttributeSet rich =
                AttributeSet.named("Rich").extending("Purse").with("Gems", 1).build();
        start(rules(PURSE, rich), rich);
        assertRefused(way, rules(set("Rich", "Gems")), "'Purse.Gold' on troll");
        assertThat(change(way, rules(PURSE).retired("attributeSet", "Rich")).sets())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aTagTakesItsDescendantsWithItInAnyCase(Way way) {
        Entity troll = start(rules().tags("State.Wet.Soaked", "Old.Curse"));
        List.of("State.Wet.Soaked", "State.Wet.Soaked", "Old.Curse").forEach(troll::addTag);
        troll = change(
                way,
                rules().tags("Damp.Soaked").renamed("tag", "state.wet", "Damp").retired("tag", "OLD"));
        assertThat(troll.count("Damp.Soaked")).isEqualTo(2);
        assertThat(troll.tagCounts().exact()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void whatDependedOnARetiredEffectIsBroughtUpToDate(Way way) {
        Attribute gold = Attribute.of("Gold");
        Effect curse = Effect.named("Curse")
                .untilRemoved()
                .grants("Cursed")
                .abilities("Howl")
                .build();
        Definition[] kept = {
            PURSE,
            Ability.named("Howl").duration(9).build(),
            Effect.named("Luck")
                    .untilRemoved()
                    .activeWhile(TagQuery.none("Cursed"))
                    .modifiers(Modifier.add(gold, 100))
                    .build(),
            Effect.named("Toll")
                    .untilRemoved()
                    .modifiers(Modifier.subtract(
                            gold, Magnitude.of(in -> in.target().has("Cursed") ? 10 : 1)))
                    .build()
        };
        Entity troll = start(rules(kept).add(curse).tags("Cursed"), PURSE);
        List.of("Curse", "Luck", "Toll").forEach(Effects.of(troll)::apply);
        Abilities.of(troll).activate("Howl");
        assertThat(troll.get(gold)).isEqualTo(50 - 10);

        troll = change(way, rules(kept).tags("Cursed").retired("effect", "Curse"));
        assertThat(troll.get(gold)).isEqualTo(50 + 100 - 1);
        assertThat(Abilities.of(troll).running()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void eachClampIsReported(Way way) {
        Entity troll = start(
                bounded(1000, 5),
                bounded(1000, 5).entries().stream()
                        .map(RuleEntry::definition)
                        .filter(AttributeSet.class::isInstance)
                        .toArray(AttributeSet[]::new));
        troll.setBase("Gold", 900);
        Effects.of(troll).apply("Fame", SpecOptions.DEFAULT.stacks(5));
        Abilities.of(troll).grant("Dash");
        for (int i = 0; i < 4; i++) {
            Abilities.of(troll).activate("Dash");
        }

        change(way, bounded(100, 3));
        assertThat(warnings)
                .containsExactly(
                        "The stack of Fame on troll was clamped from 5 to 3, by its limit.",
                        "The count of spent charges of Dash on troll was clamped from 4 to 3, by its limit.",
                        "troll.Gold was clamped from 900 to 100, by its max 100.",
                        "troll.Rank was clamped from 260 to 100, by its max 100.");
    }

    private static Source bounded(double max, int limit) {
        return rules(
                AttributeSet.named("Purse")
                        .with("Gold", AttributeOptions.base(0).max(max))
                        .with("Rank", AttributeOptions.base(10).max(max))
                        .with("Lint", AttributeOptions.base(1).max(max))
                        .build(),
                Effect.named("Fame")
                        .untilRemoved()
                        .stacking(Stacking.byTarget().limit(limit))
                        .modifiers(Modifier.add(Attribute.of("Rank"), 50))
                        .build(),
                Ability.named("Dash").cooldown(9).charges(limit).build());
    }

    @ParameterizedTest
    @EnumSource
    void aRenameThatCannotBeRightIsAMistake(Way way) {
        start(rules(PURSE), PURSE);
        AttributeSet coins = set("Purse", "Coins");
        assertRefused(way, rules(coins).renamed("attribute", "Gold", "Cions"), "Did you mean 'Coins'?");
        assertRefused(
                way,
                rules(set("Purse", "Gold", "Coins"), set("Other", "Lint")).renamed("attribute", "Gold", "Coins"),
                "still define 'Gold'");
        assertRefused(
                way, rules(PURSE).renamed("effect", "A", "B").renamed("effect", "B", "A"), "loop: 'A' → 'B' → 'A'");
        assertRefused(way, rules(PURSE).renamed("tag", "A", "A.B"), "loop");
        assertRefused(way, rules(PURSE).renamed("link", "a", "b").renamed("link", "a", "c"), "to 'c', but to 'b'");
        assertRefused(way, rules(PURSE).retired("atribute", "Gold"), "Did you mean 'attribute'?");
    }

    @ParameterizedTest
    @EnumSource
    void anOldNameCannotBeDefinedAgainLater(Way way) {
        start(rules(PURSE), PURSE);
        change(
                way,
                rules(set("Bank", "Gold"))
                        .tags("New")
                        .renamed("attributeSet", "Purse", "Bank")
                        .renamed("tag", "Old", "New"));
        mistake(() -> game.define(PURSE), "still define 'Purse'");
        mistake(() -> game.declare("Old"), "still define 'Old'");
    }
}
