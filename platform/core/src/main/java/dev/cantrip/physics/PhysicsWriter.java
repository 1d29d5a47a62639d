package dev.cantrip.physics;

import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes an entity's body, container and hand as plain data, for {@link PhysicsReader}. */
final class PhysicsWriter {
    private PhysicsWriter() {}

    static Data write(Presence presence, StateWriter writer) {
        Data data = new Data();
        Body body = presence.body;
        if (body != null) {
            data.put("body", body(body));
            if (body.container != null) {
                data.put("container", container(body.container, writer));
            }
        }
        Grip grip = presence.hand.grip;
        return grip == null ? data : data.put("hand", hand(grip, writer));
    }

    private static Data body(Body body) {
        BodyOptions options = body.options;
        BodyState state = body.state;
        return new Data()
                .put(
                        "shapes",
                        options.shapes().stream().map(PhysicsWriter::shape).toList())
                .put("motion", word(options.motion()))
                .put("mass", options.mass())
                .put("friction", options.friction() + 0.0)
                .put("bounce", options.bounce() + 0.0)
                .put("channel", options.channel())
                .put("grabPoint", options.grabPoint().toList())
                .put("position", state.pose().position().toList())
                .put("axes", numbers(state.pose().rotation()))
                .put("velocity", state.velocity().toList())
                .put("spin", state.spin().toList())
                .put("sleep", word(state.sleep()))
                .put("stillFor", state.stillFor())
                .putFlag("lost", body.lost);
    }

    private static Data shape(Shape shape) {
        Data data = new Data();
        if (shape instanceof Shape.Sphere sphere) {
            data.put("sphere", sphere.diameter());
        } else if (shape instanceof Shape.Capsule capsule) {
            data.put("capsule", List.of(capsule.diameter(), capsule.height()));
        } else if (shape instanceof Shape.OpenBox open) {
            data.put("openBox", open.size().toList()).put("wall", open.wall());
        } else {
            data.put("box", shape.size().toList());
        }
        return data.put("at", shape.at().toList());
    }

    private static Data container(Container container, StateWriter writer) {
        ContainerOptions options = container.options;
        Data data = new Data()
                .put("volume", shape(options.volume()))
                .putAny("accepts", options.accepted().stream().map(Tag::name).toList());
        options.root().ifPresent(root -> data.put("root", root.name()));
        return data.putAny("channels", options.channels())
                .put("test", word(options.test()))
                .putAny(
                        "contents",
                        container.members.stream()
                                .map(member -> new Data().put("item", writer.id(member.entity)))
                                .toList());
    }

    private static Data hand(Grip grip, StateWriter writer) {
        Data data = new Data()
                .put("holding", writer.id(grip.body.entity))
                .put("target", grip.target.toList())
                .put("velocity", grip.command.toList())
                .put("spin", grip.spinCommand.toList());
        return grip.rotation == null ? data : data.put("axes", numbers(grip.rotation));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static List<Double> numbers(Rotation rotation) {
        return Stream.of(rotation.x(), rotation.y(), rotation.z())
                .flatMap(axis -> axis.toList().stream())
                .toList();
    }
}
