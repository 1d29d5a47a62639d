package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Shows on a client what the server sent. A client has no engine: it only lists its bodies, and tells listeners of contents. */
final class ClientPhysics {
    private ClientPhysics() {}

    static void show(EntityPhysics state, SentPhysics sent, StateReader reader) {
        if (!state.hand.entity.exists()) {
            remove(state);
            return;
        }
        if (state.body == null && sent.body() != null) {
            state.body = new Body(
                    state.system,
                    state.hand.entity,
                    sent.body(),
                    BodyState.stopped(new Pose(Vec3.ZERO, Rotation.NONE)));
            state.system.simulation.bodies().add(state.body);
        }
        Body body = state.body;
        if (body != null && sent.place() != null) {
            body.state = sent.place().state();
            body.lost = sent.place().lost();
            body.bounds = Simulation.bounds(body);
            BodyPositions.moved(body);
        }
        SavedPhysics.SavedContainer contents = sent.container();
        if (body != null && contents != null) {
            Container container = body.setContainer(contents.options());
            reader.afterwards(() -> fill(container, contents.contents().stream().map(SavedPhysics.Item::item)));
        }
        state.hand.forget();
        SavedPhysics.SavedGrip grip = sent.hand();
        if (grip != null) {
            reader.afterwards(() -> hold(state.hand, grip));
        }
    }

    private static void remove(EntityPhysics state) {
        state.hand.forget();
        Body body = state.body;
        if (body == null) {
            return;
        }
        state.system.simulation.bodies().remove(body);
        BodyPositions.moved(body);
        if (body.container != null) {
            fill(body.container, Stream.empty());
        }
        for (Container around : List.copyOf(body.containers)) {
            fill(around, around.contents().stream().filter(item -> !item.equals(body.entity)));
        }
    }

    private static void fill(Container container, Stream<Entity> contents) {
        List<Body> next =
                contents.flatMap(item -> Body.find(item).stream()).distinct().toList();
        if (!next.equals(container.members)) {
            World world = container.entity().world();
            ContentsTracker.replaceContents(container, next, world::emit, world::emit);
        }
    }

    private static void hold(Hand hand, SavedPhysics.SavedGrip grip) {
        Body held = EntityPhysics.bodyOf(grip.holding());
        if (held != null) {
            if (held.heldBy != null) {
                held.heldBy.forget();
            }
            hand.hold(new Grip(held, grip));
        }
    }
}
