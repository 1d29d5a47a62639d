package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A button or an axis, as Unreal spells it: {@code W}, {@code SpaceBar}, {@code Mouse2D}. Names ignore case. */
public final class Key {
    private static final Map<String, Key> BY_NAME = table();

    private final String name;
    private final int dimensions;
    /** The key whose state this one shares: a 2D key for each of its two axes, else itself. */
    final Key state;
    /** Which component of that state a 1D key is. */
    final int component;
    /** Its movement is summed for one frame, rather than held. */
    final boolean relative;

    private Key(String name, int dimensions, @Nullable Key state, int component) {
        this.name = name;
        this.dimensions = dimensions;
        this.state = state == null ? this : state;
        this.component = component;
        this.relative = dimensions > 0 && name.startsWith("Mouse");
    }

    private static Map<String, Key> table() {
        List<String> buttons = new ArrayList<>();
        IntStream.rangeClosed('A', 'Z').forEach(letter -> buttons.add(Character.toString(letter)));
        List<String> digits = words("Zero One Two Three Four Five Six Seven Eight Nine");
        buttons.addAll(digits);
        digits.forEach(digit -> buttons.add("NumPad" + digit));
        IntStream.rangeClosed(1, 12).forEach(number -> buttons.add("F" + number));
        buttons.addAll(words(
                "SpaceBar Enter Escape Tab BackSpace CapsLock Left Up Right Down Home End PageUp PageDown Insert Delete "
                        + "Semicolon Equals Comma Hyphen Period Slash Tilde LeftBracket RightBracket Backslash Apostrophe "
                        + "MiddleMouseButton ThumbMouseButton ThumbMouseButton2 MouseScrollUp MouseScrollDown"));
        words(
                        "FaceButton_Bottom FaceButton_Right FaceButton_Left FaceButton_Top DPad_Up DPad_Down DPad_Left DPad_Right Special_Left Special_Right")
                .forEach(button -> buttons.add("Gamepad_" + button));
        List<Key> keys = new ArrayList<>();
        for (String side : words("Left Right")) {
            words("Shift Control Alt Command MouseButton").forEach(button -> buttons.add(side + button));
            words("Shoulder Trigger Thumbstick").forEach(button -> buttons.add("Gamepad_" + side + button));
            keys.add(new Key("Gamepad_" + side + "TriggerAxis", 1, null, 0));
        }
        keys.add(new Key("MouseWheelAxis", 1, null, 0));
        for (String stick : words("Mouse Gamepad_Left Gamepad_Right")) {
            Key both = new Key(stick + "2D", 2, null, 0);
            Collections.addAll(keys, both, new Key(stick + "X", 1, both, 0), new Key(stick + "Y", 1, both, 1));
        }
        Map<String, Key> table = new LinkedHashMap<>();
        Stream.concat(buttons.stream().map(name -> new Key(name, 0, null, 0)), keys.stream())
                .forEach(key -> table.put(key.name.toLowerCase(Locale.ROOT), key));
        return Collections.unmodifiableMap(table);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    /** The key of that name, or a mistake that names the nearest one. */
    public static Key of(String name) {
        Key key = BY_NAME.get(name.toLowerCase(Locale.ROOT));
        if (key == null) {
            throw new CantripException("There is no key " + Names.quote(name) + "." + hint(name)).aboutUnknown(name);
        }
        return key;
    }

    /** People write {@code 1} for {@code One} and {@code Space} for {@code SpaceBar}, which are too far apart for the usual hint. */
    private static String hint(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT).replace("ctrl", "control");
        List<Key> all = all();
        Optional<Key> meant = lower.matches("\\d")
                ? Optional.of(all.get(26 + Integer.parseInt(lower)))
                : all.stream()
                        .filter(key -> lower.length() > 2
                                && key.name.toLowerCase(Locale.ROOT).contains(lower))
                        .findFirst();
        return meant.map(key -> Names.didYouMean(key.name))
                .orElseGet(() -> Names.hint(typed, all.stream().map(Key::name).toList()));
    }

    public static List<Key> all() {
        return List.copyOf(BY_NAME.values());
    }

    public String name() {
        return name;
    }

    /** 0 for a button, else 1 or 2. */
    public int dimensions() {
        return dimensions;
    }

    /** The same key, or a 2D key and one of its axes. */
    boolean overlaps(Key other) {
        return equals(other) || state.equals(other) || other.state.equals(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
