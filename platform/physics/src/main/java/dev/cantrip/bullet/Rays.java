package dev.cantrip.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.objects.PhysicsRigidBody;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Casts rays. Bullet notes where each body is only as a step starts, so a ray would miss one that was moved after the step.
 * Each of those has a stand-in in a second space, which leaves the simulation as it would be with no ray cast.
 */
final class Rays {
    private final PhysicsSpace space;
    private final Supplier<PhysicsSpace> spaces;
    private Set<BulletSolid> stoodInFor = Set.of();
    private List<PhysicsRigidBody> standIns = List.of();
    private @Nullable PhysicsSpace second;

    Rays(PhysicsSpace space, Supplier<PhysicsSpace> spaces) {
        this.space = space;
        this.spaces = spaces;
    }

    /** @param displaced the bodies that were moved after the latest step: a new set after each step */
    @SuppressWarnings("ReferenceEquality")
    List<PhysicsEngine.Crossing> cast(Set<BulletSolid> displaced, Vec3 from, Vec3 to) {
        List<PhysicsEngine.Crossing> crossings = cast(space, from, to);
        if (!displaced.isEmpty()) {
            if (second == null) {
                second = spaces.get();
            }
            if (displaced != stoodInFor) {
                standIns.forEach(second::removeCollisionObject);
                standIns = displaced.stream().map(BulletSolid::standIn).toList();
                standIns.forEach(second::addCollisionObject);
                stoodInFor = displaced;
            }
            crossings.removeIf(crossing -> displaced.contains(crossing.solid()));
            // A body may have been removed since its stand-in was made.
            cast(second, from, to).stream()
                    .filter(crossing -> displaced.contains(crossing.solid()))
                    .forEach(crossings::add);
        }
        return crossings;
    }

    private static List<PhysicsEngine.Crossing> cast(PhysicsSpace in, Vec3 from, Vec3 to) {
        List<PhysicsEngine.Crossing> crossings = new ArrayList<>();
        for (PhysicsRayTestResult hit : in.rayTestRaw(Floats.units(from), Floats.units(to))) {
            if (hit.getHitFraction() >= 0 && hit.getHitFraction() <= 1) {
                crossings.add(new PhysicsEngine.Crossing(
                        (BulletSolid) hit.getCollisionObject().getUserObject(), hit.getHitFraction()));
            }
        }
        return crossings;
    }
}
