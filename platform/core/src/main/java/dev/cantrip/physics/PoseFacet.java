package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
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

/** Where a body is, and how it is moving. */
@Internal
public final class PoseFacet implements Facet<Optional<PoseFacet.Shown>> {
    /** A body's state, and whether it has stopped at the edge of the world. */
    public record Shown(BodyState state, boolean lost) {}

    

    public PoseFacet(World world) {
        
    }

    @Override
    public @Nullable Object version(Entity entity) {
        Body body = EntityPhysics.bodyOf(entity);
        return body == null ? null : body.state;
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        Body body = EntityPhysics.bodyOf(entity);
        if (body != null) {
            Rotation rotation = body.pose().rotation();
            out.vector(body.position())
                    .vector(rotation.x())
                    .vector(rotation.y())
                    .vector(rotation.z())
                    .vector(body.velocity())
                    .flag(body.isAsleep())
                    .flag(body.lost);
        }
    }

    @Override
    public Optional<Shown> read(Decoder in) {
        if (!in.hasMore()) {
            return Optional.empty();
        }
        var pose = new Pose(
                Ranges.position("a body's position", in.vector()), new Rotation(in.vector(), in.vector(), in.vector()));
        if (!pose.rotation().isProper()) {
            throw new CantripException("A body's axes in it are not a rotation.");
        }
        var state = new BodyState(
                pose, in.vector(), Vec3.ZERO, in.flag() ? BodyState.Sleep.ASLEEP : BodyState.Sleep.AWAKE, 0);
        return Optional.of(new Shown(state, in.flag()));
    }

    @Override
    public void show(Entity entity, Optional<Shown> state, Mirror mirror) {
        Body body = EntityPhysics.bodyOf(entity);
        if (body != null && state.isPresent()) {
            body.state = state.get().state;
            body.lost = state.get().lost;
            body.bounds = Simulation.bounds(body);
        }
    }
}
