package dev.cantrip.feature.net;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.function.Consumer;

/** What one {@link Attempt} is expected to do to a client's own entity. Each change counts for those that follow it. */
public interface Prediction {
    /** The scratch copy of the entity, with all that has been predicted so far. It is only to be read. */
    Entity copy();

    /**
     * Changes state that is declared as {@code predicted}. The code is given a scratch copy of the entity, now and whenever the server's word
     * changes, and must change nothing else.
     */
    void change(Consumer<Entity> change);

    /** One executed change to a base value, with no hook. It does nothing if the value or the magnitude is not known. */
    void execute(Attribute attribute, Op op, double magnitude);

    /** Gives the entity tags. */
    void grant(List<Tag> tags);

    /** Makes changes that the attempt takes back before it ends, so they count only for the rest of this prediction. */
    void briefly(Runnable changes);

    /** Shows cues at once. The server's own are then not shown again, and one that it lacks is taken back. */
    void cue(List<Tag> cues, CueEvent.Change change);
}
