/**
 * Rigid bodies, the hand that carries them, and containers that know by tag what is in them, in metres, kilograms and
 * degrees with Y up. Start at {@link dev.cantrip.physics.BodyOptions}; the motion itself comes from a
 * {@link dev.cantrip.physics.PhysicsEngine}. It depends on {@code world} and the packages below it.
 */
@NullMarked
package dev.cantrip.physics;

import org.jspecify.annotations.NullMarked;
