package dev.cantrip.physics;

import dev.cantrip.world.Vec3;

/**
 * All that changes about a body.
 *
 * @param spin about the world's axes, in radians a second
 * @param stillFor how many seconds it has been slow enough to sleep
 */
public record BodyState(Pose pose, Vec3 velocity, Vec3 spin, Sleep sleep, double stillFor) {
    public enum Sleep {
        AWAKE,
        /** It will sleep as soon as all that it touches can. */
        DROWSY,
        ASLEEP
    }

    /** A body that has just been put somewhere. Only a dynamic one is awake without moving. */
    static BodyState placed(Motion motion, Pose pose, Vec3 velocity, Vec3 spin) {
        boolean awake = motion == Motion.DYNAMIC || velocity.length() > 0;
        return new BodyState(pose, velocity, spin, awake ? Sleep.AWAKE : Sleep.ASLEEP, 0);
    }

    static BodyState stopped(Pose pose) {
        return new BodyState(pose, Vec3.ZERO, Vec3.ZERO, Sleep.ASLEEP, 0);
    }

    boolean isAsleep() {
        return sleep == Sleep.ASLEEP;
    }
}
