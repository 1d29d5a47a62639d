package dev.cantrip.repl.prompt.console;

import dev.cantrip.repl.prompt.console.Keystroke.Motion;
import java.util.HashSet;
import java.util.Set;
import org.jline.terminal.impl.KittyKeyboardSupport;

/**
 * Whether a terminal reports the releases of keys. Its taking the kitty protocol's flags is no proof, since Zellij takes
 * them and reports none. So it is believed only until its behaviour says otherwise, or for good once a release comes.
 */
final class KeyReleases {
    /** Longer than a keyboard waits before it repeats a key. */
    private static final long LONGEST_SILENCE_MILLIS = 1000;

    private final Set<String> pressed = new HashSet<>();
    private boolean believed;
    private boolean proven;
    private long pressedAt;

    KeyReleases(boolean speaksKitty) {
        believed = speaksKitty;
    }

    /** The terminal's answer to the question of which flags are on. */
    void flagsAre(int flags) {
        believed &= flags == 0 || (flags & KittyKeyboardSupport.FLAG_REPORT_EVENTS) != 0;
    }

    void heard(String sequence, Keystroke stroke, long millis) {
        if (stroke.motion() == Motion.PRESS) {
            // With the flags on, no key comes as plain text, and none is pressed twice without a release.
            believed &= sequence.length() > 1 && pressed.add(stroke.key());
            pressedAt = millis;
        } else {
            proven |= stroke.motion() != Motion.BLUR;
            pressed.clear();
        }
    }

    boolean areReported(long millis) {
        believed &= pressed.isEmpty() || millis - pressedAt < LONGEST_SILENCE_MILLIS;
        return proven || believed;
    }
}
