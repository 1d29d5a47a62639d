package dev.cantrip.world.calls;

import dev.cantrip.world.CueEvent;
import dev.cantrip.world.DeliveryQueue;
import dev.cantrip.world.Event;
import dev.cantrip.world.TagEvent;

/** Tag and cue events share one queue, so every listener hears them in the order they happened. */
public final class Announcements {
    public final Channel<TagEvent> tags;
    public final Channel<CueEvent> cues;
    private final DeliveryQueue<Event> queue = new DeliveryQueue<>(this::emit);

    public Announcements(Channel<TagEvent> tags, Channel<CueEvent> cues) {
        this.tags = tags;
        this.cues = cues;
    }

    public void add(Event event) {
        queue.add(event);
    }

    public void deliver() {
        queue.deliver();
    }

    private void emit(Event event) {
        if (event instanceof TagEvent tag) {
            tags.emit(tag);
        } else {
            cues.emit((CueEvent) event);
        }
    }
}
