package dev.cantrip.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.input.Input;
import dev.cantrip.input.Mapping;
import dev.cantrip.input.TriggerState;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A lasting modifier follows the input that its magnitude read. */
class InputReadsTest {
    private static final Attribute SPEED = Attribute.of("Speed");

    private final Rig rig = new Rig(Rig.action("Sprint"), Rig.context("Foot", Mapping.of("E", "Sprint")));
    private final Entity hero = rig.world.spawn(
            rig.game.define(AttributeSet.named("Legs").with("Speed", 10).build()));

    private void addWhile(Predicate<Entity> holds) {
        rig.player.possess(hero);
        Modifier boost =
                Modifier.add(SPEED, Magnitude.of(in -> holds.test(in.target().entity()) ? 5 : 0));
        Effects.of(hero)
                .apply(rig.game.define(
                        Effect.named("Boost").untilRemoved().modifiers(boost).build()));
    }

    @Test
    void itFollowsTheContextAtOnceAndAfterARestore() {
        addWhile(entity -> Input.contextOf(entity).equals("Foot"));
        assertThat(hero.get(SPEED)).isEqualTo(15);

        rig.input.contexts().pop();
        assertThat(hero.get(SPEED)).isEqualTo(10);

        rig.world.restore(rig.world.snapshot());
        rig.input.contexts().push("Foot");
        assertThat(hero.get(SPEED)).isEqualTo(15);
    }

    @Test
    void itFollowsAnActionFromTheFrameThatTakesItsKey() {
        addWhile(entity -> Input.of(rig.player).state("Sprint") == TriggerState.TRIGGERED);
        rig.input.press("E");
        assertThat(hero.get(SPEED)).isEqualTo(10);

        rig.world.frames().run(1);
        assertThat(hero.get(SPEED)).isEqualTo(15);

        rig.input.flush();
        assertThat(hero.get(SPEED)).isEqualTo(10);
    }
}
