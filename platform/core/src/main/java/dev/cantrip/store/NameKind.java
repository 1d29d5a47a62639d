package dev.cantrip.store;

import org.jspecify.annotations.Nullable;

/**
 * A kind of name that a world's state holds, and so a key of {@code renamed} and {@code retired}. Two with one id are equal.
 *
 * @param id as scripts spell it
 * @param label as sentences spell it
 * @param declared whether the rules list every such name. They use a param or a link without declaring it
 * @param owner the kind of rule that each such name belongs to, as an attribute belongs to its set; or null
 */
public record NameKind(
        String id, String label, boolean declared, @Nullable NameKind owner) {
    public static final NameKind ATTRIBUTE_SET = of("attributeSet", "attribute set");
    public static final NameKind ATTRIBUTE = ATTRIBUTE_SET.part("attribute", "attribute");
    public static final NameKind TAG = of("tag", "tag");
    public static final NameKind EFFECT = of("effect", "effect");
    public static final NameKind SUBSYSTEM = of("subsystem", "subsystem");
    public static final NameKind PLUGIN = of("plugin", "plugin");
    public static final NameKind PARAM = undeclared("param", "param");
    public static final NameKind LINK = undeclared("link", "link");
    public static final NameKind STREAM = undeclared("stream", "stream");

    /** Names that the rules declare. */
    public static NameKind of(String id, String label) {
        return new NameKind(id, label, true, null);
    }

    /** Names that rules use without declaring them. */
    public static NameKind undeclared(String id, String label) {
        return new NameKind(id, label, false, null);
    }

    /** Names that a rule of this kind declares for its parts. */
    public NameKind part(String partId, String partLabel) {
        return new NameKind(partId, partLabel, true, this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NameKind kind && id.equals(kind.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
