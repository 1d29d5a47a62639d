package dev.cantrip.physics;

import dev.cantrip.error.Internal;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an entity has in its container and in its hand. */
@Internal
public final class HoldingFacet implements Facet<HoldingFacet.Shown> {
    /** The contents, and what is held with where it is being drawn. */
    public record Shown(List<Entity> contents, @Nullable Entity held, Vec3 target) {}

    private static final Shown NOTHING = new Shown(List.of(), null, Vec3.ZERO);

    

    public HoldingFacet(World world) {
        
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        EntityPhysics presence = PhysicsFeature.ENTITIES.find(entity).orElse(null);
        if (presence == null) {
            return;
        }
        Container container = presence.body == null ? null : presence.body.container;
        List<Body> members = container == null ? List.of() : container.members;
        Grip grip = presence.hand.grip;
        if (!members.isEmpty() || grip != null) {
            out.list(members, member -> out.entity(member.entity));
        }
        if (grip != null) {
            out.entity(grip.body.entity).vector(grip.target);
        }
    }

    @Override
    public Shown read(Decoder in) {
        List<Entity> contents = in.hasMore() ? in.list(in::entity) : List.of();
        return in.hasMore() ? new Shown(contents, in.entity(), in.vector()) : new Shown(contents, null, Vec3.ZERO);
    }

    @Override
    public void show(Entity entity, Shown shown, Mirror mirror) {
        Container.find(entity).ifPresent(container -> fill(container, shown.contents, mirror));
        Hand hand = EntityPhysics.of(entity).hand;
        hand.forget();
        Body held = shown.held == null ? null : EntityPhysics.bodyOf(shown.held);
        if (held != null) {
            if (held.heldBy != null) {
                held.heldBy.forget();
            }
            Grip grip = new Grip(held);
            grip.target = shown.target;
            hand.hold(grip);
        }
    }

    private static void fill(Container container, List<Entity> contents, Mirror mirror) {
        Set<Body> next = contents.stream()
                .flatMap(item -> Body.find(item).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Entity entity = container.entity();
        for (Body member : container.members) {
            if (!next.contains(member)) {
                member.containers.remove(container);
                mirror.tellChange(entity, new ContentsEvent(entity, member.entity, ContentsEvent.Change.REMOVED));
            }
        }
        for (Body item : next) {
            if (!item.containers.contains(container)) {
                item.containers.add(container);
                mirror.tellChange(entity, new ContentsEvent(entity, item.entity, ContentsEvent.Change.ADDED));
            }
        }
        container.members = List.copyOf(next);
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        show(entity, NOTHING, mirror);
        Body.find(entity).ifPresent(body -> {
            for (Container around : List.copyOf(body.containers)) {
                fill(
                        around,
                        around.contents().stream()
                                .filter(item -> !item.equals(entity))
                                .toList(),
                        mirror);
            }
        });
    }
}
