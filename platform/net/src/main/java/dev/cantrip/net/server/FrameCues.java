package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cues of one frame, and which of them each client hears: none of an entity or a tag that it is not sent. */
final class FrameCues {
    /** Some of the frame's cues, in order, and then any that start or stop showing for one client alone. */
    static final class Heard {
        final List<CueEvent> cues = new ArrayList<>();

        /** The places in the frame of the first so many. */
        private final List<Integer> places = new ArrayList<>();

        /** How many of these come before that place in the frame. */
        int before(int place) {
            int found = Collections.binarySearch(places, place);
            return found < 0 ? ~found : found;
        }
    }

    /** What a client hears that is sent every entity and owns none. */
    final Heard common;

    private final TrackedWorld tracked;
    private final List<CueEvent> all;
    private final Recipient anyone;
    private final Recipient owner;
    private final boolean[] isPublic;
    private final @Nullable TrackedEntity[] entities;

    /** The places of the cues whose entities were spawned and destroyed within this frame. */
    private final BitSet untracked = new BitSet();

    /** By a view's place: those of the cues whose entities it sees. That spares each client a look at every cue. */
    private final List<BitSet> inView = new ArrayList<>();

    FrameCues(TrackedWorld tracked, List<CueEvent> all) {
        this.tracked = tracked;
        this.all = all;
        anyone = new Recipient(tracked.world.registry(), false);
        owner = new Recipient(tracked.world.registry(), true);
        isPublic = new boolean[all.size()];
        entities = new TrackedEntity[all.size()];
        for (int i = 0; i < isPublic.length; i++) {
            isPublic[i] = anyone.isSent(all.get(i).tag());
            TrackedEntity entity = tracked.of(all.get(i).entity());
            entities[i] = entity;
            if (entity == null) {
                untracked.set(i);
            } else if (!tracked.schema.relevance.isEmpty()) {
                showTo(entity.visibility.seenBy, i);
            }
        }
        common = select(i -> isPublic[i]);
    }

    private void showTo(BitSet views, int cue) {
        for (int view = views.nextSetBit(0); view >= 0; view = views.nextSetBit(view + 1)) {
            cuesIn(view).set(cue);
        }
    }

    private BitSet cuesIn(int view) {
        while (inView.size() <= view) {
            inView.add(new BitSet());
        }
        return inView.get(view);
    }

    private Heard select(IntPredicate wanted) {
        return select(IntStream.range(0, all.size()), wanted);
    }

    private Heard select(IntStream places, IntPredicate wanted) {
        Heard heard = new Heard();
        places.filter(wanted).forEach(place -> {
            heard.cues.add(all.get(place));
            heard.places.add(place);
        });
        return heard;
    }

    /** For a full frame: those that are showing, as if they were added. */
    Heard showingOn(List<TrackedEntity> sent, @Nullable Entity own) {
        Heard heard = new Heard();
        sent.forEach(each -> addShowing(heard, each.owner, anyone::isSent, CueEvent.Change.ADDED));
        addShowing(heard, own, this::isOwners, CueEvent.Change.ADDED);
        return heard;
    }

    /** For a client that is sent every entity, and whose player possessed one and now possesses another, or the same. */
    Heard of(@Nullable Entity before, @Nullable Entity own) {
        if (!tracked.schema.hasOwnersTags) {
            return common;
        }
        Heard heard = select(i -> isPublic[i] || isOwners(i, before, own));
        addOwners(heard, before, own);
        return heard.cues.size() == common.cues.size() ? common : heard;
    }

    /** The same for a client with a view. It hears what is showing on those that come into it. */
    Heard of(
            @Nullable Entity before,
            @Nullable Entity own,
            ClientView view,
            List<TrackedEntity> entered,
            Interest interest) {
        BitSet candidates = cuesIn(view.place);
        candidates.or(untracked);
        Heard heard = select(candidates.stream(), i -> {
            TrackedEntity entity = entities[i];
            if (entity == null) {
                return isPublic[i] && interest.wouldSend(view, all.get(i).entity());
            }
            return (isPublic[i] || isOwners(i, before, own))
                    && (all.get(i).change() == CueEvent.Change.EXECUTED || !view.isFlipped(entity));
        });
        entered.forEach(each -> addShowing(heard, each.owner, anyone::isSent, CueEvent.Change.ADDED));
        if (tracked.schema.hasOwnersTags) {
            addOwners(heard, before != null && view.sees(tracked.of(before)) ? before : null, own);
        }
        return heard;
    }

    private boolean isOwners(Tag tag) {
        return !anyone.isSent(tag) && owner.isSent(tag);
    }

    private boolean isOwners(int place, @Nullable Entity before, @Nullable Entity own) {
        CueEvent cue = all.get(place);
        return (cue.entity().equals(before) || (cue.entity().equals(own) && cue.change() == CueEvent.Change.EXECUTED))
                && isOwners(cue.tag());
    }

    private void addOwners(Heard heard, @Nullable Entity before, @Nullable Entity own) {
        if (!Objects.equals(before, own)) {
            addShowing(heard, before, this::isOwners, CueEvent.Change.REMOVED);
            addShowing(heard, own, this::isOwners, CueEvent.Change.ADDED);
        }
    }

    private void addShowing(Heard heard, @Nullable Entity entity, Predicate<Tag> wanted, CueEvent.Change change) {
        try {
            if (entity != null && entity.exists()) {
                tracked.world.parts().cues(entity).stream()
                        .filter(wanted)
                        .forEach(tag -> heard.cues.add(new CueEvent(entity, tag, change)));
            }
        } catch (CantripException e) {
            tracked.work.failures.accept(e);
        }
    }
}
