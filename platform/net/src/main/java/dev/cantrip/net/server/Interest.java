package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.net.Relevance;
import dev.cantrip.place.Places;
import dev.cantrip.place.Query;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out which entities each client is sent, by the game's relevance rules. It looks at a pair of a client and an entity
 * only when one of the two has been marked, so a world at rest costs nothing.
 *
 * <p>A client that moves looks only at its {@link Neighbours}: the entities within reach of an anchor, which follows it in steps. A
 * rule's own test may read anything, so after any change the tests are also gone through again, a few in each frame.
 */
final class Interest {
    /** How far a client's entity may be from its anchor, as a share of the longest range. */
    private static final double SLACK = 0.25;

    private static final int RETESTS_A_FRAME = 500;

    /** What looking through one client's neighbours counts as, however few of them have a test. */
    private static final int LEAST_RETEST = 10;

    /** A test that never ends must not be run for every entity. */
    private static final int MOST_FAILURES = 3;

    private final TrackedWorld tracked;
    private final List<Relevance> rules;
    private final double slack;

    /** A little more than the longest range and the slack, so that rounding loses no neighbour. */
    private final double reach;

    /** Each at its own place. */
    private final List<@Nullable ClientView> views = new ArrayList<>();

    /** Those that have a test, and for which distance does not count. */
    private final Set<TrackedEntity> testedAnywhere = new LinkedHashSet<>();

    private final boolean hasTests;
    private int nextToRetest;
    private long retestsInHand;
    private long testsMade;

    Interest(TrackedWorld tracked, List<Relevance> rules) {
        this.tracked = tracked;
        this.rules = rules;
        double longest = rules.stream()
                .mapToDouble(Relevance::within)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        slack = SLACK * longest;
        reach = 1.01 * (longest + slack);
        hasTests = rules.stream().anyMatch(rule -> rule.when().isPresent());
    }

    ClientView add(Player player) {
        if (!views.contains(null)) {
            views.add(null);
        }
        var view = new ClientView(tracked, player, views.indexOf(null));
        views.set(view.place, view);
        return view;
    }

    void remove(ClientView view) {
        views.set(view.place, null);
        for (TrackedEntity entity : tracked.entities()) {
            entity.visibility.seenBy.clear(view.place);
            entity.visibility.clearNear(view.place);
        }
    }

    /** Brings every view up to date, and hands each the changes of what it sees. */
    void update(TrackedWorld.Changes changes, ChangeLog log) {
        changes.spawned.forEach(entity -> entity.visibility = new Visibility());
        changes.destroyed.forEach(this::forget);
        List<TrackedEntity> disturbed = new ArrayList<>();
        for (TrackedEntity entity : changes.marked) {
            if (entity.visibility.refresh(entity.owner, rules)) {
                disturbed.add(entity);
                boolean anywhere = entity.visibility.at == null && !entity.visibility.tests.isEmpty();
                var unused = anywhere ? testedAnywhere.add(entity) : testedAnywhere.remove(entity);
            }
        }
        List<ClientView> present = views.stream().filter(Objects::nonNull).toList();
        present.forEach(view -> followViewer(view, log));
        if (!disturbed.isEmpty()) {
            judgeForAll(disturbed, present);
        }
        present.stream().filter(view -> view.isDisturbed).forEach(this::judgeAround);
        if (hasTests) {
            retest();
        }
        for (TrackedEntity entity : changes.entities) {
            forEach(entity.visibility.seenBy, view -> view.changed.add(entity));
        }
        for (TrackedEntity entity : changes.destroyed) {
            forEach(entity.visibility.seenBy, view -> view.destroyed.add(entity));
        }
    }

    private void forEach(BitSet places, Consumer<ClientView> action) {
        for (int i = places.nextSetBit(0); i >= 0; i = places.nextSetBit(i + 1)) {
            action.accept(Objects.requireNonNull(views.get(i)));
        }
    }

    private void forget(TrackedEntity entity) {
        testedAnywhere.remove(entity);
        forEach(entity.visibility.nearTo, view -> view.neighbours.remove(entity));
    }

    private void followViewer(ClientView view, ChangeLog log) {
        view.failures = 0;
        view.isStale |= log.anything;
        Entity viewer = view.player.entity().orElse(null);
        boolean isOther = view.isNew || log.everything || !Objects.equals(viewer, view.viewer);
        if (!isOther && (viewer == null || !log.entities.containsKey(viewer))) {
            return;
        }
        Vec3 wasAt = view.at;
        view.viewer = viewer;
        view.at = viewer == null ? null : Places.position(viewer).orElse(null);
        boolean hasMoved = !Objects.equals(wasAt, view.at);
        view.isDisturbed = !isOther && (hasMoved || hasTests);
        if (isOther) {
            view.anchor = view.at;
            view.isStale = false;
            tracked.entities().stream().filter(each -> each.owner.exists()).forEach(entity -> judge(view, entity));
        } else if (hasMoved && Visibility.squaredDistance(view.at, view.anchor) > slack * slack) {
            moveAnchor(view);
        }
    }

