package dev.cantrip.physics;

import dev.cantrip.world.Vec3;
import java.util.List;

/**
 * Moves rigid bodies. Cantrip checks every number before an engine sees it, keeps the state that is saved, steers the
 * hand and decides what a container holds, so an engine does none of that. The first one listed as a service of this
 * type is used, unless the game {@linkplain Physics#use names its own}.
 */
public interface PhysicsEngine {
    /** Downward, in m/s². */
    double GRAVITY = 9.81;

    /**
     * A new, empty space. Two that are given the same calls must move their bodies alike.
     *
     * @throws dev.cantrip.error.CantripException if the engine cannot run here
     */
    Space open();

    /** Bodies that can collide with one another. It is used from one thread. */
    interface Space extends AutoCloseable {
        /**
         * A body in exactly that state, which the next {@link #raycast} can hit. A kinematic one keeps the velocity that
         * it is added with.
         */
        Solid add(BodyOptions options, BodyState state);

        /** Takes one step, of at most 1/120 s, in which no body passes through another. */
        void step(double seconds);

        /** Where the segment enters each body that it crosses, in any order. */
        List<Crossing> raycast(Vec3 from, Vec3 to);

        /** Would a box or a capsule, centred at that pose, overlap a box of that size at the origin? Nothing moves. */
        boolean overlaps(Shape part, Pose pose, Vec3 size);

        @Override
        void close();
    }

    /** One body in a space. */
    interface Solid {
        BodyState state();

        /** The same answer as {@link #state} gives, but cheap. */
        boolean isAsleep();

        /** Of a dynamic body, which wakes, and starts afresh the wait before it may sleep. */
        void setVelocity(Vec3 velocity, Vec3 spin);

        /** Of a dynamic body: one over its moment of inertia about each of its own axes. */
        Vec3 inverseInertia();

        /** The two pass through each other until either is removed. It is called before the next step after an add. */
        void ignore(Solid other);

        void remove();
    }

    /** A body on a segment, and how far along it, from 0 to 1. */
    record Crossing(Solid solid, double fraction) {}
}
