package dev.cantrip.attribute.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.Game;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which modifiers count, and how that is put into words. A modifier is written as op, channel and magnitude. */
class FormulaTest {
    private static final TagCounts NO_TAGS = Game.with().world().spawn().tagCounts();

    private static List<Term> terms(String modifiers) {
        return Stream.of(modifiers.split("; "))
                .map(modifier -> modifier.split(" "))
                .map(words -> new Term(
                        Op.named(words[0]), Integer.parseInt(words[1]), Double.parseDouble(words[2]), null, "E"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add 0 1; add 0 2                   | false | []
            add 0 1; override 0 5              | false | [0]
            override 0 5; add 0 1              | false | [1]
            override 0 5; override 0 6         | false | [0]
            override 0 5; add 1 1              | false | []
            override 1 5; override 0 6         | false | [1]
            subtract 0 90; override 0 50       | true  | []
            """)
    void anOverrideWinsOverItsChannelAndThoseBefore(String modifiers, boolean mostNegative, String overridden) {
        var formula = new Formula();
        formula.start(100, mostNegative);
        List<Integer> indexes = terms(modifiers).stream()
                .map(term -> formula.add(term.op(), term.channel(), term.magnitude()))
                .toList();
        assertThat(indexes).isEqualTo(IntStream.range(0, 2).boxed().toList());
        assertThat(indexes.stream().filter(formula::isOverridden).toList()).hasToString(overridden);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            subtract 0 10; divide 0 2          | 50
            subtract 0 60; divide 0 2          | 40
            subtract 0 10; divide 0 -1         | 90
            subtract 0 10; divide 0 0          | 90
            subtract 0 150; multiply 0 -1      | -50
            subtract 0 150; compound 0 -1      | -100
            subtract 0 10; override 0 100      | 100
            """)
    void theStrongestIsJudgedByWhatItWouldDoAlone(String modifiers, double expected) {
        assertThat(capture(modifiers, true).read(new Formula(), 9, NO_TAGS, List.of()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add 0 0; subtract 0 0              | false | base 100, +0 E, −0 E
            add 1 5; add 2 7                   | false | base 100, +5 E
            subtract 0 5; subtract 0 9         | true  | base 100, not −5 E (a stronger one counts), −9 E
            override 0 7; add 0 1              | false | base 100, =7 E, not +1 E (overridden)
            add 0 150                          | false | base 100, +150 E, 250 held to max 200
            subtract 0 400                     | false | base 100, −400 E, -300 held to min -200
            """)
    void aReadUpToChannelOneIsDescribed(String modifiers, boolean mostNegative, String words) {
        assertThat(capture(modifiers, mostNegative).describe(1, NO_TAGS, List.of()))
                .isEqualTo(words);
    }

    private static Capture capture(String modifiers, boolean mostNegative) {
        return new Capture(Attribute.of("Speed"), 100, -200, 200, mostNegative, null, terms(modifiers));
    }

    @Test
    void aShortNameOverlapsEachFullNameAndTheyDoNotOverlapEachOther() {
        Attribute legs = Attribute.of("Legs.Speed");
        assertThat(legs.set()).isEqualTo("Legs");
        assertThat(Stream.of("Speed", "Legs.Speed", "Wings.Speed", "Legs.Length")
                        .map(Attribute::of)
                        .map(legs::overlaps))
                .containsExactly(true, true, false, false);
        assertThat(legs).isEqualTo(Attribute.of("Legs.Speed")).isNotEqualTo(Attribute.of("Speed"));
    }

    @Test
    void aCurveIsExactAtItsKeysWhateverTheSignOfZero() {
        Curve curve = Curve.step(Map.of(-1.0, 5, -0.0, 7, 1.0, 9));
        assertThat(List.of(curve.at(-1), curve.at(-0.0), curve.at(0))).containsExactly(5.0, 7.0, 7.0);
        assertThat(Curve.step(Map.of(-1.0, 5, 0.0, 7)).at(-0.0)).isEqualTo(7);
        assertThat(curve).hasToString("step curve { -1: 5, 0: 7, 1: 9 }");
    }

    @Test
    void aMetaAttributeHasNoAudience() {
        assertThat(AttributeOptions.meta().audience()).isEqualTo(Replicate.NONE);
        assertThat(AttributeOptions.base(1).replicate(Replicate.OWNER).audience())
                .isEqualTo(Replicate.OWNER);
    }
}
