package dev.cantrip.script;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** An entity's body, container and hand, and the world's rays. */
final class PhysicsShapes {
    private PhysicsShapes() {}

    static void register(Wrappers wrappers) {
        wrappers.register(Body.class, body());
        wrappers.register(Container.class, container());
        wrappers.register(Hand.class, hand());
    }

    static Shape<Entity> addTo(Shape<Entity> entity) {
        return entity.property("body", Body::of)
                .property("container", Container::of)
                .property("hand", Hand::of);
    }

    static Optional<Map<String, Object>> raycast(World world, Call call) {
        Vec3 from = Literals.vector(call.arg(0, "start"));
        Vec3 to = Literals.vector(call.arg(1, "end"));
        Arg channels = call.arg(2, "channels");
        Physics physics = Physics.of(world);
        return (channels.isPresent()
                        ? physics.raycast(from, to, List.of(Literals.strings(channels)))
                        : physics.raycast(from, to))
                .map(hit -> {
                    Map<String, Object> fields = new LinkedHashMap<>();
                    fields.put("entity", hit.entity());
                    fields.put("at", hit.at());
                    return fields;
                });
    }

    private static Shape<Body> body() {
        return new Shape<Body>("Body", self -> self.entity() + ".body")
                .property("position", Body::position)
                .property("rotation", Body::rotation)
                .property("velocity", Body::velocity)
                .setter("velocity", (self, velocity) -> self.setVelocity(Literals.vector(velocity)))
                .property("asleep", Body::isAsleep)
                .property("holder", Body::holder)
                .action("teleport", (self, call) -> place(call, self::teleport, self::teleport))
                .action("impulse", (self, call) -> self.impulse(Literals.vector(call.arg(0, "impulse"))))
                .printed(
                        Body::toString,
                        self -> self + " at " + self.position().map(metres -> Math.rint(metres * 1000) / 1000)
                                + (self.isAsleep() ? ", asleep" : ""));
    }

    private static Shape<Container> container() {
        return new Shape<Container>("Container", self -> self.entity() + ".container")
                .property("accepts", self -> self.options().accepted())
                .setter("accepts", (self, tags) -> self.setAccepts(BodyReader.tags(tags)))
                .property("contents", Container::contents)
                .method("count", (self, call) -> {
                    Arg query = call.arg(0, "query");
                    return query.isPresent() ? self.count(Literals.query(query)) : self.count();
                })
                .method(
                        "explain",
                        (self, call) -> self.explain(Literals.entity(call.arg(0, "item")))
                                .render())
                .printed(
                        Container::toString,
                        self -> self + " with " + self.count() + (self.count() == 1 ? " item" : " items"));
    }

    private static Shape<Hand> hand() {
        return new Shape<Hand>("Hand", self -> self.entity() + ".hand")
                .property("holding", Hand::holding)
                .method("grab", (self, call) -> self.grab(Literals.entity(call.arg(0, "item"))))
                .action("moveTo", (self, call) -> place(call, self::moveTo, self::moveTo))
                .action("release", (self, call) -> self.release())
                .printed(
                        Hand::toString,
                        self -> self
                                + self.holding()
                                        .map(item -> ", holding " + item)
                                        .orElse(", empty"));
    }

    private static void place(Call call, Consumer<Vec3> unturned, BiConsumer<Vec3, Vec3> turned) {
        Vec3 at = Literals.vector(call.arg(0, "position"));
        Arg rotation = call.arg(1, "rotation");
        if (rotation.isPresent()) {
            turned.accept(at, Literals.vector(rotation));
        } else {
            unturned.accept(at);
        }
    }
}
