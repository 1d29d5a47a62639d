package dev.cantrip.chance;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Dice;
import dev.cantrip.world.Random;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** What scripts can draw beyond plain numbers, and {@code odds}. */
final class ChanceApi {
    private static final Function<String, Dice> PARSER = Dice::of;
    private static final ValueType<Dice> DICE = ValueType.<Dice>of("string").reads(given -> given.parsed(PARSER));
    private static final ValueType<String> STREAM = Types.TEXT.orElse("");

    private static final ValueType<List<Argument>> ITEMS = Types.ANY.list().reads(given -> {
        given.require(given.isArray(), "an array");
        return given.items();
    });

    private static final ValueType<Map<String, Double>> NUMBERS = Types.ANY_NUMBER.byName();
    private static final ValueType<Map<String, Double>> WEIGHTS = NUMBERS.reads(given -> {
        given.require(given.isObject(), "an object of weights, such as { common: 3, rare: 1 }");
        return NUMBERS.read(given);
    });

    private static final ObjectType<Odds.Outcome> OUTCOME = ObjectType.of(
            "OddsOutcome", Odds.Outcome.class, ObjectType.Style.PLAIN, "One result, and how likely it is.");
    private static final ObjectType<Odds> ODDS = ObjectType.of(
                    "Odds",
                    Odds.class,
                    ObjectType.Style.RECORD,
                    "The result of `odds`: every value that the function can return, and how likely each is.")
            .called("The result of odds()");

    private ChanceApi() {}

    static void declare(Declarations game) {
        declareDraws(game.members(WorldTypes.RANDOM));
        declareOdds(game);
    }

    private static void declareDraws(Members<Random> random) {
        random.query(
                        "roll",
                        "Rolls dice, such as `2d6+3`, and returns the total. `4d6kh3` keeps the highest three of four dice, and `2d20kl1` the lowest of two.",
                        "world.random.roll('2d6+3', 'damage')")
                .param("dice", DICE)
                .param("stream", STREAM)
                .returns(Types.ANY_NUMBER, (self, dice, stream) -> (double) self.roll(dice, stream));
        random.query(
                        "pick",
                        "Draws one of the items. All are equally likely.",
                        "world.random.pick([hero, goblin], 'aim')")
                .typed("<T>(items: readonly T[], stream?: string): T")
                .param("items", ITEMS)
                .param("stream", STREAM)
                .returns(Types.ANY, Random::pick);
        random.query(
                        "weighted",
                        "Draws one of the keys, in proportion to their weights.",
                        "world.random.weighted({ common: 3, rare: 1 }, 'loot')")
                .typed("<K extends string>(weights: Readonly<Record<K, number>>, stream?: string): K")
                .param("weights", WEIGHTS)
                .param("stream", STREAM)
                .returns(Types.TEXT, ChanceApi::weighted);
        random.query(
                        "shuffle",
                        "Returns a copy of the items in a random order.",
                        "world.random.shuffle([1, 2, 3], 'deck')")
                .typed("<T>(items: readonly T[], stream?: string): T[]")
                .param("items", ITEMS)
                .param("stream", STREAM)
                .returns(Types.ANY.list(), Random::shuffle);
    }

    private static String weighted(Random random, Map<String, Double> weights, String stream) {
        return random.weighted(List.copyOf(weights.keySet()), key -> Objects.requireNonNull(weights.get(key)), stream);
    }

    private static void declareOdds(Declarations game) {
        game.exports()
                .query(
                        "odds",
                        "Works out the exact odds of each result of `fn`. It runs `fn` once for every way that the random draws can fall, and restores the world after each run.",
                        "odds(() => world.random.roll('4d6kh3', 'stats')).mean")
                .param(
                        "fn",
                        ValueType.<ScriptFunction>of("() => number | boolean | string")
                                .reads(Argument::function))
                .returns(ODDS, (world, code) -> Odds.ofScript(world, code));
        ValueType<Double> figure = Types.ANY_NUMBER.nullable();
        game.members(ODDS)
                .constant(
                        "outcomes",
                        "Each possible value with its probability, in ascending order of value.",
                        OUTCOME.list(),
                        Odds::outcomes)
                .property(
                        "mean",
                        "The expected value, where true counts as 1 and false as 0. It is undefined if any outcome is a string.",
                        figure,
                        odds -> odds.isNumeric() ? odds.mean() : null)
                .property(
                        "min",
                        "The lowest value. It is undefined if any outcome is a string.",
                        figure,
                        odds -> odds.isNumeric() ? odds.min() : null)
                .property(
                        "max",
                        "The highest value. It is undefined if any outcome is a string.",
                        figure,
                        odds -> odds.isNumeric() ? odds.max() : null)
                .constant(
                        "exact",
                        "False if the odds are approximate. That happens with `next`, `range` and `Math.random`, which are tried at only 100 points.",
                        Types.BOOLEAN,
                        Odds::isExact);
        game.members(OUTCOME)
                .constant(
                        "value",
                        "What the function returned.",
                        Types.DATA.typed("number | boolean | string"),
                        Odds.Outcome::value)
                .constant(
                        "probability",
                        "Its probability, which is above 0 and at most 1.",
                        Types.ANY_NUMBER,
                        Odds.Outcome::probability);
    }
}