    private void moveAnchor(ClientView view) {
        view.anchor = view.at;
        view.neighbours.beyond(reach, view.anchor).forEach(entity -> judge(view, entity));
        if (view.at != null) {
            for (Entity near :
                    Places.of(tracked.world).query(Query.all().near(view.at).within(reach))) {
                TrackedEntity entity = Objects.requireNonNull(tracked.of(near));
                Vec3 at = entity.visibility.at;
                if (at != null && !entity.visibility.nearTo.get(view.place)) {
                    view.neighbours.put(entity, at, entity.visibility.seenBy.get(view.place));
                }
            }
        }
    }

    /** An entity with a position concerns only the clients that it is near, or was. */
    private void judgeForAll(List<TrackedEntity> disturbed, List<ClientView> present) {
        double[] anchors = new double[3 * views.size()];
        Arrays.fill(anchors, Double.POSITIVE_INFINITY);
        for (ClientView view : present) {
            if (view.anchor != null) {
                anchors[3 * view.place] = view.anchor.x();
                anchors[3 * view.place + 1] = view.anchor.y();
                anchors[3 * view.place + 2] = view.anchor.z();
            }
        }
        BitSet concerned = new BitSet();
        for (TrackedEntity entity : disturbed) {
            Vec3 at = entity.visibility.at;
            concerned.clear();
            concerned.or(entity.visibility.nearTo);
            concerned.or(entity.visibility.seenBy);
            if (at == null) {
                present.forEach(view -> concerned.set(view.place));
            } else {
                addNear(at, anchors, concerned);
            }
            forEach(concerned, view -> judge(view, entity));
        }
    }

    private void addNear(Vec3 at, double[] anchors, BitSet places) {
        double most = reach * reach;
        for (int from = 0; from < anchors.length; from += 3) {
            if (Visibility.squaredDistance(anchors, from, at) <= most) {
                places.set(from / 3);
            }
        }
    }

    private void judgeAround(ClientView view) {
        view.isDisturbed = false;
        view.isStale = false;
        view.neighbours.inDoubtAt(view.at).forEach(entity -> judge(view, entity));
        testedAnywhere.forEach(entity -> judge(view, entity));
    }

    /** The views take turns, and one that has many tests uses up the allowance of later frames. */
    private void retest() {
        retestsInHand = Math.min(RETESTS_A_FRAME, retestsInHand + RETESTS_A_FRAME);
        for (int left = views.size(); left > 0 && retestsInHand > 0; left--) {
            nextToRetest = (nextToRetest + 1) % views.size();
            ClientView view = views.get(nextToRetest);
            if (view != null && view.isStale) {
                long before = testsMade;
                judgeAround(view);
                retestsInHand -= Math.max(LEAST_RETEST, testsMade - before);
            }
        }
    }

    private void judge(ClientView view, TrackedEntity entity) {
        Visibility visibility = entity.visibility;
        boolean isNear = Visibility.squaredDistance(visibility.at, view.anchor) <= reach * reach;
        if (isNear && visibility.at != null) {
            view.neighbours.put(entity, visibility.at, visibility.isInRangeOf(view.at));
        } else {
            view.neighbours.remove(entity);
        }
        boolean isSent = entity.owner.equals(view.viewer) || passes(view, entity.owner, visibility);
        if (isSent != visibility.seenBy.get(view.place)) {
            view.flip(entity);
        }
    }

    /** Would that client have been sent an entity that was spawned and destroyed within one frame? */
    boolean wouldSend(ClientView view, Entity entity) {
        Visibility visibility = new Visibility();
        visibility.refresh(entity, rules);
        return passes(view, entity, visibility);
    }

    private boolean passes(ClientView view, Entity entity, Visibility visibility) {
        if (!visibility.isInRangeOf(view.at)) {
            return false;
        }
        for (int i = 0; i < visibility.tests.size(); i++) {
            if (view.failures >= MOST_FAILURES || !passes(view, entity, visibility.tests.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** A test that fails is reported, and keeps the entity back. */
    private boolean passes(ClientView view, Entity entity, Relevance rule) {
        testsMade++;
        tracked.world.callStack().guarding(1);
        try {
            return rule.when().orElseThrow().apply(new Relevance.Inputs(entity, view.viewer, view.player));
        } catch (RuntimeException | StackOverflowError e) {
            view.failures++;
            tracked.work.failures.accept(CantripException.failure(rule.toString(), rule.origin(), e));
            return false;
        } finally {
            tracked.world.callStack().guarding(-1);
        }
    }
}
