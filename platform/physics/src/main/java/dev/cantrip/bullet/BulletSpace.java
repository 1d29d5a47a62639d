package dev.cantrip.bullet;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.math.Vector3f;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.BodyState;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.List;

/**
 * One Bullet world. Libbulletjme frees native memory only after a garbage collection, which native memory does nothing to
 * bring on, so a space starts with small pools: what a closed one leaves then stays in proportion to the Java garbage.
 */
final class BulletSpace implements PhysicsEngine.Space {
    /** Native objects are freed in any order, which is safe only once the space has let go of its bodies. */
    private static final Cleaner ABANDONED = Cleaner.create();

    /** Bodies that overlap by more than this are parted without being given speed. */
    private static final double DEEP_OVERLAP = 0.04;

    private static final int POOLED_CONTACTS = 16;
    private static final int EXACT_DEPTH_SOLVER = 1;

    private final Thread owner = Thread.currentThread();
    private final ShapeCache shapes = new ShapeCache();
    private final PhysicsSpace space;
    private final SteppedSolids stepped;
    private final Rays rays;
    private final List<Cleaner.Cleanable> emptyings = new ArrayList<>();
    private final PhysicsGhostObject partProbe;
    private final PhysicsGhostObject volumeProbe;
    private long added;

    BulletSpace() {
        space = newSpace();
        space.setGravity(new Vector3f(0, Floats.units(-PhysicsEngine.GRAVITY), 0));
        space.getSolverInfo().setSplitImpulseThreshold(Floats.units(-DEEP_OVERLAP));
        space.useDeterministicDispatch(true);
        space.setForceUpdateAllAabbs(false);
        space.setOverlapFilterEnabled(false);
        stepped = new SteppedSolids(space);
        rays = new Rays(space, this::newSpace);
        partProbe = new PhysicsGhostObject(shapes.probe(new Vec3(1, 1, 1)));
        volumeProbe = new PhysicsGhostObject(partProbe.getCollisionShape());
    }

    private PhysicsSpace newSpace() {
        // This broad phase has no bounds, and ignores the two corners.
        var made = new PhysicsSpace(
                new Vector3f(-1, -1, -1),
                new Vector3f(1, 1, 1),
                PhysicsSpace.BroadphaseType.DBVT,
                1,
                new CollisionConfiguration(POOLED_CONTACTS, EXACT_DEPTH_SOLVER));
        // The thread would otherwise keep its latest space alive.
        CollisionSpace.setLocalThreadPhysicsSpace(null);
        emptyings.add(ABANDONED.register(this, made::destroy));
        return made;
    }

    @Override
    public PhysicsEngine.Solid add(BodyOptions options, BodyState state) {
        checkThread();
        return new BulletSolid(stepped, ++added, shapes, options, state);
    }

    @Override
    public void step(double seconds) {
        checkThread();
        stepped.step(seconds);
    }

    @Override
    public List<PhysicsEngine.Crossing> raycast(Vec3 from, Vec3 to) {
        checkThread();
        return rays.cast(stepped.displaced(), from, to);
    }

    @Override
    public boolean overlaps(Shape part, Pose pose, Vec3 size) {
        checkThread();
        partProbe.setCollisionShape(shapes.probe(part));
        partProbe.setPhysicsLocation(Floats.units(pose.position()));
        partProbe.setPhysicsRotation(Floats.of(pose.rotation()));
        volumeProbe.setCollisionShape(shapes.probe(size));
        boolean[] touching = {false};
        // Bullet also reports points that are merely close.
        space.pairTest(partProbe, volumeProbe, contact -> touching[0] |= contact.getDistance1() <= 0);
        return touching[0];
    }

    @Override
    public void close() {
        emptyings.forEach(Cleaner.Cleanable::clean);
    }

    /** From another thread Bullet would crash the process. */
    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new CantripException("A game with bodies must stay on one thread: this one began on "
                    + Names.quote(owner.getName()) + ".");
        }
    }
}
