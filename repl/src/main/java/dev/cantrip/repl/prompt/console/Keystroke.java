package dev.cantrip.repl.prompt.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.terminal.KeyEvent;
import org.jline.terminal.KeyParser;

/**
 * What the terminal said of one key.
 *
 * @param key as Unreal spells it
 */
public record Keystroke(String key, Motion motion, boolean shifted) {
    /** The key that is reported for Ctrl-C too. */
    public static final String ESCAPE = "Escape";

    private static final List<String> DIGITS =
            List.of("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine");
    private static final String MARKS = " ;=,-./`[]\\'";
    private static final List<String> MARK_NAMES = List.of(
            "SpaceBar",
            "Semicolon",
            "Equals",
            "Comma",
            "Hyphen",
            "Period",
            "Slash",
            "Tilde",
            "LeftBracket",
            "RightBracket",
            "Backslash",
            "Apostrophe");

    /** A terminal that does not report releases calls every stroke a press, repeats included. */
    public enum Motion {
        PRESS,
        REPEAT,
        RELEASE,
        /** The window lost the focus, so the releases to come will go elsewhere. The key is empty. */
        BLUR
    }

    /** Reads one character or escape sequence. The name that it gives may be no key that the engine knows. */
    static Optional<Keystroke> parse(String sequence) {
        if (sequence.equals("\033[O")) {
            return Optional.of(new Keystroke("", Motion.BLUR, false));
        }
        // In application mode, the arrows, Home and End start otherwise.
        KeyEvent event = KeyParser.parse(sequence.replaceFirst("^\033O(?=[A-DHF])", "\033["));
        Motion motion = event.getEventType() == KeyEvent.EventType.Release
                ? Motion.RELEASE
                : event.getEventType() == KeyEvent.EventType.Repeat ? Motion.REPEAT : Motion.PRESS;
        String key = switch (event.getType()) {
            case Character -> character(event);
            case Arrow -> event.getArrow().name();
            case Function -> "F" + event.getFunctionKey();
            case Special -> event.getSpecial().name().replace("Backspace", "BackSpace");
            case ModifierKey -> event.getModKey().name().replace("Super", "Command");
            case Keypad -> keypad(event.getKeypad().name());
            default -> "";
        };
        boolean shifted = event.hasModifier(KeyEvent.Modifier.Shift)
                || (sequence.length() == 1 && Character.isUpperCase(sequence.charAt(0)));
        return key.isEmpty() ? Optional.empty() : Optional.of(new Keystroke(key, motion, shifted));
    }

    /** Where the terminal tells it, a key is named by its place on a US keyboard, so WASD stays together in any layout. */
    private static String character(KeyEvent event) {
        int c = Character.toLowerCase(
                event.getBaseLayoutKeyCode() > 0 ? event.getBaseLayoutKeyCode() : event.getCharacter());
        if (event.hasModifier(KeyEvent.Modifier.Control) && c == 'c') {
            return ESCAPE;
        }
        if (c == 'j' && event.getRawSequence().equals("\n")) {
            return "Enter";
        }
        if (c >= '0' && c <= '9') {
            return DIGITS.get(c - '0');
        }
        return MARKS.indexOf(c) >= 0
                ? MARK_NAMES.get(MARKS.indexOf(c))
                : Character.toString(c).toUpperCase(Locale.ROOT);
    }

    private static String keypad(String name) {
        char last = name.charAt(name.length() - 1);
        return Character.isDigit(last) ? "NumPad" + DIGITS.get(last - '0') : name;
    }
}
