/**
 * The Bullet rigid-body engine, through Libbulletjme, behind {@link dev.cantrip.physics.PhysicsEngine}. Having it on
 * the class path is enough: its native library loads with the first body. It depends on {@code core} alone.
 */
@NullMarked
package dev.cantrip.bullet;

import org.jspecify.annotations.NullMarked;
