package dev.cantrip.rename;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The kinds of name that a world's state holds, which are the keys of {@code renamed} and {@code retired}. */
@Internal
public enum NameKind {
    ATTRIBUTE_SET("attributeSet", "attribute set"),
    ATTRIBUTE("attribute", "attribute"),
    TAG("tag", "tag"),
    EFFECT("effect", "effect"),
    ABILITY("ability", "ability"),
    MACHINE("machine", "machine"),
    STATE("state", "state"),
    INPUT_CONTEXT("inputContext", "input context"),
    INPUT_ACTION("inputAction", "input action"),
    MAPPING("mapping", "mapping"),
    SUBSYSTEM("subsystem", "subsystem"),
    PLUGIN("plugin", "plugin"),
    PARAM("param", "param"),
    LINK("link", "link"),
    STREAM("stream", "stream"),
    CHANNEL("channel", "channel");

    private final String id;
    private final String label;

    NameKind(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** Empty for a kind of rule that state never names, such as a calculation. */
    public static Optional<NameKind> find(String id) {
        return Arrays.stream(values()).filter(kind -> kind.id.equals(id)).findFirst();
    }

    public static NameKind of(String id) {
        return find(id).orElseThrow(() -> {
            List<String> ids = Arrays.stream(values()).map(NameKind::id).toList();
            return new CantripException("State holds no names of the kind " + Names.quote(id) + "."
                    + (Names.nearest(id, ids).isPresent()
                            ? Names.hint(id, ids)
                            : " The kinds are " + String.join(", ", ids) + "."));
        });
    }

    /** As scripts spell it. */
    public String id() {
        return id;
    }

    String label() {
        return label;
    }

    /** Do the rules list every name of this kind? They use a param, link, stream or channel without declaring it. */
    boolean isDeclared() {
        return this != PARAM && this != LINK && this != STREAM && this != CHANNEL;
    }

    /** The kinds of rule that a name of this kind can belong to, as an attribute belongs to its set. */
    List<NameKind> owners() {
        return switch (this) {
            case ATTRIBUTE -> List.of(ATTRIBUTE_SET);
            case STATE -> List.of(MACHINE);
            case PARAM -> List.of(EFFECT, ABILITY, MACHINE);
            default -> List.of();
        };
    }
}
