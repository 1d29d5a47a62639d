package dev.cantrip.world;

import java.util.ArrayDeque;

/** Delivers tag and cue events in the order they happened: one raised while another is being delivered waits its turn. */
final class Announcements {
    final Channel<TagEvent> tags;
    final Channel<CueEvent> cues;
    private final ArrayDeque<Event> waiting = new ArrayDeque<>();
    private boolean delivering;

    Announcements(Channel<TagEvent> tags, Channel<CueEvent> cues) {
        this.tags = tags;
        this.cues = cues;
    }

    void add(Event event) {
        waiting.add(event);
    }

    void deliver() {
        if (delivering || waiting.isEmpty()) {
            return;
        }
        delivering = true;
        try {
            for (Event event = waiting.poll(); event != null; event = waiting.poll()) {
                if (event instanceof TagEvent tag) {
                    tags.emit(tag);
                } else {
                    cues.emit((CueEvent) event);
                }
            }
        } finally {
            delivering = false;
            waiting.clear();
        }
    }
}
