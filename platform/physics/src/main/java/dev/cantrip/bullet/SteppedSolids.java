package dev.cantrip.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.objects.PhysicsRigidBody;
import java.util.LinkedHashSet;
import java.util.Set;

/** The bodies of one space, and their steps. Bodies refer to this and not to their {@link BulletSpace}, so that can be collected. */
final class SteppedSolids {
    private final PhysicsSpace space;
    private final Set<BulletSolid> solids = new LinkedHashSet<>();
    private final Set<BulletSolid> movable = new LinkedHashSet<>();
    private final Set<BulletSolid> gliding = new LinkedHashSet<>();
    private Set<BulletSolid> displaced = new LinkedHashSet<>();

    SteppedSolids(PhysicsSpace space) {
        this.space = space;
    }

    void enter(BulletSolid solid, PhysicsRigidBody body) {
        space.addCollisionObject(body);
        solids.add(solid);
        if (solid.isDynamic() || solid.isGliding()) {
            movable.add(solid);
        }
        if (solid.isGliding()) {
            gliding.add(solid);
        }
    }

    void leave(BulletSolid solid, PhysicsRigidBody body) {
        space.removeCollisionObject(body);
        solids.remove(solid);
        movable.remove(solid);
        gliding.remove(solid);
        displaced.remove(solid);
    }

    void step(double seconds) {
        gliding.forEach(solid -> solid.showVelocity(seconds));
        space.update((float) seconds, 0);
        Set<BulletSolid> suspects = new LinkedHashSet<>();
        for (BulletSolid solid : movable) {
            if (solid.follow(seconds)) {
                suspects.add(solid);
            }
        }
        displaced = new Sweep(solids, seconds).run(suspects);
        displaced.addAll(gliding);
    }

    /** Those that were moved after Bullet's latest step. Each step makes a new set. */
    Set<BulletSolid> displaced() {
        return displaced;
    }
}
