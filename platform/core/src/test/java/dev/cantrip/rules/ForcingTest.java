package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForcingTest {
    private final World world = Game.with().world();

    private Object draw(String kind, String forced) {
        if (forced.equals("true") || forced.equals("false")) {
            world.force("s", forced.equals("true"));
        } else {
            world.force("s", Double.parseDouble(forced));
        }
        // What was forced must come through a snapshot as the kind of value that it was.
        Snapshot snapshot = world.snapshot();
        world.free("s");
        world.restore(snapshot);
        return switch (kind) {
            case "chance" -> world.random().chance(0.1, "s");
            case "next" -> world.random().next("s");
            case "range" -> world.random().range(0, 2.5, "s");
            default -> world.random().integer(1, 6, "s");
        };
    }

    @ParameterizedTest
    @CsvSource({
        "chance, true, true",
        "chance, false, false",
        "chance, 1, true",
        "chance, 0, false",
        "next, 0, 0.0",
        "next, 0.999, 0.999",
        "range, 0, 0.0",
        "range, 2.5, 2.5",
        "int, 1, 1.0",
        "int, 6, 6.0"
    })
    void aResultThatTheDrawCanGiveIsReturned(String kind, String forced, String result) {
        assertThat(draw(kind, forced)).hasToString(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chance | 0.99  | a chance, which gives true or false
            chance | -1    | a chance, which gives true or false
            next   | 1     | a fraction from 0 to just under 1
            next   | -0.1  | a fraction from 0 to just under 1
            next   | false | a fraction from 0 to just under 1
            range  | 2.6   | a number from 0 to 2.5
            range  | true  | a number from 0 to 2.5
            int    | 0     | a whole number from 1 to 6
            int    | 7     | a whole number from 1 to 6
            int    | 2.5   | a whole number from 1 to 6
            int    | true  | a whole number from 1 to 6
            """)
    void anyOtherIsAMistake(String kind, String forced, String drawn) {
        assertThatThrownBy(() -> draw(kind, forced))
                .hasMessage("The stream 's' is forced to " + forced + ", but is drawn as " + drawn + ".");
    }

    @Test
    void anEffectsChanceIsHeldToItToo() {
        Effect proc =
                world.game().define(Effect.named("Proc").duration(1).chance(0.1).build());
        Effects rat = Effects.of(world.spawn("rat"));
        world.force("Proc", 0.99);

        assertThatThrownBy(() -> rat.apply(proc)).hasMessageContaining("The stream 'Proc' is forced to 0.99");
    }
}
