package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.function.DoubleSupplier;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** A lasting modifier follows the body, container or hand that its magnitude read. */
class PhysicsReadsTest extends Yard {
    private static final Attribute READING = Attribute.of("Reading");

    private final Entity gauge = world.spawn(
            game.define(AttributeSet.named("Gauge").with("Reading", 0).build()));
    private int computations;

    private void measure(DoubleSupplier what) {
        Modifier modifier = Modifier.add(READING, Magnitude.of(in -> {
            computations++;
            return what.getAsDouble();
        }));
        Effects.of(gauge)
                .apply(game.define(Effect.named("Measure")
                        .untilRemoved()
                        .modifiers(modifier)
                        .build()));
    }

    @Test
    void itFollowsABodyThatMovesAndNoOther() {
        Body lift = item("lift", BodyOptions.of(CUBE).motion(Motion.KINEMATIC).velocity(at(2, 0, 0)));
        item("stone", 0, 9, 9);
        measure(() -> Body.of(lift.entity()).position().x());
        world.advance(1.5);
        assertThat(gauge.get(READING)).isCloseTo(3, Offset.offset(0.001));

        lift.setVelocity(Vec3.ZERO);
        lift.teleport(at(-4, 0, 0));
        assertThat(gauge.get(READING)).isEqualTo(-4);

        computations = 0;
        world.advance(1);
        assertThat(computations).isZero();
    }

    @Test
    void itFollowsTheContentsOfAContainerThatStandsStill() {
        Entity bin = world.spawn("bin", binAt(0).motion(Motion.STATIC));
        measure(() -> Container.of(bin).count());
        Entity coin = item("coin", 0, 0.2, 0).entity();
        item("nail", 0, 0.4, 0);
        world.advance(1);
        assertThat(gauge.get(READING)).isEqualTo(2);

        coin.destroy();
        assertThat(gauge.get(READING)).isEqualTo(1);

        Container.of(bin).setAccepts("Junk");
        world.frames().run(1);
        assertThat(gauge.get(READING)).isZero();
    }

    @Test
    void itFollowsAHandWhoseLoadIsDestroyed() {
        Hand hand = Hand.of(world.spawn("hero"));
        Entity coin = item("coin", 0, 1, 0).entity();
        measure(() -> Hand.of(hand.entity()).holding().isPresent() ? 1 : 0);
        hand.grab(coin);
        assertThat(gauge.get(READING)).isOne();

        coin.destroy();
        assertThat(gauge.get(READING)).isZero();
    }
}
