package dev.cantrip.repl.prompt.live;

import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Game;
import dev.cantrip.world.calls.CallStack;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All by which the prompt follows a game, and so all that it costs the game: the trace, the timeline and the feed of events. */
final class Recording {
    final Timeline timeline;
    final EventFeed events;

    private final Trace trace;
    private final CallStack calls;
    private final boolean wasTraced;
    private final Trace.@Nullable Listener hostsListener;

    /** The latest that a line made on a live game, whose own would otherwise take its place within a frame. */
    private @Nullable Step typed;

    private @Nullable Step beforeTurn;

    Recording(Game game, Output output, boolean live) {
        trace = game.trace();
        calls = game.world().callStack();
        wasTraced = trace.isOn();
        hostsListener = trace.listener();
        trace.enable(wasTraced || live);
        timeline = new Timeline(game);
        events = new EventFeed(game, output, timeline.log());
        events.setInBackground(live);
    }

    /** On a live game: shows the changes that the work makes, and refuses what would rewind the world. */
    <T> T inForeground(Supplier<T> work) {
        beforeTurn = trace.last().orElse(null);
        events.skipUnheard();
        events.setInBackground(false);
        calls.setLive(true);
        try {
            return work.get();
        } finally {
            calls.setLive(false);
            events.setInBackground(true);
            noteTyped();
        }
    }

    private void noteTyped() {
        if (beforeTurn == null || !trace.isLast(beforeTurn)) {
            typed = trace.last().orElse(typed);
        }
    }

    Optional<Step> lastExplanation() {
        if (!calls.isLive()) {
            return trace.last();
        }
        noteTyped();
        return Optional.ofNullable(typed).or(trace::last);
    }

    void close() {
        events.close();
        timeline.close();
        trace.listen(hostsListener);
        trace.enable(wasTraced);
        trace.clear();
    }
}
