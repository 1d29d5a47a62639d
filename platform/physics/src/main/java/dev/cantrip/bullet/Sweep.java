package dev.cantrip.bullet;

import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bodies from passing through each other in one step. Bullet's own sweep follows only a ball inside a single centred
 * shape, and takes no account of spin or of a moving wall.
 *
 * <p>After Bullet has stepped, each pair that would have gone too far is put back to where it first touched, with its
 * velocities as they are, and Bullet resolves the contact in the next step. That changes the bodies' ways, so they are
 * checked again, in rounds, until none is changed. Nothing is kept from one step to the next.
 */
final class Sweep {
    /** In the first rounds two free bodies go on together, as their centre of mass does. Later they wait where they met. */
    private static final int ROUNDS_TOGETHER = 2;

    /** From this round on, a body is put back all the way. Every start is safe, so the rounds come to an end. */
    private static final int ROUNDS_IN_PART = 8;

    /** A body that is still being pushed back and forth is being crushed. A kinematic body then passes through it. */
    private static final int ROUNDS_PUSHED = 32;

    private final Collection<BulletSolid> solids;
    private final double seconds;

    /** For each body that met a static or kinematic one, directly or through others, how far that one shifts. */
    private final Map<BulletSolid, Vec3> anchors = new HashMap<>();

    private int round;

    /** The first of them is dynamic. */
    private record Meeting(BulletSolid first, BulletSolid second, Approach.Impact impact) {}

    Sweep(Collection<BulletSolid> solids, double seconds) {
        this.solids = solids;
        this.seconds = seconds;
    }

    /**
     * Returns the bodies that it put back.
     *
     * @param suspects those that went far enough to pass through something
     */
    Set<BulletSolid> run(Set<BulletSolid> suspects) {
        Set<BulletSolid> putBack = new LinkedHashSet<>();
        for (Set<BulletSolid> unchecked = suspects; !unchecked.isEmpty(); round++) {
            if (round == ROUNDS_PUSHED) {
                anchors.clear();
            }
            Set<BulletSolid> changed = new LinkedHashSet<>();
            for (Meeting meeting : meetings(unchecked)) {
                if (!changed.contains(meeting.first) && !changed.contains(meeting.second)) {
                    stop(meeting, changed);
                }
            }
            putBack.addAll(changed);
            unchecked = changed;
        }
        return putBack;
    }

    /** The earliest first. */
    private List<Meeting> meetings(Set<BulletSolid> unchecked) {
        BoundsTree<BulletSolid> tree = BoundsTree.of(List.copyOf(unchecked), solid -> solid.track.bounds());
        List<Meeting> meetings = new ArrayList<>();
        for (BulletSolid solid : solids) {
            tree.near(solid.track.bounds(), other -> {
                if (other.number < solid.number || (other.number > solid.number && !unchecked.contains(solid))) {
                    if (solid.isDynamic()) {
                        check(solid, other, meetings);
                    } else if (other.isDynamic()) {
                        check(other, solid, meetings);
                    }
                }
            });
        }
        meetings.sort(Comparator.comparingDouble(meeting -> meeting.impact.time()));
        return meetings;
    }

    private void check(BulletSolid dynamic, BulletSolid other, List<Meeting> meetings) {
        Track ours = dynamic.track;
        Track theirs = other.track;
        double closer = ours.shift().minus(theirs.shift()).length() + ours.swing() + theirs.swing();
        if (closer > 2 * Math.min(ours.hull.safeTravel(), theirs.hull.safeTravel())
                && !(round >= ROUNDS_PUSHED && other.isGliding())) {
            Approach.Impact impact = new Approach(ours, theirs, closer).impact();
            if (impact != null && !dynamic.ignores(other)) {
                meetings.add(new Meeting(dynamic, other, impact));
            }
        }
    }

    private void stop(Meeting meeting, Set<BulletSolid> changed) {
        BulletSolid first = meeting.first;
        BulletSolid second = meeting.second;
        Approach.Impact impact = meeting.impact;
        // How much of a change falls to the first: the lighter body gives way more.
        double share = second.isDynamic() ? second.mass / (first.mass + second.mass) : 1;
        Vec3 anchor = second.isDynamic() ? anchorOf(first, second) : second.track.shift();
        Vec3 together = anchor != null ? anchor : mix(first.track.shift(), second.track.shift(), share);
        Vec3 velocity = anchor != null
                ? anchor.times(1 / seconds)
                : mix(first.state().velocity(), second.state().velocity(), share);
        Vec3 frame = anchor != null || round < ROUNDS_TOGETHER ? together : Vec3.ZERO;
        Vec3 parting = round == 0 ? impact.parting() : Vec3.ZERO;
        for (BulletSolid solid : second.isDynamic() ? List.of(first, second) : List.of(first)) {
            Move shortened = solid.track.move().cutShort(round < ROUNDS_IN_PART ? impact.time() : 0, frame);
            if (solid.putBack(shortened
                    .shifted(parting.times(solid.equals(first) ? -share : 1 - share))
                    .at(1))) {
                changed.add(solid);
            }
            if (anchor != null) {
                anchors.put(solid, anchor);
            }
            if (impact.stalled() || round == ROUNDS_IN_PART) {
                // They would start the next step just as they did this one.
                solid.slowTowards(velocity);
            }
        }
    }

    /** One that moves comes before one that does not, since only it can be what drives them together. */
    private @Nullable Vec3 anchorOf(BulletSolid first, BulletSolid second) {
        Vec3 anchor = anchors.get(first);
        return anchor == null || (anchor.isZero() && anchors.containsKey(second)) ? anchors.get(second) : anchor;
    }

    private static Vec3 mix(Vec3 first, Vec3 second, double shareOfSecond) {
        return first.plus(second.minus(first).times(shareOfSecond));
    }
}
