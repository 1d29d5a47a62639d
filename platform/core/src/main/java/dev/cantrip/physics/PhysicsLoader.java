package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads the stored physics of one world's entities. It leaves the engine alone, so that a reload, or a restore that
 * fails, does not disturb what is moving.
 */
final class PhysicsLoader {
    private final PhysicsSystem system;
    private final List<Body> bodies = new ArrayList<>();

    PhysicsLoader(PhysicsSystem system) {
        this.system = system;
    }

    void begin() {
        bodies.clear();
    }

    /** The bodies that were loaded, oldest first. */
    List<Body> finish() {
        List<Body> all = List.copyOf(bodies);
        bodies.clear();
        return all;
    }

    void load(EntityPhysics state, SavedPhysics saved, StateReader reader) {
        Entity entity = state.hand.entity;
        SavedPhysics.SavedContainer contents = saved.container();
        SavedPhysics.SavedGrip grip = saved.hand();
        if (reader.isImport()) {
            add(state, saved, reader);
            return;
        }
        if (saved.body() != null) {
            system.simulation.checkRoom(bodies.size());
            Body body = state.loadBody(saved.body());
            bodies.add(body);
            if (contents != null) {
                Container container = body.setContainer(contents.options());
                reader.link(entity, () -> fill(container, contents.contents()));
            }
        }
        if (grip != null) {
            reader.link(entity, () -> hold(state.hand, grip));
        }
    }

    /** An imported body joins the others as a new one would. What it held or contained has stayed behind. */
    private void add(EntityPhysics state, SavedPhysics saved, StateReader reader) {
        if (saved.body() != null) {
            system.simulation.checkRoom();
            Body body = state.loadBody(saved.body());
            if (saved.container() != null) {
                body.setContainer(saved.container().options());
            }
            reader.afterwards(() -> system.simulation.add(body));
        }
    }

    private static void fill(Container container, List<SavedPhysics.Item> contents) {
        List<Body> members = new ArrayList<>();
        for (SavedPhysics.Item entry : contents) {
            Body item = other(container.entity(), entry.item(), "contain");
            if (item.containers.contains(container)) {
                throw new CantripException(
                        "it lists " + Names.quote(item.entity.name()) + " twice among its contents.");
            }
            item.containers.add(container);
            members.add(item);
        }
        members.sort(Body.OLDEST_FIRST);
        container.members = members;
    }

    private static void hold(Hand hand, SavedPhysics.SavedGrip saved) {
        Body body = other(hand.entity, saved.holding(), "hold");
        if (!body.isDynamic() || body.heldBy != null || body.lost || body.isAsleep()) {
            throw new CantripException("it cannot hold " + Names.quote(body.entity.name())
                    + ": a held body is dynamic, awake and in one hand only.");
        }
        hand.hold(new Grip(body, saved));
    }

    private static Body other(Entity self, Entity item, String verb) {
        Body body = EntityPhysics.bodyOf(item);
        if (body == null || !item.exists() || item.equals(self)) {
            throw new CantripException("it cannot " + verb + " " + Names.quote(item.name())
                    + ", which is not another living entity with a body.");
        }
        return body;
    }
}
