package dev.cantrip.repl.prompt.live;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.repl.log.CombatLog;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.Narration;
import java.util.function.Predicate;

/** Carries a game's events to the prompt's list of changes and to the combat log, in the words of their features. */
final class EventFeed implements EventLog {
    private final World world;
    private final Output output;
    private final Narration narration;
    private final CombatLog log;
    private final EventLog shown = new Shown();
    private final EventLog nowhere = new EventLog() {
        @Override
        public double time() {
            return world.time();
        }

        @Override
        public void add(Change change) {}
    };
    private final Subscription observing;
    private boolean muted;
    private boolean inBackground;

    EventFeed(Game game, Output output, CombatLog log) {
        this.world = game.world();
        this.output = output;
        this.log = log;
        narration = new Narration(world);
        observing = game.observe(Event.class, event -> {
            if (inBackground) {
                narration.tell(event, log);
            } else if (!muted) {
                catchUp();
                narration.tell(event, this);
            } else if (world.trace().isRecording()) {
                skipUnheard();
                narration.tell(event, log);
            }
        });
    }

    void close() {
        observing.close();
    }

    /** What a live game does by itself goes to the combat log alone. */
    void setInBackground(boolean background) {
        inBackground = background;
    }

    /** Shows nothing of what the action does. The combat log still gets its hits. */
    void silently(Runnable action) {
        muted = true;
        try {
            action.run();
        } finally {
            muted = false;
            skipUnheard();
        }
    }

    /** Shows the changes that raise no event. They are found too late for the combat log to say what made them. */
    void catchUp() {
        narration.compare(shown);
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
        shown.add(change);
        log.add(change);
    }

    @Override
    public void addOrAnnotate(Change event, Predicate<Change> madeByIt, String note) {
        shown.addOrAnnotate(event, madeByIt, note);
        log.add(event);
    }

    @Override
    public void addLive(Change change) {
        shown.addLive(change);
    }

    /** The list of changes alone. */
    private final class Shown implements EventLog {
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
}
