package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;

/** An active effect's duration and period, in flicks. Most instances of an effect have the same, and share one. */
record Spans(long duration, long period) {
    static final Spans ENDLESS = new Spans(Flicks.NEVER, Flicks.NEVER);
}
