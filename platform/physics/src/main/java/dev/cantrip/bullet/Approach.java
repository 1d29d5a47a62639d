package dev.cantrip.bullet;

import dev.cantrip.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Two bodies' moves in one step. It finds when they must be stopped, so that Bullet sees them touch before their cores meet.
 *
 * @param closer the most that any two of their cores can close in the step
 */
record Approach(Track first, Track second, double closer) {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    // These are gaps between cores, as shares of the two skins together. At 1, the parts just touch.
    /** Parts that would come this close are stopped. */
    private static final double TOO_CLOSE = 0.4;
    /** Parts that start this close may come no closer. */
    private static final double JAMMED = 0.1;
    /** Parts that start this far apart are stopped as soon as they touch. */
    private static final double CLEAR = 1.25;

    /** A search that takes longer stops the bodies where it has got to, which is safe. */
    private static final int MOST_ADVANCES = 256;

    /**
     * Where two bodies are stopped.
     *
     * @param time the share of the step that they may take
     * @param stalled they were touching and have got nowhere, so Bullet is not dealing with the contact
     * @param parting for parts that are jammed, a shift of the second from the first that would free them; otherwise zero
     */
    record Impact(double time, boolean stalled, Vec3 parting) {}

    /** The earliest, or null if they may take the whole step. */
    @Nullable
    Impact impact() {
        if (first.hull.lever() > second.hull.lever()) {
            Impact back = new Approach(/* first= */ second, /* second= */ first, closer).impact();
            return back == null ? null : new Impact(back.time, back.stalled, back.parting.times(-1));
        }
        Impact earliest = null;
        for (Hull.Part ours : first.hull.parts()) {
            // Most parts are ruled out by a ball around that of the smaller body.
            Core core = ours.core();
            Vec3 centre = second.at(0).toLocal(first.at(0).toWorld(core.at()));
            double reach = core.half().length() + core.radius() + TOO_CLOSE * core.skin() + closer;
            for (Hull.Part theirs : second.hull.parts()) {
                if (theirs.core().distanceTo(centre)
                        < reach + TOO_CLOSE * theirs.core().skin()) {
                    Impact impact = impact(ours, theirs);
                    if (impact != null && (earliest == null || impact.time < earliest.time)) {
                        earliest = impact;
                    }
                }
            }
        }
        return earliest;
    }

    private @Nullable Impact impact(Hull.Part ours, Hull.Part theirs) {
        Core.Gap start = gap(ours.core(), theirs.core(), 0);
        if (start.distance() > 0) {
            return impact(ours.core(), theirs.core(), start);
        }
        // Parts that were put deeper inside each other than this have no right side, and are left to Bullet.
        start = gap(ours.innermost(), theirs.innermost(), 0);
        return start.distance() > 0 ? impact(ours.innermost(), theirs.innermost(), start) : null;
    }

    private @Nullable Impact impact(Core ours, Core theirs, Core.Gap start) {
        double skins = ours.skin() + theirs.skin();
        double apart = start.distance() / skins;
        // Parts that start close may get a little closer, since it takes a new point of contact to change Bullet's
        // answer.
        double limit = apart < JAMMED ? start.distance() : skins * Math.min(TOO_CLOSE, 0.6 * apart);
        if (start.distance() - closer >= limit || whenBetween(limit / 2, limit, ours, theirs, start) == NEVER) {
            return null;
        }
        if (apart < JAMMED) {
            return new Impact(0, true, start.direction().times(TOO_CLOSE * skins));
        }
        // They are stopped short of the limit, so that their shortened moves pass this same test.
        double stop = apart > CLEAR ? 0.95 * skins : 1.3 * limit;
        double time = whenBetween(0.9 * stop, stop, ours, theirs, start);
        return time == NEVER ? null : new Impact(time, apart < 1 && time * closer < skins, Vec3.ZERO);
    }

    /**
     * A time at which the gap is between those two, and before which it is never less than the first. This is conservative
     * advancement: it skips ahead by the least time in which the gap could shrink so far.
     */
    private double whenBetween(double least, double most, Core ours, Core theirs, Core.Gap start) {
        Vec3 closing = first.shift().minus(second.shift());
        Core.Gap gap = start;
        double time = 0;
        for (int i = 0; i < MOST_ADVANCES && gap.distance() >= most; i++) {
            Vec3 across = gap.direction();
            double fastest = closing.dot(across)
                    + first.move().turn().cross(across).length() * ours.lever()
                    + second.move().turn().cross(across).length() * theirs.lever();
            if (fastest * (1 - time) <= gap.distance() - most) {
                return NEVER;
            }
            time = Math.min(1, time + (gap.distance() - least) / fastest);
            gap = gap(ours, theirs, time);
        }
        return time;
    }

    private Core.Gap gap(Core ours, Core theirs, double time) {
        return ours.gapTo(first.at(time), theirs, second.at(time));
    }
}
