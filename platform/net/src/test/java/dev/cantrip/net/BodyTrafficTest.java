package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.Collections;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** What physics sends, and what it keeps back. */
class BodyTrafficTest {
    /** The bytes of ten frames in which a body of that many shapes glides. */
    private static int trafficOf(int shapes) {
        Table table = new Table();
        Table.Visitor ann = table.join("ann");
        table.world.spawn(
                "raft",
                BodyOptions.of(Collections.nCopies(shapes, Shape.box(1, 1, 1))).velocity(new Vec3(1, 0, 0)));
        table.step(1);
        ann.down.sent.clear();
        table.step(10);

        Body raft = Body.of(ann.entity("raft"));
        assertThat(raft.options().shapes()).hasSize(shapes);
        assertThat(raft.position().x()).isCloseTo(11 / 50.0, Offset.offset(1e-9));
        return ann.down.sent.stream().mapToInt(message -> message.length).sum();
    }

    @Test
    void aMovingBodyDoesNotSendItsShapesAgain() {
        assertThat(trafficOf(200)).isEqualTo(trafficOf(1));
    }

    @Test
    void aHandSendsItsTargetButNotItsSteering() {
        Table table = new Table();
        Table.Visitor ann = table.join("ann");
        Hand hand = Hand.of(table.entity("ann"));
        hand.grab(table.world.spawn("ball", Rules.BALL));
        Vec3 target = new Vec3(0, 2, 0);
        hand.moveTo(target);
        table.step(1);
        assertThat(Hand.of(ann.me()).target()).contains(target);

        ann.down.sent.clear();
        hand.moveTo(target, new Vec3(0, 90, 0));
        table.server.publish(table.now);
        assertThat(ann.down.sent).isEmpty();
    }
}
