package dev.cantrip.net.client;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.feature.net.Attempt;
import dev.cantrip.feature.net.Prediction;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one attempt is expected to do. It is worked out once, and laid over each record until the server answers. */
final class PredictedChanges {
    final List<Consumer<Entity>> changes = new ArrayList<>();
    final List<CueEvent> cues = new ArrayList<>();

    /** Has the attempt say what it does, after all that the copy holds already. */
    void workOut(Attempt attempt, Entity real, Supplier<ScratchEntity> newCopy) {
        attempt.predict(new Prediction() {
            private @Nullable ScratchEntity scratch;
            private boolean brief;

            private ScratchEntity scratch() {
                scratch = scratch != null ? scratch : newCopy.get();
                return scratch;
            }

            @Override
            public Entity copy() {
                return scratch().entity;
            }

            @Override
            public void change(Consumer<Entity> change) {
                scratch().change(change);
                if (!brief) {
                    changes.add(change);
                }
            }

            @Override
            public void execute(Attribute attribute, Op op, double magnitude) {
                change(copy -> ScratchEntity.execute(copy, attribute, op, magnitude));
            }

            @Override
            public void grant(List<Tag> tags) {
                List<Tag> declared = real.world().registry().tags().setOf(tags).list();
                change(copy -> copy.tagState().restore(declared));
            }

            @Override
            public void briefly(Runnable steps) {
                boolean outer = brief;
                brief = true;
                steps.run();
                brief = outer;
            }

            @Override
            public void cue(List<Tag> tags, CueEvent.Change change) {
                tags.forEach(tag -> cues.add(new CueEvent(real, tag, change)));
            }
        });
    }

    boolean isEmpty() {
        return changes.isEmpty() && cues.isEmpty();
    }
}
