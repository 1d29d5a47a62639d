package dev.cantrip.repl.prompt.play;

import dev.cantrip.repl.prompt.console.Keystroke;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Turns keystrokes into presses and releases. Where the terminal reports no releases, a key is tapped, or else it
 * latches: one stroke holds it and the next lets go.
 */
final class KeyPresser {
    /** A keyboard repeats at this pace. A person is slower, and strokes that are faster were read in one batch. */
    private static final long SHORTEST_REPEAT_MILLIS = 10;

    private static final long LONGEST_REPEAT_MILLIS = 90;

    private final Predicate<String> latches;
    private final BiConsumer<String, Boolean> set;
    private final Set<String> held = new LinkedHashSet<>();
    private boolean releasesAreReported;
    private String lastKey = "";
    private long lastMillis;
    private boolean repeating;

    /** {@code set} is told a key, and whether it is now down. */
    KeyPresser(boolean releasesAreReported, Predicate<String> latches, BiConsumer<String, Boolean> set) {
        this.releasesAreReported = releasesAreReported;
        this.latches = latches;
        this.set = set;
    }

    void strike(Keystroke stroke, long millis) {
        if (stroke.motion() == Keystroke.Motion.BLUR) {
            releaseAll();
        } else if (releasesAreReported) {
            hold(stroke.key(), stroke.motion() != Keystroke.Motion.RELEASE);
        } else {
            guess(stroke, millis);
        }
    }

    /** For when the terminal turns out to be of the other sort. A key that was waiting for its release is let go, unless it latches. */
    void expectReleases(boolean reported) {
        if (releasesAreReported && !reported) {
            List.copyOf(held).stream().filter(latches.negate()).forEach(key -> hold(key, false));
        }
        releasesAreReported = reported;
    }

    void releaseAll() {
        List.copyOf(held).forEach(key -> hold(key, false));
    }

    /** A key's first repeat passes for a second stroke and lets go. The repeats that follow take hold again. */
    private void guess(Keystroke stroke, long millis) {
        String key = stroke.key();
        long gap = millis - lastMillis;
        repeating = key.equals(lastKey) && gap <= LONGEST_REPEAT_MILLIS && (repeating || gap >= SHORTEST_REPEAT_MILLIS);
        lastKey = key;
        lastMillis = millis;
        if (stroke.shifted() || held.contains(key) || latches.test(key)) {
            hold(key, repeating || !held.contains(key));
        } else if (!repeating) {
            hold(key, true);
            hold(key, false);
        }
    }

    private void hold(String key, boolean down) {
        if (down ? held.add(key) : held.remove(key)) {
            set.accept(key, down);
        }
    }
}
