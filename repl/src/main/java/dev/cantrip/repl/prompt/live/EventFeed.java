package dev.cantrip.repl.prompt.live;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.Narration;
import java.util.function.Predicate;

/** Carries a game's events to the prompt's change log, in the words of their features. */
final class EventFeed implements EventLog {
    private final World world;
    private final Output output;
    private final Narration narration;
    private final EventLog nowhere = new EventLog() {
        @Override
        public double time() {
            return world.time();
        }

        @Override
        public void add(Change change) {}
    };
    private boolean muted;

    EventFeed(Game game, Output output) {
        this.world = game.world();
        this.output = output;
        narration = new Narration(world);
        game.observe(Event.class, event -> {
            if (!muted) {
                catchUp();
                narration.tell(event, this);
            }
        });
    }

    void silently(Runnable action) {
        muted = true;
        try {
            action.run();
        } finally {
            muted = false;
            skipUnheard();
        }
    }

    /** Tells of the changes that raise no event. */
    void catchUp() {
        narration.compare(this);
    }

    /** Passes over the changes that raise no event. */
    void skipUnheard() {
        narration.compare(nowhere);
    }

    @Override
    public double time() {
        return world.time();
    }

    @Override
    public void add(Change change) {
        output.add(change);
    }

    @Override
    public void addOrAnnotate(Change event, Predicate<Change> madeByIt, String note) {
        output.addOrAnnotate(event, madeByIt, note);
    }

    @Override
    public void addLive(Change change) {
        output.addToPanel(change);
    }
}
