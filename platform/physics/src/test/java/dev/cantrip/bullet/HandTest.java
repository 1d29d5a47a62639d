package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HandTest extends Yard {
    private final Hand hand = Hand.of(world.spawn("hero"));

    private static List<Reason.Kind> kinds(Outcome outcome) {
        return outcome.reasons().stream().map(Reason::kind).toList();
    }

    @Test
    void aRefusalListsEveryReason() {
        Entity floor = floor();
        Entity coin = item("coin", 0, 1, 0).entity();
        assertThat(kinds(hand.grab(floor))).containsExactly(Reason.Kind.BODY);
        assertThat(kinds(hand.grab(world.spawn("ghost")))).containsExactly(Reason.Kind.BODY);
        assertThat(kinds(Hand.of(coin).grab(coin))).containsExactly(Reason.Kind.BODY);

        assertThat(hand.grab(coin).ok()).isTrue();

        assertThat(kinds(hand.grab(floor))).containsExactly(Reason.Kind.BODY, Reason.Kind.HELD);
        assertThat(kinds(Hand.of(floor).grab(coin))).containsExactly(Reason.Kind.HELD);
    }

    @Test
    void aHeldBodyStaysPutAndAwakeUntilItIsReleased() {
        floor();
        Body coin = item("coin", 0, 1, 0);
        hand.grab(coin.entity());
        world.advance(5);
        assertThat(coin.position().y()).isCloseTo(1, within(0.005));
        assertThat(coin.isAsleep()).isFalse();

        hand.release();
        world.advance(4);

        assertThat(coin.position().y()).isCloseTo(0.06, within(0.01));
        assertThat(coin.isAsleep()).isTrue();
    }

    @Test
    void aHangingBinFollowsAtWalkingPaceAndKeepsItsContents() {
        floor();
        Container bin = bin("bin", 0);
        IntStream.range(0, 9).forEach(i -> item("item" + i, 0.15 * (i % 3 - 1), 0.2, 0.15 * (Math.floorDiv(i, 3) - 1)));
        world.advance(1);
        hand.grab(bin.entity());
        hand.moveTo(at(0, 2, 0));
        world.advance(2);
        hand.moveTo(at(1000, 2, 0));
        world.advance(2);
        double before = Body.of(bin.entity()).position().x();
        world.advance(2);

        assertThat(Body.of(bin.entity()).position().x() - before).isCloseTo(3, within(0.1));
        assertThat(bin.count()).isEqualTo(9);
    }

    @Test
    void withoutARotationABodyHangsBelowItsGrabPoint() {
        Body pan = item("pan", BodyOptions.of(Shape.box(0.6, 0.1, 0.1)).grabPoint(at(0.3, 0, 0)));
        hand.grab(pan.entity());
        world.advance(6);

        assertThat(pan.position().minus(at(0.3, -0.3, 0)).length()).isLessThan(0.02);
    }

    @Test
    void aBodyCanBeTurnedByExactlyHalfATurn() {
        Body coin = item("coin", 0, 0, 0);
        hand.grab(coin.entity());
        hand.moveTo(Vec3.ZERO, at(180, 0, 0));
        world.advance(4);

        assertThat(coin.pose().rotation().y().y()).isCloseTo(-1, within(1e-3));
        assertThat(coin.pose().rotation().x().x()).isCloseTo(1, within(1e-3));
    }

    @Test
    void aWallStopsIt() {
        world.spawn(BodyOptions.of(Shape.box(0.1, 9, 9)).at(1, 0, 0).motion(Motion.STATIC));
        Body coin = item("coin", 0, 0, 0);
        hand.grab(coin.entity());
        hand.moveTo(at(5, 0, 0), Vec3.ZERO);
        world.advance(5);

        assertThat(coin.position().x()).isCloseTo(0.95 - 0.06, within(0.01));
    }

    @Test
    void itPassesThroughItsHolderOnlyWhileItIsHeld() {
        Entity giant = world.spawn(
                "giant", BodyOptions.of(Shape.box(1, 1, 1)).at(9, 0, 0).motion(Motion.KINEMATIC));
        Body coin = item("coin", 0, -1, 0);
        Hand.of(giant).grab(coin.entity());
        Body.of(giant).teleport(Vec3.ZERO);
        world.restore(world.snapshot());
        Hand.of(giant).moveTo(at(0, 1, 0));
        world.advance(3);
        assertThat(coin.position().y()).isCloseTo(1, within(0.01));

        Hand.of(giant).release();
        world.advance(2);

        assertThat(coin.position().y()).isCloseTo(0.56, within(0.01));
    }

    @Test
    void destroyingEitherPartyReleasesIt() {
        Body first = item("first", 0, 0, 0);
        Body second = item("second", 1, 0, 0);
        hand.grab(first.entity());
        first.entity().destroy();
        assertThat(hand.holding()).isEmpty();

        hand.grab(second.entity());
        hand.entity().destroy();
        world.advance(1);

        assertThat(second.holder()).isEmpty();
        assertThat(second.position().y()).isLessThan(-4);
    }
}
