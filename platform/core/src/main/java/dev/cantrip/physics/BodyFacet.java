package dev.cantrip.physics;

import dev.cantrip.error.Internal;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a body is made of, and its container's options. A mirror has no engine: it only lists its bodies. */
@Internal
public final class BodyFacet implements Facet<Optional<BodyFacet.Shown>> {
    /** A body's options, and its container's if it has one. */
    public record Shown(BodyOptions body, @Nullable ContainerOptions container) {}

    private enum Form {
        BOX,
        SPHERE,
        CAPSULE,
        OPEN_BOX
    }

    private final World world;
    private final PhysicsSystem system;

    public BodyFacet(World world) {
        this.world = world;
        this.system = PhysicsSystem.of(world);
    }

    @Override
    public @Nullable Object version(Entity entity) {
        Body body = EntityPhysics.bodyOf(entity);
        return body == null ? null : body.container == null ? body.options : body.container.options;
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        Body body = EntityPhysics.bodyOf(entity);
        if (body == null) {
            return;
        }
        BodyOptions options = body.options;
        out.list(options.shapes(), shape -> write(shape, out))
                .choice(options.motion())
                .number(options.mass())
                .number(options.friction())
                .number(options.bounce())
                .text(options.channel())
                .vector(options.grabPoint());
        if (body.container != null) {
            ContainerOptions container = body.container.options;
            out.vector(container.volume().size())
                    .vector(container.volume().at())
                    .list(container.channels(), out::text)
                    .choice(container.test())
                    .list(container.accepted(), tag -> out.text(tag.name()));
            container.root().ifPresent(root -> out.text(root.name()));
        }
    }

    private static void write(Shape shape, Encoder out) {
        if (shape instanceof Shape.Sphere sphere) {
            out.choice(Form.SPHERE).number(sphere.diameter());
        } else if (shape instanceof Shape.Capsule capsule) {
            out.choice(Form.CAPSULE).number(capsule.diameter()).number(capsule.height());
        } else if (shape instanceof Shape.OpenBox open) {
            out.choice(Form.OPEN_BOX).vector(open.size()).number(open.wall());
        } else {
            out.choice(Form.BOX).vector(shape.size());
        }
        out.vector(shape.at());
    }

    @Override
    public Optional<Shown> read(Decoder in) {
        if (!in.hasMore()) {
            return Optional.empty();
        }
        BodyOptions body = BodyOptions.of(in.list(() -> readShape(in)))
                .motion(in.choice(Motion.values()))
                .mass(in.number())
                .friction(in.number())
                .bounce(in.number())
                .channel(in.text())
                .grabPoint(in.vector());
        if (!in.hasMore()) {
            return Optional.of(new Shown(body, null));
        }
        ContainerOptions container = ContainerOptions.volume(in.vector(), in.vector())
                .channels(in.list(in::text))
                .test(in.choice(ContainerOptions.Test.values()))
                .accepts(in.list(in::text).toArray(String[]::new));
        container = in.hasMore() ? container.root(in.text()) : container;
        return Optional.of(new Shown(body, container.declaredIn(world.registry().tags())));
    }

    private static Shape readShape(Decoder in) {
        return switch (in.choice(Form.values())) {
            case BOX -> new Shape.Box(in.vector(), in.vector());
            case SPHERE -> new Shape.Sphere(in.number(), in.vector());
            case CAPSULE -> new Shape.Capsule(in.number(), in.number(), in.vector());
            case OPEN_BOX -> new Shape.OpenBox(in.vector(), in.number(), in.vector());
        };
    }

    @Override
    public void show(Entity entity, Optional<Shown> state, Mirror mirror) {
        state.ifPresent(shown -> {
            EntityPhysics presence = EntityPhysics.of(entity);
            if (presence.body == null) {
                presence.body =
                        new Body(system, entity, shown.body, BodyState.stopped(new Pose(Vec3.ZERO, Rotation.NONE)));
                system.simulation.bodies().add(presence.body);
            }
            Body body = presence.body;
            if (shown.container != null) {
                body.container = body.container == null ? new Container(system, body, shown.container) : body.container;
                body.container.options = shown.container;
            }
        });
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        Body.find(entity).ifPresent(system.simulation.bodies()::remove);
    }
}
