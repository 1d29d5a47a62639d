package dev.cantrip.bullet;

import dev.cantrip.physics.PhysicsEngine;

/** The engine that a game gets unless it names its own. */
public final class Bullet implements PhysicsEngine {
    @Override
    public Space open() {
        NativeBullet.require();
        return new BulletSpace();
    }
}
