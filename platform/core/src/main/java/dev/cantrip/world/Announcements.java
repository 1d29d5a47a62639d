package dev.cantrip.world;

/** Tag and cue events share one line, so every listener hears them in the order they happened. */
final class Announcements {
    final Channel<TagEvent> tags;
    final Channel<CueEvent> cues;
    private final InTurn<Event> line = new InTurn<>(this::emit);

    Announcements(Channel<TagEvent> tags, Channel<CueEvent> cues) {
        this.tags = tags;
        this.cues = cues;
    }

    void add(Event event) {
        line.add(event);
    }

    void deliver() {
        line.deliver();
    }

    private void emit(Event event) {
        if (event instanceof TagEvent tag) {
            tags.emit(tag);
        } else {
            cues.emit((CueEvent) event);
        }
    }
}
